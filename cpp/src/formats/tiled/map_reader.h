// Reads a Tiled map, in XML or JSON. Each part of the model has a file of its own in this folder.
#pragma once

#include "assets/tile_map.h"
#include "formats/import.h"

namespace graze::core {

/// Of groups in groups, class properties in class properties, and templates that use templates.
inline constexpr int max_nesting = 32;
inline constexpr std::size_t max_properties = 1024;
/// How far from the origin a cell may be, in cells.
inline constexpr std::int32_t max_cell_distance = 1 << 24;

/// Written #RRGGBB or #AARRGGBB, with or without the #.
std::optional<Color> read_color(const Node& node, const char* field);
/// Tiled 1.9 alone wrote "class" for "type".
std::string_view read_type(const Node& node, std::string_view fallback);

/// Whether it is a map, a tile set or a template.
bool is_tiled(const Node& root);

class MapReader {
 public:
  explicit MapReader(Import& import) : import_(import) {}
  Result<TileMapRef> read(const Node& root);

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
  void add_grid_tiles(const Node& node, std::uint32_t first_id, std::uint32_t end_id);
  void add_collection_tile(const Node& node, std::uint32_t id);
  void place_tiles(const Node& node, std::size_t first_index);
  void describe_tile(const Node& node, std::uint32_t first_id, std::uint32_t id);
  PictureRef read_image(const Node& owner);

  // cells.cpp
  /// Drops the flag that only hexagonal maps use, and reports an id that no tile has.
  Cell check_cell(Cell cell, const Node& node, const char* field);
  void read_cells(const Node& node, TileGrid& grid);

  // objects.cpp
  std::vector<MapObject> read_objects(const Node& group, const MapLayer& layer);
  MapObject read_object(const Node& node, int depth);
  MapObject read_template(const Node& instance, int depth);
  Cell template_cell(const Node& root, const Node& object, Cell cell);
  void inherit_from_tile(const Node& node, MapObject& object);

  // properties.cpp
  /// Reads a node's properties over those that are there.
  void read_properties(const Node& owner, Properties& properties);
  /// The same, from the members of a JSON object.
  void read_members(const Node& parent, Properties& properties);
  void merge_properties(const Node& owner, const Properties& from, Properties& into);

  Import& import_;
  TileMap map_;
  /// The tiles' frames. Those of image layers follow when no more tiles can come.
  Sheet sheet_;
  std::vector<PictureRef> layer_pictures_;
  std::vector<TileSet> tile_sets_;
  std::vector<Template> templates_;
  std::vector<Shapes> shapes_;
  bool infinite_ = false;
  Allowance cells_{"cells", 1 << 25};
  Allowance tiles_{"tiles", max_frames};
  Allowance tile_set_count_{"tile sets", 1024};
  Allowance layers_{"layers", 4096};
};

}  // namespace graze::core
