// Bounds the time that a question takes, by a count that is the same on every machine.
#pragma once

#include <cstdint>

#include "base/fail.h"

namespace graze::core {

/// In units of about the time it takes to test one pixel.
inline constexpr std::int64_t max_work = 300'000'000;
/// How many times its own size a mask may be drawn and still collide.
inline constexpr double max_mask_scale = 16384;

struct Work {
  enum class Excess : std::uint8_t { none, scale, pairs };

  std::int64_t done = 0;
  Excess excess = Excess::none;

  /// False once the limit is passed: whatever was found is then incomplete, and status() says so.
  bool spend(std::int64_t amount) {
    done += amount;
    return !exhausted();
  }
  [[nodiscard]] bool exhausted() const { return done > max_work; }
  void refuse(Excess reason) {
    excess = reason;
    done = max_work + 1;
  }
  [[nodiscard]] Status status() const;

  template <class T>
  [[nodiscard]] Result<T> result(T value) const {
    if (exhausted()) return status();
    return value;
  }
};

}  // namespace graze::core
