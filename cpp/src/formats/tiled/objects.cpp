// Objects, with their templates applied.
#include <algorithm>

#include "assets/object_outline.h"
#include "formats/text.h"
#include "formats/tiled/map_reader.h"

namespace graze::core {
namespace {

constexpr double max_coordinate = 1e9;

bool parse_coordinate(std::string_view text, double& number) {
  return parse_number(text, number) && number >= -max_coordinate && number <= max_coordinate;
}

std::vector<Vec2> read_points(const Node& object, const char* field) {
  std::vector<Vec2> points;
  if (!object.is_xml()) {
    for (const Node& point : object.list(field)) {
      points.push_back({point.number("x", required), point.number("y", required)});
    }
    return points;
  }
  const Node shape = object.child(field);
  for (std::string_view rest = trim(shape.text("points")); !rest.empty();) {
    const std::string_view pair = rest.substr(0, rest.find(' '));
    const std::size_t comma = pair.find(',');
    Vec2& point = points.emplace_back();
    if (comma == std::string_view::npos || !parse_coordinate(pair.substr(0, comma), point.x) ||
        !parse_coordinate(pair.substr(comma + 1), point.y)) {
      shape.reject("points", {"has ", quote(pair), ", which is not a point"});
      break;
    }
    rest = trim(rest.substr(pair.size()));
  }
  return points;
}

// Leaves the shape as its template has it, unless the object gives another.
void read_shape(const Node& node, MapObject& object, Import& import) {
  const auto marked = [&](const char* name) {
    return node.is_xml() ? static_cast<bool>(node.child(name)) : node.flag(name, false);
  };
  if (marked("point")) object.shape = ObjectShape::point;
  if (marked("ellipse")) object.shape = ObjectShape::ellipse;
  if (marked("capsule") && import.refines()) object.shape = ObjectShape::capsule;
  if (node.child("polygon") || node.child("polyline")) {
    const bool closed = static_cast<bool>(node.child("polygon"));
    object.shape = closed ? ObjectShape::polygon : ObjectShape::polyline;
    object.points = read_points(node, closed ? "polygon" : "polyline");
  }
  if (const Node text = node.object("text")) {
    object.shape = ObjectShape::text;
    object.text = text.text(text.is_xml() ? itself : "text");
  }
}

// On an isometric grid, both of a cell's edges count as long as the cell is high. Pictures and texts stay upright.
void project(MapObject& object, Vec2 diamond) {
  const auto projected = [&](Vec2 point) {
    return Vec2{(point.x - point.y) * diamond.x / (2 * diamond.y), (point.x + point.y) / 2};
  };
  const Vec2 position = projected({object.x, object.y});
  object.x = position.x;
  object.y = position.y;
  Outline points = outline_of(object);
  if (points.empty()) return;
  for (Vec2& point : points) point = projected(point);
  object.points = std::move(points);
  object.width = object.height = 0;
  if (object.shape != ObjectShape::polyline) object.shape = ObjectShape::polygon;
}

}  // namespace

std::string_view read_type(const Node& node, std::string_view fallback) {
  const std::string_view type = node.text("type");
  return type.empty() ? node.text("class", fallback) : type;
}

std::vector<MapObject> MapReader::read_objects(const Node& group, std::string_view layer, std::optional<Vec2> diamond,
                                               Vec2 offset) {
  const bool by_height = group.choice("draworder", {"topdown", "index"}) == 0;
  std::vector<MapObject> objects;
  for (const Node& node : group.list("objects", "object")) {
    MapObject object = read_object(node, 0);
    if (node.has("gid")) object.tile = check_cell(object.tile, node, "gid");
    inherit_from_tile(node, object);
    properties_.add_defaults(node, object.type, object.properties);
    if (diamond) project(object, *diamond);
    object.layer = layer;
    const std::size_t text = object.name.size() + object.type.size() + object.layer.size() + object.text.size();
    const std::size_t points = object.points.size() * sizeof(Vec2);
    if (!import_.spend_memory((4 * record_bytes) + static_cast<double>(text + points), node)) return {};
    objects.push_back(std::move(object));
  }
  if (by_height) std::ranges::stable_sort(objects, {}, &MapObject::y);
  for (MapObject& object : objects) {
    object.x += offset.x;
    object.y += offset.y;
  }
  return objects;
}

MapObject MapReader::read_object(const Node& node, int depth) {
  MapObject object = node.has("template") ? read_template(node, depth) : MapObject();
  object.id = node.unsigned_integer("id", 0);
  if (node.has("name")) object.name = node.text("name");
  object.type = std::string(read_type(node, object.type));
  object.x = node.number("x", 0);
  object.y = node.number("y", 0);
  object.width = node.number("width", object.width);
  object.height = node.number("height", object.height);
  object.angle = node.number("rotation", object.angle);
  object.visible = node.flag("visible", object.visible);
  object.tile = node.unsigned_integer("gid", object.tile);
  object.opacity = node.number("opacity", object.opacity, 0, 1);
  read_shape(node, object, import_);
  properties_.read(node, object.properties);
  return object;
}

void MapReader::inherit_from_tile(const Node& node, MapObject& object) {
  const std::int32_t index = map_.tile_index(object.tile);
  if (index < 0) return;
  const Tile& tile = map_.tiles[index];
  object.shape = ObjectShape::tile;
  if (object.type.empty()) object.type = tile.type;
  if (object.width == 0) object.width = sheet_.frames[index].full_width;
  if (object.height == 0) object.height = sheet_.frames[index].full_height;
  Properties merged;
  properties_.merge(node, tile.properties, merged);
  properties_.merge(node, object.properties, merged);
  object.properties = std::move(merged);
}

MapObject MapReader::read_template(const Node& instance, int depth) {
  const Node root = import_.follow(instance, "template");
  if (!root) return {};
  std::size_t index = 0;
  // Each file has one name, so its address tells files apart.
  while (index < templates_.size() && templates_[index].file.data() != root.file().data()) ++index;
  if (index == templates_.size()) {
    if (depth == max_nesting) {
      instance.reject("template", {"is past the limit of ", max_nesting, " nested templates"}, ErrorCode::limit);
      return {};
    }
    templates_.push_back({root.file()});
    const Node node = root.required_object("object");
    MapObject object = read_object(node, depth + 1);
    if (node.has("gid")) object.tile = template_cell(root, node, object.tile);
    templates_[index] = {root.file(), std::move(object), true};
  }
  Template& found = templates_[index];
  if (!found.ready) instance.reject("template", {quote(instance.text("template")), " refers to itself"});
  // Copied apart from the rest, to be counted first.
  Properties properties = std::move(found.object.properties);
  MapObject object = found.object;
  properties_.merge(instance, properties, object.properties);
  found.object.properties = std::move(properties);
  return object;
}

// A template counts in its own tile set, which the map numbers otherwise, or does not list at all.
Cell MapReader::template_cell(const Node& root, const Node& object, Cell cell) {
  const Node reference = root.required_object("tileset");
  const std::int32_t own_first_id = reference.integer("firstgid", required, 1, tile_id_bits);
  const Node set = import_.follow(reference, "source");
  if (!set) return 0;
  std::size_t index = 0;
  while (index < tile_sets_.size() && tile_sets_[index].file.data() != set.file().data()) ++index;
  if (index == tile_sets_.size()) {
    const std::uint32_t last_set = tile_sets_.empty() ? 0 : tile_sets_.back().first_id;
    const std::uint32_t first_id = std::max(last_set, map_.tiles.empty() ? 0 : map_.tiles.back().id) + 1;
    if (first_id > tile_id_bits) reference.reject(itself, {"finds no tile id left in the map"}, ErrorCode::limit);
    read_tile_set(set, true, first_id, tile_id_bits + 1);
  }
  if (!import_.ok() || import_.waiting()) return 0;
  const std::uint32_t first_id = tile_sets_[index].first_id;
  const std::uint32_t end_id = index + 1 < tile_sets_.size() ? tile_sets_[index + 1].first_id : tile_id_bits + 1;
  const std::uint32_t local_id = (cell & tile_id_bits) - static_cast<std::uint32_t>(own_first_id);
  if (local_id >= end_id - first_id || map_.tile_index(first_id + local_id) < 0) {
    object.reject("gid", {"uses tile id ", cell & tile_id_bits, ", which is not in its tile set"});
    return 0;
  }
  return check_cell((cell & ~tile_id_bits) | (first_id + local_id), object, "gid");
}

}  // namespace graze::core
