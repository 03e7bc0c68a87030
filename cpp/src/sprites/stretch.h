// A frame that is shown at another size, by nine slices or by repeating. Its mask follows its picture.
#pragma once

#include <graze/looks.h>

#include <array>
#include <variant>

#include "collision/geometry.h"
#include "sprites/slot.h"

namespace graze::core {

inline constexpr double max_stretched_pixels = 4096 * 4096;

using Stretching = std::variant<NineSlice, Repeat>;

/// Along one axis, the four edges of the three slices: in the frame, and as they are shown.
struct Slices {
  std::array<std::int32_t, 4> from;
  std::array<std::int32_t, 4> to;
};

struct Stretch {
  /// Across, and then down.
  [[nodiscard]] std::array<Slices, 2> slices(const NineSlice& nine) const;
  /// Takes another source.
  void show(const Frame& frame);
  [[nodiscard]] Geometry make_mask(std::uint8_t threshold) const;
  /// Of all that the mask follows from, but for the source.
  [[nodiscard]] std::uint64_t checksum() const;

  Stretching how;
  // These two are derived.
  const Frame* source = nullptr;
  /// Of the new size, and without pixels.
  Frame shown{};
};

Status check_stretching(const Stretching& how);
void archive(StateArchive& archive, Stretching& how);

}  // namespace graze::core
