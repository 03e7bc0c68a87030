#include "assets/object_outline.h"

#include "assets/boxes.h"
#include "math/figures.h"

namespace graze::core {
namespace {

void add_edges(const Outline& points, bool closed, std::vector<Outline>& pieces) {
  for (std::size_t i = closed ? 0 : 1; i < points.size(); ++i) {
    pieces.push_back({points[(i + points.size() - 1) % points.size()], points[i]});
  }
}

/// Four quarters of a circle, each in its corner of the rectangle.
Outline capsule(Vec2 size) {
  const double radius = std::min(size.x, size.y) / 2;
  const std::array centers = corners_of({radius, radius, size.x - radius, size.y - radius});
  constexpr int quarter = ellipse_points / 4;
  Outline points;
  for (int corner = 0; corner < 4; ++corner) {
    for (int i = 0; i <= quarter; ++i) {
      const Vec2 point = centers[corner] + (ellipse_point((((corner + 2) * quarter) + i) % ellipse_points) * radius);
      if (points.empty() || (point != points.back() && point != points.front())) points.push_back(point);
    }
  }
  return points;
}

}  // namespace

Outline outline_of(const MapObject& object) {
  Outline points;
  if (object.shape == ObjectShape::rectangle) {
    for (const Vec2 corner : corners_of({0, 0, object.width, object.height})) points.push_back(corner);
  } else if (object.shape == ObjectShape::ellipse) {
    for (int i = 0; i < ellipse_points; ++i) {
      const Vec2 point = ellipse_point(i);
      points.push_back({(1 + point.x) * object.width / 2, (1 + point.y) * object.height / 2});
    }
  } else if (object.shape == ObjectShape::capsule) {
    points = capsule({object.width, object.height});
  }
  // A click without a drag leaves a shape of no size in Tiled.
  if (object.width == 0 && object.height == 0) points.clear();
  for (const Vec2 point : object.points) points.push_back(point);
  return points;
}

void add_pieces(const MapObject& object, Vec2 scale, std::vector<Outline>& pieces) {
  const Transform place = Transform{{scale.x, 0}, {0, scale.y}, {}}.after(
      Transform{direction(object.angle), direction(object.angle + 90), {object.x, object.y}});
  Outline points = outline_of(object);
  for (Vec2& point : points) point = place.apply(point);
  if (object.shape == ObjectShape::polyline) return add_edges(points, false, pieces);
  if (!cut_into_convex(points, pieces)) add_edges(points, true, pieces);
}

Shape shape_of(std::span<const MapObject> shapes) {
  constexpr std::size_t most_points = 64;
  std::vector<Outline> pieces;
  std::vector<Box> boxes;
  for (const MapObject& object : shapes) {
    add_pieces(object, {1, 1}, pieces);
    if (object.shape == ObjectShape::rectangle && object.angle == 0 && object.width > 0 && object.height > 0)
      boxes.push_back({object.name, object.x, object.y, object.width, object.height});
  }
  if (!boxes.empty() && boxes.size() == pieces.size() && boxes.size() <= max_boxes)
    return Shape::boxes(std::move(boxes));
  const bool is_polygon = pieces.size() == 1 && pieces[0].size() >= 3 && pieces[0].size() <= most_points;
  return is_polygon ? Shape::polygon(std::move(pieces[0])) : Shape::pixels();
}

}  // namespace graze::core
