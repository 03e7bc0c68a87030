// Sine and cosine from additions and multiplications alone, so that every machine gets the same bits.
#pragma once

#include <graze/geometry.h>

#include <cmath>
#include <cstdint>
#include <numbers>

namespace graze::core {

inline constexpr double radians_per_degree = std::numbers::pi / 180;

/// {cos, sin} of an angle in degrees: exact at multiples of 90, and otherwise within a few units of the last place.
[[gnu::always_inline]] inline Vec2 cos_sin(double degrees) {
  if (!(std::fabs(degrees) < 1e15)) degrees = std::isfinite(degrees) ? std::fmod(degrees, 360) : 0;
  // In degrees, taking away whole quarter turns loses nothing.
  const double quarters = std::nearbyint(degrees * (1.0 / 90));
  const double radians = (degrees - (quarters * 90)) * radians_per_degree;

  // Both Taylor series at once, in the two lanes of a vector.
  using Lanes = double __attribute__((vector_size(16)));
  const double square = radians * radians;
  Lanes sum = {1.0 / 20922789888000, 1.0 / 355687428096000};
  sum = sum * square - Lanes{1.0 / 87178291200, 1.0 / 1307674368000};
  sum = sum * square + Lanes{1.0 / 479001600, 1.0 / 6227020800};
  sum = sum * square - Lanes{1.0 / 3628800, 1.0 / 39916800};
  sum = sum * square + Lanes{1.0 / 40320, 1.0 / 362880};
  sum = sum * square - Lanes{1.0 / 720, 1.0 / 5040};
  sum = sum * square + Lanes{1.0 / 24, 1.0 / 120};
  sum = sum * square - Lanes{1.0 / 2, 1.0 / 6};
  sum = sum * square + 1.0;
  const double cosine = sum[0];
  const double sine = sum[1] * radians;

  // A table, not branches: the quadrants of many spinning sprites cannot be predicted. 0 - x avoids a negative zero.
  const double cycle[4] = {cosine, 0 - sine, 0 - cosine, sine};  // NOLINT(modernize-avoid-c-arrays)
  const auto quadrant = static_cast<std::uint32_t>(static_cast<std::int64_t>(quarters));
  return {cycle[quadrant & 3U], cycle[(quadrant + 3) & 3U]};
}

}  // namespace graze::core
