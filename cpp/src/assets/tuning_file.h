// What a tuning file says, in the order that it says it. No name or range has been checked against a game yet.
#pragma once

#include <graze/geometry.h>

#include <cstdint>
#include <string>
#include <vector>

namespace graze::core {

struct TunedValue {
  enum class Kind : std::uint8_t { number, boolean, text };

  std::string name{};
  Kind kind = Kind::number;
  /// Finite; 0 or 1 for a boolean.
  double number = 0;
  std::string text{};
  friend bool operator==(const TunedValue&, const TunedValue&) = default;
};

/// For the movers of one type, on sprites of one tag.
struct TunedMover {
  std::string tag{};
  std::string type{};
  /// Numbers and booleans only.
  std::vector<TunedValue> values{};
  friend bool operator==(const TunedMover&, const TunedMover&) = default;
};

struct TunedBoxes {
  /// An image's name, or a tag.
  std::string name{};
  /// 0 for a tag.
  std::uint32_t frame = 0;
  std::vector<Box> boxes{};
  friend bool operator==(const TunedBoxes&, const TunedBoxes&) = default;
};

struct TuningFile {
  std::vector<TunedValue> params{};
  std::vector<TunedMover> movers{};
  std::vector<TunedBoxes> image_boxes{};
  std::vector<TunedBoxes> tag_boxes{};
  friend bool operator==(const TuningFile&, const TuningFile&) = default;
};

}  // namespace graze::core
