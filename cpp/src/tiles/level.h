// Maps that have been added to the world.
#pragma once

#include <graze/level.h>

#include <vector>

#include "sprites/library.h"
#include "sprites/slot.h"

namespace graze::core {

inline constexpr std::size_t max_levels = 256;
/// Columns and rows that a game reads or sets are within this of 0.
inline constexpr std::int32_t max_tile_coordinate = 1 << 24;

/// The changeable side of the map's layer of the same index.
struct LayerState {
  TileGrid grid;
  bool visible = true;
  /// Every tile or shape on it is solid, whatever its properties.
  bool solid = false;
  /// Its tiles are sorted by y among the sprites of its z.
  bool y_sorted = false;
  /// Other sprites of the same z are in front.
  double z = 0;
};

struct LevelState {
  /// As for sprites.
  std::uint64_t id = 0;
  double ticket = 0;
  MapRecord* record = nullptr;
  /// Where the map's (0, 0) is.
  Vec2 position;
  /// Its tiles' animations count from this step.
  std::uint64_t first_step = 0;
  std::vector<LayerState> layers;
  struct ObjectSprite {
    std::uint32_t layer = 0;
    std::uint32_t object_id = 0;
    /// Whether the map shows it, when its layer is shown.
    bool visible = true;
    SpriteLink sprite;
  };
  std::vector<ObjectSprite> sprites;
  /// Ids, in order.
  std::vector<std::uint32_t> solid_tiles{};
  bool smooth = false;
  /// The ids of the solid shape objects that do not block at present, in order.
  std::vector<std::uint32_t> open_shapes{};
};

/// As the map has them. The last object layer gets z = 0, so that sprites are in front of the ground and behind a
/// foreground.
std::vector<LayerState> layers_of(const TileMap& map);
/// Gives z = 0 to the layers of these names too, and counts the others from the last of them. Returns a name that the
/// map lacks, or null.
const std::string* sort_layers_by_y(LevelState& level, std::span<const std::string> names);
/// Without its id, its ticket and the sprites of its objects.
Result<LevelState> make_level(MapRecord& record, const LevelOptions& options, std::uint64_t step);

/// The layers that make up the first tile layer of that name: from the first up to the end, which is 0 if there is
/// none.
std::pair<std::uint32_t, std::uint32_t> find_tile_layer(const TileMap& map, std::string_view name);

Status no_such_tile(const TileMap& map, std::uint32_t id);
Status no_such_layer(const TileMap& map, std::string_view kind, std::string_view name);

void archive(StateArchive& archive, LevelState& level, std::uint64_t step);
/// Of levels that have been read already: what few of them are added with.
void archive_level_options(StateArchive& archive, std::vector<LevelState>& levels);

}  // namespace graze::core
