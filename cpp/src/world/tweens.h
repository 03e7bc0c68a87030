// Tweens: a sprite's values, or a camera's, moved over a number of steps.
#pragma once

#include <graze/sprite.h>

#include <array>
#include <cstdint>
#include <vector>

#include "base/chains.h"
#include "base/names.h"
#include "sprites/properties.h"

namespace graze::core {

struct World;

/// What a tween moves. A call that asks for several of these starts one for each. Files depend on their order.
enum class Tweened : std::uint8_t {
  /// x, y, angle, scale_x, scale_y and alpha, a channel each. MotionParts::tweened relies on the first five.
  pose,
  // These two have a colour, packed, in their first channel, and the rest a number.
  tint,
  flash,
  datum,
  camera_x,
  camera_y,
  camera_zoom,
  /// Newer tweens have taken all its values over, and it only waits to raise its event.
  nothing,
};

struct TweenState {
  static constexpr std::size_t channel_count = 6;
  static constexpr std::uint8_t no_camera = 0xff;

  /// Empty for a camera's.
  SpriteLink sprite;
  /// A bit for each channel that it moves. It is over once there is none.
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
  Tweened what = Tweened::pose;
  /// The name of a datum.
  Name datum = no_name;
  /// The index of a camera, or no_camera.
  std::uint8_t camera = no_camera;
  /// Of a step, counted but not yet taken off.
  double part = 0;
};

inline constexpr std::array<Prop, TweenState::channel_count> channel_props{Prop::x,       Prop::y,       Prop::angle,
                                                                           Prop::scale_x, Prop::scale_y, Prop::alpha};

inline bool moves(const TweenState& tween, std::size_t channel) { return (tween.channels >> channel & 1U) != 0; }

struct TweenCache {
  /// By slot: the channels of the pose that this step's tweens move.
  std::vector<std::uint8_t> claims;
  /// The indices of the other tweens that have started.
  std::vector<std::uint32_t> others;
  /// For each tween, the whole steps of its time that this step has.
  std::vector<std::uint32_t> due;
  /// For stopping.
  Chains by_slot;
};

Status start_tween(World& world, const SpriteRecord& sprite, const Tween& tween);
Status start_camera_tween(World& world, std::uint8_t camera, const Tween& tween);
void stop_tweens(World& world, const SpriteRecord& sprite);
void stop_camera_tweens(World& world, std::uint8_t camera);
/// Runs before sprites move, so that a tweened platform carries its riders.
void run_tweens(World& world);

void archive(StateArchive& archive, TweenState& tween);
/// Of tweens that have been read already: what few of them have.
void archive_rare(StateArchive& archive, std::vector<TweenState>& tweens);

}  // namespace graze::core
