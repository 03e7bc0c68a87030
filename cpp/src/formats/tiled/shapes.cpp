// The collision shapes of tiles.
#include "assets/object_outline.h"
#include "formats/tiled/map_reader.h"

namespace graze::core {

void MapReader::read_shapes() {
  for (std::size_t i = 0; i < shapes_.size() && import_.ok(); ++i) {
    const auto [tile, group, diamond] = shapes_[i];
    // Tiled draws the tile from the bottom left of one cell of the set's grid.
    const Vec2 top_corner = diamond ? Vec2{diamond->x / 2, sheet_.frames[tile].full_height - diamond->y} : Vec2();
    std::vector<MapObject> objects = read_objects(group, {}, diamond, top_corner);
    map_.tiles[tile].shapes = std::move(objects);
  }
  std::vector<bool> is_object(map_.tiles.size());
  for (const MapLayer& layer : map_.layers) {
    for (const MapObject& object : layer.objects) {
      if (const std::int32_t tile = map_.tile_index(object.tile); tile >= 0) is_object[tile] = true;
    }
  }
  for (const Shapes& shapes : shapes_) {
    if (is_object[shapes.tile] && import_.ok()) add_stencil(shapes.tile, shapes.group);
  }
}

void MapReader::add_stencil(std::size_t tile, const Node& node) {
  const std::vector<MapObject>& shapes = map_.tiles[tile].shapes;
  if (shape_of(shapes).kind != ShapeKind::pixels) return;
  std::vector<Outline> pieces;
  for (const MapObject& object : shapes) add_pieces(object, {1, 1}, pieces);
  std::erase_if(pieces, [](const Outline& piece) { return piece.size() < 3; });
  const std::int32_t width = sheet_.frames[tile].full_width;
  const std::int32_t height = sheet_.frames[tile].full_height;
  const double rows = 1.0 * height * static_cast<double>(pieces.size());
  if (pieces.empty() || !import_.refines() || !import_.spend(import_.budget.pixels, 1.0 * width * height, node) ||
      !import_.spend(import_.budget.painting, rows * (width + 32), node))
    return;
  Bytes rgba(std::size_t{4} * width * height);
  for (const Outline& piece : pieces) {
    for (std::int32_t y = 0; y < height; ++y) {
      const auto [begin, end] = pixels_within(piece, y, width);
      if (begin < end) std::fill_n(&rgba[4 * ((static_cast<std::size_t>(y) * width) + begin)], 4 * (end - begin), 255);
    }
  }
  const auto stencil = std::make_shared<Frame>(frame_of_picture(*make_picture(width, height, std::move(rgba))));
  sheet_.frames[tile].stencil = stencil;
  if (map_.tiles[tile].clip < 0) return;
  for (const ClipFrame& shown : sheet_.clips[map_.tiles[tile].clip].cycle) {
    Frame& frame = sheet_.frames[shown.frame];
    if (!frame.stencil && frame.full_width == width && frame.full_height == height) frame.stencil = stencil;
  }
}

}  // namespace graze::core
