// Which world pixels a placed shape of any kind covers, a block at a time.
// The answer for a pixel never depends on what the shape is being tested against.
#pragma once

#include <array>

#include "collision/pieces.h"
#include "collision/sampler.h"

namespace graze::core {

/// Pixels or blocks, counted from a scan's origin. The right and bottom edges are outside.
struct Window {
  std::int32_t left = 0;
  std::int32_t top = 0;
  std::int32_t right = 0;
  std::int32_t bottom = 0;
};

class Cover {
 public:
  /// A row of this many blocks has a word's worth of pixels.
  static constexpr std::int32_t band_blocks = 64 / block_side;

  /// The origin is the corner of a block. Unless `box` is whole, only that one of the shape's boxes counts.
  Cover(const Collider& collider, Vec2 origin, std::uint16_t box)
      : geometry_(*collider.geometry), to_world_(collider.to_world), origin_(origin), box_(box) {
    if (is_mask()) mask_.place(geometry_.mask, to_world_, origin);
  }

  [[nodiscard]] bool is_mask() const { return geometry_.kind == GeometryKind::mask; }
  [[nodiscard]] const MaskSampler& mask() const { return mask_; }
  /// Of a mask, with its centre counted from the origin.
  [[nodiscard]] Circle circle() const {
    const Circle round = circle_round({&geometry_, to_world_});
    return {round.center + (to_world_.offset - origin_), round.radius};
  }
  [[nodiscard]] Fill fill(const Window& pixels, Work& work) const;
  /// A bit for each pixel that it covers, row by row, in one of `blocks`, which are at most a band wide.
  std::uint32_t block(std::int32_t column, std::int32_t row, const Window& blocks, Work& work);

 private:
  [[nodiscard]] std::uint32_t first_piece() const { return box_ == BoxPair::whole ? 0 : box_; }
  [[nodiscard]] std::uint32_t end_piece() const { return box_ == BoxPair::whole ? piece_count(geometry_) : box_ + 1U; }
  [[nodiscard]] std::uint32_t block_by_rule(std::int32_t column, std::int32_t row, Work& work) const;
  [[nodiscard]] std::uint64_t row_bits(std::int32_t column, std::int32_t row, std::int32_t count, Work& work) const;

  const Geometry& geometry_;
  const Transform& to_world_;
  Vec2 origin_;
  std::uint16_t box_;
  MaskSampler mask_;
  // Other shapes are worked out a band of rows at a time.
  std::int32_t band_left_ = -1;
  std::int32_t band_row_ = -1;
  std::array<std::uint64_t, block_side> band_;
};

}  // namespace graze::core
