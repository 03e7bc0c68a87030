// Aseprite's tags, from its own files or its exports, and the clips that they make.
#pragma once

#include "assets/sheet.h"
#include "formats/budget.h"

namespace graze::core {

enum class Direction : std::uint8_t { forward, reverse, pingpong, pingpong_reverse };

struct FrameTag {
  std::string name;
  /// Among its own sprite's frames.
  std::int32_t from = 0;
  std::int32_t to = 0;
  Direction direction = Direction::forward;
  /// 0 for ever.
  std::int32_t repeat = 0;
};

/// Adds the clip of a tag that spans these frames.
Status add_clip(Sheet& sheet, const FrameTag& tag, std::vector<ClipFrame> frames, Budget& budget);

}  // namespace graze::core
