// Reads a Tiled map, in XML or JSON. Each part of the model has a file of its own in this folder.
#pragma once

#include "assets/tile_map.h"
#include "formats/tiled/properties.h"

namespace graze::core {

/// How far from the origin a cell may be, in cells.
inline constexpr std::int32_t max_cell_distance = 1 << 24;

/// Tiled 1.9 alone wrote "class" for "type".
std::string_view read_type(const Node& node, std::string_view fallback);

/// Whether it is a map, a tile set, a template or a project.
bool is_tiled(const Node& root);
GridLayout read_layout(const Node& map);
/// In pixels. It is empty for an infinite map.
Rect read_bounds(const Node& map, const GridLayout& layout);

class MapReader {
 public:
  explicit MapReader(Import& import) : import_(import), properties_(import) {}
  /// `top` is the map itself, or its world.
  Result<TileMapRef> read(const Node& root, const Node& top);

  struct Numbered {
    std::uint32_t id = 0;
    Node node;
  };

 private:
  struct TileSet {
    /// Empty if it is embedded.
    std::string_view file;
    std::uint32_t first_id = 0;
  };
  struct Template {
    std::string_view file;
    MapObject object;
    /// False while it is being read.
    bool ready = false;
  };
  /// Collision shapes are read last, since their templates can add tile sets.
  struct Shapes {
    std::size_t tile = 0;
    Node group;
    /// The size of its tile set's grid, if that is isometric.
    std::optional<Vec2> diamond;
  };

  // map.cpp
  void read_header(const Node& root);
  void read_layers(const Node& parent, const MapLayer& group, int depth);
  MapLayer read_layer_settings(const Node& node, const MapLayer& group);
  void read_image_layer(const Node& node, MapLayer& layer);

  // tile_sets.cpp
  void read_tile_sets(const Node& root);
  /// Adds its tiles with ids below `end_id`.
  void read_tile_set(const Node& node, bool external, std::uint32_t first_id, std::uint32_t end_id);
  void add_automapping_tiles(const Node& node, std::uint32_t first_id, std::uint32_t end_id);
  void add_grid_tiles(const Node& node, std::uint32_t first_id, std::uint32_t end_id);
  void add_collection_tile(const Node& node, std::uint32_t id);
  void place_tiles(const Node& node, std::size_t first_index);
  void describe_tiles(const Node& node, std::span<const Numbered> tiles, std::uint32_t first_id,
                      std::size_t first_index);
  void read_animation(const Node& node, Tile& tile, std::uint32_t first_id);
  PictureRef read_image(const Node& owner);

  // cells.cpp
  /// Drops a flag that this kind of map does not use, and reports an id that no tile has.
  Cell check_cell(Cell cell, const Node& node, const char* field);
  void read_cells(const Node& node, TileGrid& grid);

  // objects.cpp
  /// With a `diamond`, the size of an isometric cell, they are projected. The offset is added after that.
  std::vector<MapObject> read_objects(const Node& group, std::string_view layer, std::optional<Vec2> diamond,
                                      Vec2 offset);
  MapObject read_object(const Node& node, int depth);
  MapObject read_template(const Node& instance, int depth);
  Cell template_cell(const Node& root, const Node& object, Cell cell);
  void inherit_from_tile(const Node& node, MapObject& object);

  // shapes.cpp
  void read_shapes();
  void add_stencil(std::size_t tile, const Node& node);

  Import& import_;
  PropertyReader properties_;
  TileMap map_;
  /// The tiles' frames. Those of image layers follow when no more tiles can come.
  Sheet sheet_;
  std::vector<PictureRef> layer_pictures_;
  std::vector<TileSet> tile_sets_;
  std::vector<Template> templates_;
  std::vector<Shapes> shapes_;
  bool infinite_ = false;
};

}  // namespace graze::core
