// Playing clips.
#pragma once

#include <graze/sprite.h>

#include <vector>

#include "world/library.h"
#include "world/slot.h"

namespace graze::core {

inline constexpr double steps_per_second = 60;
inline constexpr double max_clip_speed = 1000;

struct Playback {
  static constexpr std::uint32_t no_clip = 0xffffffffU;

  /// Spent in the present frame, in sixtieths of a millisecond: a step is a whole 1,000 of them, so nothing drifts.
  /// It is up to a step below 0 for a clip that has just been started.
  double elapsed = 0;
  double speed = 1;
  std::uint32_t clip = no_clip;
  /// In the clip's list of frames.
  std::uint32_t position : 30 = 0;
  std::uint32_t playing : 1 = 0;
  std::uint32_t loops : 1 = 0;
};

struct AnimationCache {
  /// False only if no clip is playing, which saves a pass over all sprites.
  bool any_playing = false;
  struct Ending {
    SpriteLink sprite;
    const Clip* clip = nullptr;
  };
  std::vector<Ending> endings;
};

Status play_clip(World& world, SpriteRecord& sprite, std::string_view clip, const PlayOptions& options);
void start_clip(World& world, SpriteRecord& sprite, std::uint32_t clip, const PlayOptions& options);
/// The fourth phase of a step.
void advance_clips(World& world);

}  // namespace graze::core
