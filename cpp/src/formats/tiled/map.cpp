// The map itself, and its tree of layers.
#include "formats/tiled/map_reader.h"

namespace graze::core {
namespace {

constexpr double max_group_parallax = 1e6;

std::uint8_t multiply(std::uint8_t a, std::uint8_t b) { return static_cast<std::uint8_t>(((a * b) + 127) / 255); }

Color multiply(Color a, Color b) {
  a.red = multiply(a.red, b.red);
  a.green = multiply(a.green, b.green);
  a.blue = multiply(a.blue, b.blue);
  a.alpha = multiply(a.alpha, b.alpha);
  return a;
}

std::optional<Blend> read_blend(const Node& layer) {
  const std::size_t mode =
      layer.choice("mode", {"normal", "add", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge",
                            "color-burn", "hard-light", "soft-light", "difference", "exclusion"});
  if (mode == 0) return std::nullopt;
  // The same order, but that Tiled has no erasing.
  return static_cast<Blend>(mode < static_cast<std::size_t>(Blend::erase) ? mode : mode + 1);
}

// What a file says that it is. Old JSON maps do not say.
std::string_view kind_of(const Node& root) {
  if (root.is_xml()) return root.name();
  const Scalar type = root.value("type");
  if (root.has("propertyTypes") || root.has("automappingRulesFile")) return "project";
  return type.text.empty() && root.has("layers") ? "map" : type.text;
}

}  // namespace

bool is_tiled(const Node& root) {
  const std::string_view kind = kind_of(root);
  return kind == "map" || kind == "tileset" || kind == "template" || kind == "project";
}

Result<TileMapRef> MapReader::read(const Node& root, const Node& top) {
  if (!is_tiled(root)) {
    root.reject(itself, {"is not a Tiled map"});
  } else if (kind_of(root) == "project") {
    root.reject(itself, {"is a Tiled project: load a map, with this as its \"project\" option"},
                ErrorCode::unsupported);
  } else if (kind_of(root) != "map") {
    root.reject(itself, {"is a Tiled ", kind_of(root), ": load a map that uses it"}, ErrorCode::unsupported);
  }
  properties_.read_classes(import_.open_project(top));
  read_header(root);
  read_tile_sets(root);
  read_layers(root, {}, 0);
  read_shapes();
  GRAZE_TRY(import_.finish());

  for (MapLayer& layer : map_.layers) {
    if (layer.frame >= 0) layer.frame += static_cast<std::int32_t>(map_.tiles.size());
  }
  for (PictureRef& picture : layer_pictures_) sheet_.frames.push_back(frame_of_picture(std::move(picture)));
  map_.name = sheet_.name = root.file();
  map_.sheet = seal(std::move(sheet_));
  return seal(std::move(map_));
}

GridLayout read_layout(const Node& map) {
  const auto orientation =
      static_cast<Orientation>(map.choice("orientation", {"orthogonal", "isometric", "staggered", "hexagonal"}));
  const double least = orientation == Orientation::orthogonal ? 1 : 2;
  const std::int32_t width = map.integer("tilewidth", required, least, max_picture_side);
  const std::int32_t height = map.integer("tileheight", required, least, max_picture_side);
  if (orientation == Orientation::orthogonal) return GridLayout::squares(width, height);
  if (orientation == Orientation::isometric)
    return GridLayout::diamonds(width, height, map.integer("height", 0, 0, max_cell_distance));
  Stagger stagger{map.choice("staggeraxis", {"y", "x"}) == 1, map.choice("staggerindex", {"odd", "even"}) == 1};
  if (orientation == Orientation::hexagonal)
    stagger.side = map.integer("hexsidelength", 0, 0, stagger.of_columns ? width : height);
  return GridLayout::staggered(orientation, width, height, stagger);
}

Rect read_bounds(const Node& map, const GridLayout& layout) {
  if (map.flag("infinite", false)) return {};
  const std::int32_t columns = map.integer("width", required, 0, max_cell_distance);
  const std::int32_t rows = map.integer("height", required, 0, max_cell_distance);
  if (layout.is_square()) return {0, 0, layout.size.x * columns, layout.size.y * rows};
  return columns > 0 && rows > 0 ? layout.bounds_of({0, 0}, {columns - 1, rows - 1}).rect() : Rect();
}

void MapReader::read_header(const Node& root) {
  map_.layout = read_layout(root);
  map_.tile_width = root.integer("tilewidth", required, 1, max_picture_side);
  map_.tile_height = root.integer("tileheight", required, 1, max_picture_side);
  map_.bounds = read_bounds(root, map_.layout);
  infinite_ = root.flag("infinite", false);
  if (!infinite_ && map_.layout.orientation == Orientation::isometric) {
    map_.diamond_columns = root.integer("width", required, 0, max_cell_distance);
    map_.diamond_rows = root.integer("height", required, 0, max_cell_distance);
  }
  const std::size_t order =
      map_.layout.is_square() ? root.choice("renderorder", {"right-down", "right-up", "left-down", "left-up"}) : 0;
  map_.draws_upward = order % 2 == 1;
  map_.draws_leftward = order >= 2;
  map_.parallax_origin = {root.number("parallaxoriginx", 0), root.number("parallaxoriginy", 0)};
  map_.background = read_color(root, "backgroundcolor").value_or(map_.background);
  properties_.read(root, map_.properties);
  properties_.add_defaults(root, root.text("class"), map_.properties);
}

void MapReader::read_layers(const Node& parent, const MapLayer& group, int depth) {
  if (depth > max_nesting) {
    return parent.reject(itself, {"is past the limit of ", max_nesting, " nested groups"}, ErrorCode::limit);
  }
  for (const Node& node : parent.list("layers")) {
    const std::string_view type = node.is_xml() ? node.name() : node.text("type");
    const bool tiles = type == "layer" || type == "tilelayer";
    if (!tiles && type != "objectgroup" && type != "imagelayer" && type != "group") {
      // In XML, layers stand among the map's other elements.
      if (!node.is_xml()) node.reject("type", {quote(type), " is not a kind of layer"});
      continue;
    }
    if (!import_.spend(import_.budget.layers, 1, node)) return;
    MapLayer layer = read_layer_settings(node, group);
    if (type == "group") {
      read_layers(node, layer, depth + 1);
      continue;
    }
    if (tiles) {
      read_cells(node, layer.grid);
    } else if (type == "objectgroup") {
      layer.kind = LayerKind::objects;
      const bool is_isometric = map_.layout.orientation == Orientation::isometric;
      const Vec2 top_corner{is_isometric ? map_.layout.left_of_line(1) : 0, 0};
      layer.objects = read_objects(node, layer.name, is_isometric ? std::optional(map_.layout.size) : std::nullopt,
                                   layer.offset + top_corner);
    } else {
      read_image_layer(node, layer);
    }
    map_.layers.push_back(std::move(layer));
  }
}

MapLayer MapReader::read_layer_settings(const Node& node, const MapLayer& group) {
  MapLayer layer;
  layer.name = node.text("name");
  layer.offset = {group.offset.x + node.number("offsetx", 0), group.offset.y + node.number("offsety", 0)};
  const auto parallax = [&](const char* field, double inherited) {
    const double factor = inherited * node.number(field, 1);
    if (factor < -max_group_parallax || factor > max_group_parallax) node.reject(field, {"is too large"});
    return factor;
  };
  layer.parallax = {parallax("parallaxx", group.parallax.x), parallax("parallaxy", group.parallax.y)};
  layer.opacity = group.opacity * node.number("opacity", 1, 0, 1);
  layer.tint = multiply(group.tint, read_color(node, "tintcolor").value_or(Color()));
  layer.visible = node.flag("visible", true) && group.visible;
  layer.blend = read_blend(node).value_or(group.blend);
  layer.layout = map_.layout;
  properties_.merge(node, group.properties, layer.properties);
  properties_.read(node, layer.properties);
  properties_.add_defaults(node, node.text("class"), layer.properties);
  return layer;
}

void MapReader::read_image_layer(const Node& node, MapLayer& layer) {
  layer.kind = LayerKind::image;
  // Before Tiled 0.15, an image layer had a position in place of an offset.
  if (!node.has("offsetx")) layer.offset.x += node.number("x", 0);
  if (!node.has("offsety")) layer.offset.y += node.number("y", 0);
  layer.repeat_x = node.flag("repeatx", false);
  layer.repeat_y = node.flag("repeaty", false);
  PictureRef picture = read_image(node);
  if (!picture) return;
  layer.frame = static_cast<std::int32_t>(layer_pictures_.size());
  layer_pictures_.push_back(std::move(picture));
}

}  // namespace graze::core
