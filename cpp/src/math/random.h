// A seeded generator whose whole state is one counter. Stored replays depend on its sequence.
#pragma once

#include <cstdint>

#include "base/checksum.h"

namespace graze::core {

struct Random {
  std::uint64_t counter = 0;

  /// Scrambled, so that neighbouring seeds give unrelated sequences.
  static constexpr Random seeded(std::uint64_t seed) { return {mix(0x4772617a65U, seed)}; }

  constexpr std::uint64_t bits() {
    counter += 0x9e3779b97f4a7c15U;
    return mix(counter >> 31U, counter);
  }
  /// In [0, 1).
  constexpr double unit() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
  constexpr double between(double low, double high) { return low + (unit() * (high - low)); }
  /// In [0, count).
  constexpr std::uint32_t below(std::uint32_t count) {
    return static_cast<std::uint32_t>(((bits() >> 32U) * count) >> 32U);
  }
};

}  // namespace graze::core
