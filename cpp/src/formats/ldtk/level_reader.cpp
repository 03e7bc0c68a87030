#include "formats/ldtk/level_reader.h"

#include <algorithm>

namespace graze::core {
namespace {

Vec2 read_pair(const Node& node, const char* field, double min = -1e9, double max = 1e9) {
  node.expect(field, Scalar::Kind::list);
  const auto [x, y] = read_numbers<2>(node.child(field), min, max);
  return {x, y};
}

/// Solids and paths go by the finest IntGrid, or else by the finest tiles.
std::int32_t main_grid_size(std::span<const Node> layers) {
  std::pair best(3, 16);
  for (const Node& layer : layers) {
    const std::string_view type = layer.text("__type");
    best = std::min(best, {type == "IntGrid"    ? 0
                           : type == "Entities" ? 2
                                                : 1,
                           layer.integer("__gridSize", required, 1, max_picture_side)});
  }
  return best.second;
}

}  // namespace

Result<TileMapRef> LevelReader::read(const Node& node, const Node& listed, std::string name) {
  node.expect("layerInstances", Scalar::Kind::list);
  std::vector<Node> layers = node.list("layerInstances");
  std::ranges::reverse(layers);
  map_.tile_width = map_.tile_height = main_grid_size(layers);
  map_.layout = GridLayout::squares(map_.tile_width, map_.tile_height);
  map_.bounds = {0, 0, level_.width, level_.height};
  map_.parallax_origin = {level_.width / 2, level_.height / 2};
  map_.background = read_color(listed, "__bgColor").value_or(map_.background);
  std::uint32_t count = 0;
  for (const Node& layer : layers) {
    for (const Node& entity : layer.list("entityInstances")) fields_.entities[entity.text("iid")] = ++count;
  }
  map_.properties = fields_.read(node);
  read_background(listed);
  for (const Node& layer : layers) {
    if (import_.ok()) read_layer(layer);
  }
  GRAZE_TRY(import_.finish());

  count = 0;
  for (MapLayer& layer : map_.layers) {
    for (MapObject& object : layer.objects) object.id = ++count;
  }
  if (background_) {
    map_.layers[0].frame = static_cast<std::int32_t>(sheet_.frames.size());
    sheet_.frames.push_back(frame_of_picture(background_));
  }
  map_.name = sheet_.name = std::move(name);
  map_.sheet = seal(std::move(sheet_));
  return seal(std::move(map_));
}

void LevelReader::add_layer(MapLayer layer, const Node& node) {
  if (import_.spend(import_.budget.layers, 1, node) &&
      import_.spend_memory(static_cast<double>(layer.name.size()), node))
    map_.layers.push_back(std::move(layer));
}

void LevelReader::read_background(const Node& listed) {
  if (listed.text("bgRelPath").empty()) return;
  background_ = import_.picture(listed, "bgRelPath");
  if (!background_) return;
  MapLayer layer{.kind = LayerKind::image, .name = "background", .layout = map_.layout};
  if (listed.text("bgPos") == "Repeat") {
    layer.repeat_x = layer.repeat_y = true;
    layer.offset = {std::trunc((level_.width - background_->width) * listed.number("bgPivotX", 0.5, 0, 1)),
                    std::trunc((level_.height - background_->height) * listed.number("bgPivotY", 0.5, 0, 1))};
    layer.crop = Bounds::of(Rect{-layer.offset.x, -layer.offset.y, level_.width, level_.height});
  } else if (const Node place = listed.object("__bgPos")) {
    place.expect("cropRect", Scalar::Kind::list);
    const auto [x, y, width, height] = read_numbers<4>(place.child("cropRect"));
    layer.crop = Bounds::of(Rect{x, y, width, height});
    layer.scale = read_pair(place, "scale", 1e-6, 1e6);
    layer.offset = read_pair(place, "topLeftPx") - (Vec2{x, y} * layer.scale);
  }
  add_layer(std::move(layer), listed);
}

void LevelReader::read_layer(const Node& node) {
  const Node definition = project_.layer_of(node, "layerDefUid");
  const std::int32_t size = node.integer("__gridSize", required, 1, max_picture_side);
  MapLayer layer{.name = std::string(node.text("__identifier")),
                 .offset = {node.number("__pxTotalOffsetX", 0), node.number("__pxTotalOffsetY", 0)},
                 .opacity = node.number("__opacity", 1, 0, 1),
                 .visible = node.flag("visible", true),
                 .layout = GridLayout::squares(size, size)};
  node.expect("__type", Scalar::Kind::text);
  const std::size_t type = node.choice("__type", {"Entities", "IntGrid", "Tiles", "AutoLayer"});
  if (type == 0) return read_entities(node, std::move(layer));

  const Vec2 depth{definition.number("parallaxFactorX", 0, -1, 1), definition.number("parallaxFactorY", 0, -1, 1)};
  layer.parallax = Vec2{1, 1} - depth;
  if (definition.flag("parallaxScaling", true)) {
    layer.scale.x = layer.scale.y = std::max(0.01, 1 - depth.x);
    layer.offset += map_.parallax_origin * depth;
  }
  if (type == 1) {
    read_values(node, definition, layer);
    layer.continues_previous = true;
  }
  if (type != 1 || node.has("__tilesetDefUid")) read_tiles(node, definition, std::move(layer));
}

void LevelReader::read_entities(const Node& node, MapLayer layer) {
  layer.kind = LayerKind::objects;
  for (const Node& entity : node.list("entityInstances")) {
    MapObject object{
        .layer = layer.name, .width = entity.number("width", 0, 0), .height = entity.number("height", 0, 0)};
    object.name = object.type = entity.text("__identifier");
    object.iid = entity.text("iid");
    if (entity.has("__pivot")) object.pivot = read_pair(entity, "__pivot");
    const Vec2 corner = layer.offset + read_pair(entity, "px") - (object.pivot * Vec2{object.width, object.height});
    object.x = corner.x;
    object.y = corner.y;
    const Node tags = entity.child("__tags");
    for (Node tag; (tag = tags.next(tag)) && import_.spend_memory(record_bytes, tag);)
      object.tags.emplace_back(tag.text(itself));
    object.properties = fields_.read(entity);
    if (!import_.spend_memory((4 * record_bytes) + static_cast<double>(layer.name.size()), entity)) return;
    layer.objects.push_back(std::move(object));
  }
  add_layer(std::move(layer), node);
}

}  // namespace graze::core
