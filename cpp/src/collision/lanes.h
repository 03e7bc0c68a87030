// Portable SIMD. Every operation here is exactly specified, so each target gives the same bits.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

#include "math/vector.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace graze::core {

using Doubles = double __attribute__((vector_size(16)));
using Floats = float __attribute__((vector_size(16)));
using Integers = std::int32_t __attribute__((vector_size(16)));
using Longs = std::int64_t __attribute__((vector_size(16)));

[[gnu::always_inline]] inline Doubles lanes(Vec2 vector) { return Doubles{vector.x, vector.y}; }

template <class Lanes>
[[gnu::always_inline]] inline Lanes lesser(Lanes a, Lanes b) {
  return b < a ? b : a;
}

template <class Lanes>
[[gnu::always_inline]] inline Lanes greater(Lanes a, Lanes b) {
  return a < b ? b : a;
}

[[gnu::always_inline]] inline Doubles magnitude(Doubles value) {
  return Doubles{std::fabs(value[0]), std::fabs(value[1])};
}

[[gnu::always_inline]] inline Doubles root(Doubles value) {
#ifdef __wasm_simd128__
  return __builtin_elementwise_sqrt(value);
#else
  return Doubles{std::sqrt(value[0]), std::sqrt(value[1])};
#endif
}

/// One bit for each lane of a comparison.
[[gnu::always_inline]] inline std::uint32_t lane_bits(Integers truth) {
#ifdef __wasm_simd128__
  return wasm_i32x4_bitmask(truth);
#else
  const Integers bits = truth & Integers{1, 2, 4, 8};
  return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

}  // namespace graze::core
