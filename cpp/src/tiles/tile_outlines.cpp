#include "tiles/tile_outlines.h"

#include "assets/object_outline.h"
#include "math/figures.h"

namespace graze::core {
namespace {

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

Transform place_in_cell(const GridLayout& grid, const Tile& tile, Cell cell) {
  const bool is_hexagon = grid.orientation == Orientation::hexagonal;
  const bool turned = (cell & flip_diagonal) != 0 && !is_hexagon;
  const Vec2 size = turned ? Vec2{tile.size.y, tile.size.x} : tile.size;
  const bool mirrored = (cell & flip_horizontal) != 0;
  const bool upside_down = (cell & flip_vertical) != 0;
  const Vec2 across{mirrored ? -1.0 : 1.0, 0};
  const Vec2 down{0, upside_down ? -1.0 : 1.0};
  const Vec2 corner{mirrored ? size.x : 0, grid.size.y - (upside_down ? 0 : size.y)};
  const Transform place{turned ? down : across, turned ? across : down, tile.offset + corner};
  if (!is_hexagon || (cell & (flip_diagonal | turn_120)) == 0) return place;
  const Vec2 middle = place.apply(size * 0.5);
  const double angle = ((cell & flip_diagonal) != 0 ? 60 : 0) + ((cell & turn_120) != 0 ? 120 : 0);
  return Transform::of(middle, angle, {1, 1}).after({place.x_axis, place.y_axis, place.offset - middle});
}

Bounds reach_in_cell(const TileMap& map, const Tile& tile, const Bounds& covered) {
  Bounds reach;
  for (Cell flips = 0; flips < 16; ++flips) {
    if ((flips * turn_120 & ~map.cell_bits()) == 0)
      reach.include(place_in_cell(map.layout, tile, flips * turn_120).apply(covered));
  }
  return reach;
}

bool is_solid_shape(const MapObject& object, const Solidity& layer) {
  return Solidity(object.properties).solid.value_or(layer.solid.value_or(false));
}

const ShapeTree& MapOutlines::shapes_of(std::uint32_t layer, bool takes_all) const {
  std::unique_ptr<ShapeTree>& tree = trees_[(2 * layer) + (takes_all ? 1 : 0)];
  if (tree) return *tree;
  std::vector<SolidShape> shapes;
  const std::vector<MapObject>& objects = map_.layers[layer].objects;
  for (std::uint32_t index = 0; index < objects.size(); ++index) {
    const MapObject& object = objects[index];
    if (!takes_all && !is_solid_shape(object, layers[layer])) continue;
    shapes.push_back(solid_shape(object, index, layers[layer].one_way || Solidity(object.properties).one_way));
  }
  tree = std::make_unique<ShapeTree>(std::move(shapes));
  return *tree;
}

MapOutlines::MapOutlines(const TileMap& map) : map_(map), trees_(2 * map.layers.size()) {
  cell.emplace_back(map.layout.outline().begin(), map.layout.outline().end());
  for (const MapLayer& layer : map.layers) layers.push_back(Solidity(layer.properties));
  for (const Tile& tile : map.tiles) {
    const Frame& frame = map.sheet->frames[tiles.size()];
    const Vec2 scale{tile.size.x / std::max(1, frame.full_width), tile.size.y / std::max(1, frame.full_height)};
    TileOutline& outline = tiles.emplace_back(TileOutline{Solidity(tile.properties), {}});
    for (const MapObject& object : tile.shapes) add_pieces(object, scale, outline.pieces);

    Bounds covered{0, 0, tile.size.x, tile.size.y};
    for (const Outline& piece : outline.pieces) {
      for (const Vec2 point : piece) covered.include(point);
    }
    Bounds placed = reach_in_cell(map, tile, covered);
    // A tall picture does not make a diamond or hexagon solid any higher up.
    if (!map.layout.is_square() && outline.pieces.empty()) placed = bounds_from({}, map.layout.size);
    reach.include(placed);
    if (outline.marked()) marked_reach.include(placed);
  }
}

}  // namespace graze::core
