#include "tiles/tile_outlines.h"

#include "math/figures.h"
#include "math/polygon.h"

namespace graze::core {
namespace {

void add_edges(const Outline& points, bool closed, std::vector<Outline>& pieces) {
  for (std::size_t i = closed ? 0 : 1; i < points.size(); ++i) {
    pieces.push_back({points[(i + points.size() - 1) % points.size()], points[i]});
  }
}

void add_object(const MapObject& object, Vec2 scale, std::vector<Outline>& pieces) {
  const Transform place = Transform{{scale.x, 0}, {0, scale.y}, {}}.after(
      Transform{direction(object.angle), direction(object.angle + 90), {object.x, object.y}});
  Outline points;
  if (object.shape == ObjectShape::rectangle) {
    for (const Vec2 corner : corners_of({0, 0, object.width, object.height})) points.push_back(corner);
  } else if (object.shape == ObjectShape::ellipse) {
    for (int i = 0; i < ellipse_points; ++i) {
      const Vec2 point = ellipse_point(i);
      points.push_back({(1 + point.x) * object.width / 2, (1 + point.y) * object.height / 2});
    }
  }
  // A click without a drag leaves a shape of no size in Tiled.
  if (object.width == 0 && object.height == 0) points.clear();
  for (const Vec2 point : object.points) points.push_back(point);
  for (Vec2& point : points) point = place.apply(point);
  if (object.shape == ObjectShape::polyline) return add_edges(points, false, pieces);
  if (!cut_into_convex(points, pieces)) add_edges(points, true, pieces);
}

std::optional<bool> switch_of(const Properties& properties, std::string_view name) {
  const Property* property = find_property(properties, name);
  if (property == nullptr || (property->type != PropertyType::boolean && property->type != PropertyType::number)) {
    return std::nullopt;
  }
  return property->number != 0;
}

}  // namespace

Solidity::Solidity(const Properties& properties) : one_way(switch_of(properties, "oneWay").value_or(false)) {
  for (const char* name : {"solid", "collides"}) {
    if (const std::optional<bool> said = switch_of(properties, name)) solid = *said || solid.value_or(false);
  }
  if (one_way) solid = true;
}

Transform place_in_cell(const TileMap& map, const Tile& tile, Cell cell) {
  const bool turned = (cell & flip_diagonal) != 0;
  const Vec2 size = turned ? Vec2{tile.size.y, tile.size.x} : tile.size;
  const bool mirrored = (cell & flip_horizontal) != 0;
  const bool upside_down = (cell & flip_vertical) != 0;
  const Vec2 across{mirrored ? -1.0 : 1.0, 0};
  const Vec2 down{0, upside_down ? -1.0 : 1.0};
  const Vec2 corner{mirrored ? size.x : 0, map.tile_height - (upside_down ? 0 : size.y)};
  return {turned ? down : across, turned ? across : down, tile.offset + corner};
}

MapOutlines::MapOutlines(const TileMap& map) {
  for (const MapLayer& layer : map.layers) layers.push_back(Solidity(layer.properties));
  for (const Tile& tile : map.tiles) {
    const Frame& frame = map.sheet->frames[tiles.size()];
    const Vec2 scale{tile.size.x / std::max(1, frame.full_width), tile.size.y / std::max(1, frame.full_height)};
    TileOutline& outline = tiles.emplace_back(TileOutline{Solidity(tile.properties), {}});
    for (const MapObject& object : tile.shapes) add_object(object, scale, outline.pieces);

    Bounds covered{0, 0, tile.size.x, tile.size.y};
    for (const Outline& piece : outline.pieces) {
      for (const Vec2 point : piece) covered.include(point);
    }
    for (Cell flips = 0; flips < 8; ++flips) {
      const Bounds placed = place_in_cell(map, tile, flips * flip_diagonal).apply(covered);
      reach.include(placed);
      if (outline.marked()) marked_reach.include(placed);
    }
  }
}

}  // namespace graze::core
