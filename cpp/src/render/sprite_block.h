// Places small sprites four at a time, in floats, once their positions have been brought near the view in doubles.
#pragma once

#include <array>

#include "math/lanes.h"
#include "render/draw_list.h"

namespace graze::core::render {

class SpriteBlock {
 public:
  /// In the canvas's pixels. A corner that is further from its sprite's origin would lose too much to rounding.
  static constexpr double max_arm = 1024;

  explicit SpriteBlock(DrawList& list) : list_(list) {}

  /// `origin` and `scale` lead to the viewport. `corner` is where the kept texels start, from the origin.
  void add(const Frame& frame, Doubles origin, double degrees, Doubles scale, Doubles corner, std::uint32_t color,
           Blend blend, Manner manner) {
    const std::size_t at = count_++;
    const auto put = [at](Column& column, double value) { column[at] = static_cast<float>(value); };
    put(x_, origin[0]);
    put(y_, origin[1]);
    put(degrees_, degrees - (std::nearbyint(degrees * (1.0 / 360)) * 360));
    put(scale_x_, scale[0]);
    put(scale_y_, scale[1]);
    put(corner_x_, corner[0]);
    put(corner_y_, corner[1]);
    looks_[at] = {&frame, color, blend, manner};
    if (count_ == capacity) flush();
  }

  /// Hands them to the list, in order. Apart from the loop that adds them, both keep their values in registers.
  [[gnu::noinline, gnu::flatten]] void flush() {
    for (std::size_t first = 0; first < count_; first += 4) place_four(first);
    count_ = 0;
  }

 private:
  static constexpr std::size_t capacity = 64;
  using Column = std::array<float, capacity>;

  struct Look {
    const Frame* frame = nullptr;
    std::uint32_t color = 0;
    Blend blend = Blend::normal;
    Manner manner = Manner::plain;
  };

  struct Turn {
    Floats cosine;
    Floats sine;
  };

  /// Exact at multiples of 90 degrees.
  static Turn turn_of(Floats degrees) {
    // Adding this leaves the nearest whole number in the low bits.
    constexpr float rounder = 12582912;
    const Floats shifted = (degrees * (1.0F / 90)) + rounder;
    const Floats radians = (degrees - ((shifted - rounder) * 90)) * static_cast<float>(radians_per_degree);
    const Floats square = radians * radians;
    const Floats cosine =
        1 + (square * ((square * ((1.0F / 24) + (square * ((square * (1.0F / 40320)) - (1.0F / 720))))) - 0.5F));
    const Floats sine =
        radians * (1 + (square * ((square * ((1.0F / 120) + (square * ((square * (1.0F / 362880)) - (1.0F / 5040))))) -
                                  (1.0F / 6))));
    const auto quarters = std::bit_cast<Integers>(shifted);
    const Integers odd = (quarters & 1) != 0;
    const Floats across = odd ? 0 - sine : cosine;
    const Floats down = odd ? cosine : sine;
    const Integers opposite = (quarters & 2) != 0;
    return {opposite ? 0 - across : across, opposite ? 0 - down : down};
  }

  void place_four(std::size_t first) {
    const auto four = [first](const Column& column) {
      Floats values;
      __builtin_memcpy(&values, &column[first], sizeof values);
      return values;
    };
    const Turn turn = turn_of(four(degrees_));
    const Floats across_x = turn.cosine * four(scale_x_);
    const Floats across_y = turn.sine * four(scale_x_);
    const Floats down_x = (0 - turn.sine) * four(scale_y_);
    const Floats down_y = turn.cosine * four(scale_y_);
    const Floats x = four(x_) + ((across_x * four(corner_x_)) + (down_x * four(corner_y_)));
    const Floats y = four(y_) + ((across_y * four(corner_x_)) + (down_y * four(corner_y_)));
#pragma GCC unroll 4
    for (int lane = 0; lane < 4; ++lane) {
      if (first + lane == count_) break;
      const Look& look = looks_[first + lane];
      list_.kept_texels(*look.frame, {x[lane], y[lane], across_x[lane], across_y[lane], down_x[lane], down_y[lane]},
                        {std::bit_cast<Color>(look.color), look.blend, look.manner});
    }
  }

  DrawList& list_;
  std::size_t count_ = 0;
  Column x_{};
  Column y_{};
  Column degrees_{};
  Column scale_x_{};
  Column scale_y_{};
  Column corner_x_{};
  Column corner_y_{};
  std::array<Look, capacity> looks_{};
};

}  // namespace graze::core::render
