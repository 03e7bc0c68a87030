// Arithmetic on points, and upright bounds.
#pragma once

#include <graze/geometry.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace graze::core {

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 a) { return {0 - a.x, 0 - a.y}; }
constexpr Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.y * scale}; }
constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
constexpr void operator+=(Vec2& a, Vec2 b) { a = a + b; }
constexpr void operator-=(Vec2& a, Vec2 b) { a = a - b; }

// Coordinate by coordinate.
constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
constexpr Vec2 min_of(Vec2 a, Vec2 b) { return {std::min(a.x, b.x), std::min(a.y, b.y)}; }
constexpr Vec2 max_of(Vec2 a, Vec2 b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }

constexpr bool is_zero(Vec2 a) { return a == Vec2{}; }
/// Turned a quarter anticlockwise, on the screen.
constexpr Vec2 perpendicular(Vec2 a) { return {a.y, 0 - a.x}; }
/// With each negative zero made positive, so that equal states have equal bits.
constexpr Vec2 canonical(Vec2 a) { return a + Vec2{}; }
constexpr double dot(Vec2 a, Vec2 b) { return (a.x * b.x) + (a.y * b.y); }
constexpr double cross(Vec2 a, Vec2 b) { return (a.x * b.y) - (a.y * b.x); }
inline double length(Vec2 a) { return std::sqrt(dot(a, a)); }

/// The zero vector stays zero.
inline Vec2 normalized(Vec2 a) {
  const double size = length(a);
  return size > 0 ? a / size : Vec2{};
}

/// An upright rectangle by its edges. It starts empty, and grows.
struct Bounds {
  double left = std::numeric_limits<double>::infinity();
  double top = std::numeric_limits<double>::infinity();
  double right = -std::numeric_limits<double>::infinity();
  double bottom = -std::numeric_limits<double>::infinity();

  static constexpr Bounds of(const Rect& rect) { return {rect.x, rect.y, rect.x + rect.width, rect.y + rect.height}; }
  static Bounds of(const Box& box) { return {box.x, box.y, box.x + box.width, box.y + box.height}; }

  [[nodiscard]] constexpr bool has_area() const { return left < right && top < bottom; }
  [[nodiscard]] constexpr Rect rect() const { return {left, top, right - left, bottom - top}; }
  [[nodiscard]] constexpr Vec2 center() const { return {(left + right) / 2, (top + bottom) / 2}; }
  /// Touching edges do not overlap.
  [[nodiscard]] constexpr bool overlaps(const Bounds& other) const {
    return right > other.left && left < other.right && bottom > other.top && top < other.bottom;
  }
  /// The left and top edges are inside, the right and bottom ones outside.
  [[nodiscard]] constexpr bool contains(Vec2 point) const {
    return point.x >= left && point.x < right && point.y >= top && point.y < bottom;
  }
  [[nodiscard]] constexpr Bounds intersection(const Bounds& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  constexpr void include(const Bounds& other) {
    *this = {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
             std::max(bottom, other.bottom)};
  }
  constexpr void include(Vec2 point) { include(Bounds{point.x, point.y, point.x, point.y}); }
  friend bool operator==(const Bounds&, const Bounds&) = default;
};

}  // namespace graze::core
