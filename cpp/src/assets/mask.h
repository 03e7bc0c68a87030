// One bit for each texel of a frame: whether it is opaque enough to collide.
#pragma once

#include <cstdint>

#include "assets/sheet.h"
#include "math/vector.h"

namespace graze::core {

/// Coordinates are in the frame's own, untrimmed space.
class Mask {
 public:
  Mask() = default;
  /// A texel is set if its alpha is at least the threshold. At 0 that holds for the whole untrimmed frame.
  Mask(const Frame& frame, std::uint8_t threshold);

  /// False outside the frame.
  [[nodiscard]] bool at(std::int32_t x, std::int32_t y) const;
  /// Holds every set texel.
  [[nodiscard]] Bounds bounds() const;
  /// Reads a part of the frame again after its pixels were carved or filled, at a cost in proportion to that part.
  void refresh(const Frame& frame, std::uint8_t threshold, const Bounds& changed);
};

}  // namespace graze::core
