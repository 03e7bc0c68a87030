// Which world pixels a placed shape covers, a row of up to 64 at a time.
// The answer for a pixel never depends on what the shape is being tested against.
#pragma once

#include "collision/pieces.h"

namespace graze::core {

/// Pixels, counted from a scan's origin. The right and bottom edges are outside.
struct Window {
  std::int32_t left = 0;
  std::int32_t top = 0;
  std::int32_t right = 0;
  std::int32_t bottom = 0;
};

/// A place in a mask's grid, or a step across it, with 40 bits of fraction. Sums wrap round.
struct Texel {
  static constexpr unsigned fraction_bits = 40;
  static constexpr std::uint64_t one = std::uint64_t{1} << fraction_bits;
  std::uint64_t x = 0;
  std::uint64_t y = 0;

  [[nodiscard, gnu::always_inline]] Texel plus(Texel step, std::int64_t times) const {
    return {x + (step.x * static_cast<std::uint64_t>(times)), y + (step.y * static_cast<std::uint64_t>(times))};
  }
};

class Cover {
 public:
  /// The origin is the corner of a pixel. Unless `box` is whole, only that one of the shape's boxes counts.
  Cover(const Collider& collider, Vec2 origin, std::uint16_t box);

  [[nodiscard]] Fill fill(const Window& window, Work& work) const;
  /// Narrows the columns from `begin` up to `end` to those that it might cover in a row.
  void narrow(std::int32_t row, double& begin, double& end) const;
  /// The lowest `count` bits tell which pixels it covers, from (column, row) rightwards. The rest mean nothing.
  [[nodiscard]] std::uint64_t bits(std::int32_t column, std::int32_t row, std::int32_t count, Work& work) const;

 private:
  /// Columns within `half` of `middle + slope * row`.
  struct Band {
    double middle = 0;
    double slope = 0;
    double half = infinity;
  };

  void place_mask(const Mask& mask);
  [[nodiscard]] std::uint64_t piece_bits(std::int32_t column, std::int32_t row, std::int32_t count, Work& work) const;

  const Geometry& geometry_;
  const Transform& to_world_;
  Vec2 origin_;
  std::uint32_t first_piece_;
  std::uint32_t end_piece_;

  // For a mask: where the origin's pixel falls, and the steps to the next column and row.
  Texel start_;
  Texel across_;
  Texel down_;
  // Its bounds are where two bands cross; the circle round it becomes an ellipse, a band that narrows to both ends.
  Band sides_[2];  // NOLINT(modernize-avoid-c-arrays)
  Band ellipse_;
  double middle_row_ = 0;
  double narrowing_ = 0;
};

}  // namespace graze::core
