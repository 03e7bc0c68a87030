#include "math/polygon.h"

namespace graze::core {
namespace {

/// Above 0 where the outline turns clockwise.
double turn_at(const Outline& points, std::size_t i) {
  const std::size_t count = points.size();
  return cross(points[i] - points[(i + count - 1) % count], points[(i + 1) % count] - points[i]);
}

/// Of a clockwise polygon: cuts off a corner whose triangle holds no other point, if there is one.
bool cut_ear(Outline& points, std::vector<Outline>& pieces) {
  const std::size_t count = points.size();
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 a = points[(i + count - 1) % count];
    const Vec2 b = points[i];
    const Vec2 c = points[(i + 1) % count];
    const double turn = turn_at(points, i);
    bool blocked = turn < 0;
    for (const Vec2 point : points) {
      if (turn == 0 || point == a || point == b || point == c) continue;
      blocked = blocked || std::min({cross(b - a, point - a), cross(c - b, point - b), cross(a - c, point - c)}) >= 0;
    }
    if (blocked) continue;
    if (turn > 0) pieces.push_back({a, b, c});
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(i));
    return true;
  }
  return false;
}

bool is_convex(const Outline& points) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (turn_at(points, i) <= 0) return false;
  }
  return true;
}

}  // namespace

double twice_area(std::span<const Vec2> points) {
  double area = 0;
  for (std::size_t i = 0; i < points.size(); ++i) area += cross(points[i], points[(i + 1) % points.size()]);
  return area;
}

bool cut_into_convex(Outline& points, std::vector<Outline>& pieces) {
  const double area = twice_area(points);
  if (area < 0) std::reverse(points.begin(), points.end());
  while (area != 0 && points.size() <= max_cut_points) {
    if (is_convex(points)) {
      pieces.push_back(points);
      return true;
    }
    if (points.size() < 3 || !cut_ear(points, pieces)) break;
  }
  return false;
}

PixelSpan pixels_within(std::span<const Vec2> points, std::int32_t row, std::int32_t width) {
  const double y = row + 0.5;
  Bounds crossed;
  Vec2 last = points.back();
  for (const Vec2 point : points) {
    if (std::min(last.y, point.y) <= y && y <= std::max(last.y, point.y) && last.y != point.y)
      crossed.include(Vec2{last.x + ((point.x - last.x) * (y - last.y) / (point.y - last.y)), y});
    last = point;
  }
  const auto pixel = [=](double x) { return static_cast<std::int32_t>(std::clamp(x, 0.0, 1.0 * width)); };
  return {pixel(std::ceil(crossed.left - 0.5)), pixel(std::floor(crossed.right + 0.5))};
}

bool sweep_meets(const Girth& girth, Vec2 from, Vec2 to, std::span<const Vec2> points) {
  const Vec2 way = to - from;
  const auto parts = [&](Vec2 axis) {
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    for (const Vec2 point : points) {
      low = std::min(low, dot(point - from, axis));
      high = std::max(high, dot(point - from, axis));
    }
    const double reach =
        girth.radius > 0 ? girth.radius * length(axis) : dot(girth.half, {std::fabs(axis.x), std::fabs(axis.y)});
    return !is_zero(axis) &&
           (low >= std::max(0.0, dot(way, axis)) + reach || high <= std::min(0.0, dot(way, axis)) - reach);
  };
  if (parts(perpendicular(way)) || parts({1, 0}) || parts({0, 1})) return false;
  Vec2 last = points.back();
  for (const Vec2 point : points) {
    if (parts(perpendicular(point - last)) || (girth.radius > 0 && (parts(point - from) || parts(point - to))))
      return false;
    last = point;
  }
  return true;
}

}  // namespace graze::core
