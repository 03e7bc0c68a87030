// Tweens: a sprite's values, moved over a number of steps.
#pragma once

#include <graze/sprite.h>

#include <array>
#include <cstdint>

#include "base/names.h"
#include "sprites/slot.h"

namespace graze::core {

struct World;

struct TweenState {
  /// x, y, angle, scale_x, scale_y and alpha. MotionParts::tweened relies on the first three.
  static constexpr std::size_t channel_count = 6;

  SpriteLink sprite;
  /// A bit for each channel that it moves.
  std::uint8_t channels = 0;
  /// `from` is taken when the delay is over.
  std::array<double, channel_count> from{};
  std::array<double, channel_count> to{};
  std::uint32_t delay = 0;
  std::uint32_t steps = 1;
  std::uint32_t elapsed = 0;
  bool started = false;
  Ease ease = Ease::linear;
  bool yoyo = false;
  bool loop = false;
  Name event = no_name;
};

Status start_tween(World& world, const SpriteRecord& sprite, const Tween& tween);
void stop_tweens(World& world, const SpriteRecord& sprite);
/// Runs before sprites move, so that a tweened platform carries its riders.
void run_tweens(World& world);

void archive(StateArchive& archive, TweenState& tween);

}  // namespace graze::core
