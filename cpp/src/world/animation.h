// Playing clips.
#pragma once

#include <graze/sprite.h>

#include "world/slot.h"

namespace graze::core {

inline constexpr double steps_per_second = 60;
inline constexpr double max_clip_speed = 1000;

struct Playback {
  static constexpr std::uint32_t no_clip = 0xffffffffU;

  /// Spent in the present frame, in sixtieths of a millisecond: a step is a whole 1,000 of them, so nothing drifts.
  double elapsed = 0;
  double speed = 1;
  std::uint32_t clip = no_clip;
  /// In the clip's list of frames.
  std::uint32_t position : 30 = 0;
  std::uint32_t playing : 1 = 0;
  std::uint32_t loops : 1 = 0;
};

Status play_clip(World& world, SpriteRecord& sprite, std::string_view clip, const PlayOptions& options);
void start_clip(World& world, SpriteRecord& sprite, std::uint32_t clip, const PlayOptions& options);
/// Moves a playing clip on by a step. Returns true if it ended.
bool advance_clip(World& world, SpriteRecord& sprite);

}  // namespace graze::core
