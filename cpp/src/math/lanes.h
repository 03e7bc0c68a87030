// Portable SIMD. Every operation here is exactly specified, so each target gives the same bits.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

#include "math/trig.h"
#include "math/vector.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace graze::core {

using Floats = float __attribute__((vector_size(16)));
using Integers = std::int32_t __attribute__((vector_size(16)));
using Shorts = std::int16_t __attribute__((vector_size(16)));
using Chars = signed char __attribute__((vector_size(16)));
using Longs = std::int64_t __attribute__((vector_size(16)));

inline Doubles lanes(const Vec2& vector) { return std::bit_cast<Doubles>(vector); }

/// Bounds, as two vectors.
struct Corners {
  Doubles low;
  Doubles high;

  static Corners of(const Bounds& bounds) { return std::bit_cast<Corners>(bounds); }
  [[nodiscard]] Bounds bounds() const { return std::bit_cast<Bounds>(*this); }
};

template <class Lanes>
inline Lanes lesser(Lanes a, Lanes b) {
  return b < a ? b : a;
}

template <class Lanes>
inline Lanes greater(Lanes a, Lanes b) {
  return a < b ? b : a;
}

inline Doubles magnitude(Doubles value) {
#ifdef __wasm_simd128__
  return __builtin_elementwise_abs(value);
#else
  return Doubles{std::fabs(value[0]), std::fabs(value[1])};
#endif
}

inline Floats magnitude(Floats value) {
#ifdef __wasm_simd128__
  return __builtin_elementwise_abs(value);
#else
  return greater(value, -value);
#endif
}

inline Doubles root(Doubles value) {
#ifdef __wasm_simd128__
  return __builtin_elementwise_sqrt(value);
#else
  return Doubles{std::sqrt(value[0]), std::sqrt(value[1])};
#endif
}

inline Floats float_root(Floats value) {
#ifdef __wasm_simd128__
  return __builtin_elementwise_sqrt(value);
#else
  return Floats{std::sqrt(value[0]), std::sqrt(value[1]), std::sqrt(value[2]), std::sqrt(value[3])};
#endif
}

inline Doubles rounded_down(Doubles value) {
#ifdef __wasm_simd128__
  return __builtin_elementwise_floor(value);
#else
  return Doubles{std::floor(value[0]), std::floor(value[1])};
#endif
}

inline Doubles rounded_up(Doubles value) { return 0 - rounded_down(-value); }

/// One bit for each lane of a comparison.
inline std::uint32_t lane_bits(Integers truth) {
#ifdef __wasm_simd128__
  return wasm_i32x4_bitmask(truth);
#else
  const Integers bits = truth & Integers{1, 2, 4, 8};
  return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

inline std::uint32_t byte_bits(Chars truth) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask(std::bit_cast<v128_t>(truth));
#else
  const auto halves = std::bit_cast<Longs>(truth);
  const auto gather = [](std::uint64_t bytes) { return ((bytes & 0x0101010101010101U) * 0x0102040810204080U) >> 56U; };
  return static_cast<std::uint32_t>(gather(halves[0]) | (gather(halves[1]) << 8U));
#endif
}

/// The lanes of both in lanes of half the width, in which they must fit.
inline Shorts narrowed(Integers low, Integers high) {
#ifdef __wasm_simd128__
  return std::bit_cast<Shorts>(wasm_i16x8_narrow_i32x4(low, high));
#else
  return __builtin_shufflevector(std::bit_cast<Shorts>(low), std::bit_cast<Shorts>(high), 0, 2, 4, 6, 8, 10, 12, 14);
#endif
}

inline Floats narrowed(Doubles low, Doubles high) {
#ifdef __wasm_simd128__
  return std::bit_cast<Floats>(wasm_i64x2_shuffle(wasm_f32x4_demote_f64x2_zero(std::bit_cast<v128_t>(low)),
                                                  wasm_f32x4_demote_f64x2_zero(std::bit_cast<v128_t>(high)), 0, 2));
#else
  return Floats{static_cast<float>(low[0]), static_cast<float>(low[1]), static_cast<float>(high[0]),
                static_cast<float>(high[1])};
#endif
}

inline Chars narrowed(Shorts low, Shorts high) {
#ifdef __wasm_simd128__
  return std::bit_cast<Chars>(wasm_i8x16_narrow_i16x8(std::bit_cast<v128_t>(low), std::bit_cast<v128_t>(high)));
#else
  return __builtin_shufflevector(std::bit_cast<Chars>(low), std::bit_cast<Chars>(high), 0, 2, 4, 6, 8, 10, 12, 14, 16,
                                 18, 20, 22, 24, 26, 28, 30);
#endif
}

/// Looks up sixteen indices, each from 0 to 15.
inline Chars look_up(Chars table, Chars indices) {
#ifdef __wasm_simd128__
  return std::bit_cast<Chars>(wasm_i8x16_swizzle(std::bit_cast<v128_t>(table), std::bit_cast<v128_t>(indices)));
#else
  Chars found{};
  for (int lane = 0; lane < 16; ++lane) found[lane] = table[indices[lane]];
  return found;
#endif
}

}  // namespace graze::core
