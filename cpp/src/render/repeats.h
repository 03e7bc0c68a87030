// The copies of a repeating picture that lie between two edges, along one axis.
#pragma once

#include <algorithm>
#include <cmath>

namespace graze::core::render {

inline constexpr double max_repeats_across = 512;

struct Repeats {
  Repeats(bool repeats, double size, double from, double to) : period(size) {
    if (!repeats) return;
    // Copies too many to tell apart are drawn fewer and larger.
    period *= std::ceil((to - from) / size / max_repeats_across);
    first = std::floor(from / period);
    count = static_cast<int>(std::min(std::ceil(to / period) - first, max_repeats_across + 1));
  }
  [[nodiscard]] double edge(int index) const { return (first + index) * period; }

  double period;
  double first = 0;
  int count = 1;
};

}  // namespace graze::core::render
