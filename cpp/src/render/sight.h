// What can be seen from (0, 0) within a square, past any number of edges, which may cross.
#pragma once

#include <array>
#include <vector>

#include "math/vector.h"

namespace graze::core::render {

class Sight {
 public:
  /// With nothing in the way. The square reaches this far to each side.
  void open(double reach);
  /// The edge runs clockwise about (0, 0).
  void block(Vec2 from, Vec2 to);
  /// Appends the two far corners of each triangle that is in sight, times a scale.
  void list_corners(double scale, std::vector<Vec2>& out) const;

 private:
  /// Each side of the square is seen as if it were the right one. A ray is then its slope, from -1 to 1, and one over
  /// the x at which it meets a line is linear in that.
  struct Line {
    double nearness = 0;
    double per_slope = 0;

    [[nodiscard]] double at(double slope) const { return nearness + (per_slope * slope); }
    friend bool operator==(const Line&, const Line&) = default;
  };
  /// The nearest line, from a slope up to the next span's.
  struct Span {
    double start = 0;
    Line line;
  };

  void cover(std::vector<Span>& spans, double low, double high, Line line);

  std::array<std::vector<Span>, 4> sides_;
  std::vector<Span> scratch_;
};

}  // namespace graze::core::render
