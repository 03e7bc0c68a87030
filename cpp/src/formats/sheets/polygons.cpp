// TexturePacker fits polygons into each other's rectangles, so a rectangle may hold a neighbour's pixels.
#include <array>

#include "formats/sheets/atlas.h"
#include "formats/sheets/packer.h"
#include "math/polygon.h"

namespace graze::core {
namespace {

/// From the top left of the frame's kept pixels, upright.
std::vector<Vec2> read_vertices(const Node& node, const Frame& frame) {
  std::vector<Vec2> points;
  const Node list = node.child("verticesUV");
  for (Node item; (item = list.next(item));) {
    const auto [x, y] = read_numbers<2>(item);
    const Vec2 stored{x - frame.x, y - frame.y};
    points.push_back(frame.rotated ? Vec2{stored.y, frame.height - stored.x} : stored);
  }
  return points;
}

Bytes pixels_in_triangles(Import& import, const Node& node, const Frame& frame) {
  const std::vector<Vec2> points = read_vertices(node, frame);
  if (!import.spend(import.budget.painting, 1.0 * frame.width * frame.height, node)) return {};
  Bytes rgba(std::size_t{4} * frame.width * frame.height);
  const Node list = node.child("triangles");
  for (Node item; import.ok() && (item = list.next(item));) {
    const auto indices = read_numbers<3>(item, 0, static_cast<double>(points.size()) - 1);
    if (!import.ok()) break;
    std::array<Vec2, 3> corners;
    Bounds bounds;
    for (std::size_t i = 0; i < 3; ++i) bounds.include(corners[i] = points[static_cast<std::size_t>(indices[i])]);
    bounds = bounds.intersection({0, 0, 1.0 * frame.width, 1.0 * frame.height});
    if (!bounds.has_area() ||
        !import.spend(import.budget.painting, (bounds.rect().width + 8) * (bounds.rect().height + 1), item))
      continue;
    for (auto y = static_cast<std::int32_t>(bounds.top); y < bounds.bottom; ++y) {
      for (auto [x, end] = pixels_within(corners, y, frame.width); x < end; ++x)
        std::copy_n(frame.pixel(x, y), 4, &rgba[4 * ((static_cast<std::size_t>(y) * frame.width) + x)]);
    }
  }
  return rgba;
}

}  // namespace

void cut_polygons(Atlas& atlas) {
  FramePacker packer;
  for (std::size_t i = 0; i < atlas.nodes.size() && atlas.import.ok(); ++i) {
    const Node& node = atlas.nodes[i];
    if (!node.child("triangles").next({}) || !node.has("verticesUV") || !atlas.import.refines()) continue;
    Frame& frame = atlas.sheet.frames[i];
    const Bytes rgba = pixels_in_triangles(atlas.import, node, frame);
    atlas.import.check(packer.add(frame, frame.width, rgba, atlas.import.budget), node);
  }
  if (atlas.import.ok()) packer.finish();
}

}  // namespace graze::core
