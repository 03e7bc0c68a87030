#include "tiles/shape_tree.h"

#include "assets/object_outline.h"
#include "base/order.h"

namespace graze::core {

SolidShape solid_shape(const MapObject& object, std::uint32_t index, bool one_way) {
  SolidShape shape{{}, {}, index, one_way};
  add_pieces(object, {1, 1}, shape.pieces);
  for (const Outline& piece : shape.pieces) {
    for (const Vec2 point : piece) shape.bounds.include(point);
  }
  if (object.shape == ObjectShape::rectangle && object.angle == 0 && shape.bounds.has_area()) shape.pieces.clear();
  return shape;
}

ShapeTree::ShapeTree(std::vector<SolidShape> shapes) {
  std::vector<std::uint32_t> order;
  for (std::uint32_t index = 0; index < shapes.size(); ++index) {
    if (shapes[index].bounds.left <= shapes[index].bounds.right) order.push_back(index);
  }
  ranges_.resize(order.size());
  build(order, 0, shapes);
  shapes_.resize(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) shapes_[i] = std::move(shapes[order[i]]);
}

void ShapeTree::build(std::span<std::uint32_t> order, std::size_t begin, const std::vector<SolidShape>& shapes) {
  if (order.empty()) return;
  const std::size_t half = order.size() / 2;
  Bounds centers;
  for (const std::uint32_t index : order) {
    ranges_[begin + half].include(shapes[index].bounds);
    centers.include(shapes[index].bounds.center());
  }
  const bool is_wide = centers.right - centers.left > centers.bottom - centers.top;
  const auto key = [&](std::uint32_t index) {
    const Vec2 center = shapes[index].bounds.center();
    return std::pair(is_wide ? center.x : center.y, index);
  };
  std::ranges::sort(order, Order([&](std::uint32_t a, std::uint32_t b) { return key(a) < key(b); }));
  build(order.first(half), begin, shapes);
  build(order.subspan(half + 1), begin + half + 1, shapes);
}

}  // namespace graze::core
