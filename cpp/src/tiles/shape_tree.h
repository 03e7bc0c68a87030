// The solid shapes of an object layer, which never move, in a tree of boxes.
#pragma once

#include <graze/map_object.h>

#include "math/polygon.h"

namespace graze::core {

struct SolidShape {
  /// In the map.
  Bounds bounds;
  /// Convex. Without any, it is its bounds.
  std::vector<Outline> pieces;
  /// Among its layer's objects.
  std::uint32_t index = 0;
  bool one_way = false;
};

SolidShape solid_shape(const MapObject& object, std::uint32_t index, bool one_way);

class ShapeTree {
 public:
  /// Leaves out those that have no extent.
  explicit ShapeTree(std::vector<SolidShape> shapes);

  [[nodiscard]] bool empty() const { return shapes_.empty(); }
  /// Visits those that meet or touch the area, in an order that follows from the shapes alone, until it returns false.
  template <class Visit>
  void each(const Bounds& area, Visit visit) const {
    each_in(0, shapes_.size(), area, visit);
  }

 private:
  static bool touch(const Bounds& a, const Bounds& b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
  }
  template <class Visit>
  bool each_in(std::size_t begin, std::size_t end, const Bounds& area, Visit& visit) const {
    const std::size_t middle = (begin + end) / 2;
    if (begin == end || !touch(ranges_[middle], area)) return true;
    return each_in(begin, middle, area, visit) && (!touch(shapes_[middle].bounds, area) || visit(shapes_[middle])) &&
           each_in(middle + 1, end, area, visit);
  }
  void build(std::span<std::uint32_t> order, std::size_t begin, const std::vector<SolidShape>& shapes);

  /// The middle one of each range splits it in two.
  std::vector<SolidShape> shapes_;
  /// The bounds of the range that each is the middle of.
  std::vector<Bounds> ranges_;
};

}  // namespace graze::core
