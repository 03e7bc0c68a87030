// Hot path: a step of every tween.
#include <tuple>

#include "math/ease.h"
#include "motion/fit.h"
#include "sprites/pace.h"
#include "world/sprites.h"

namespace graze::core {
namespace {

bool is_of_camera(const TweenState& tween) { return tween.camera != TweenState::no_camera; }

double& camera_value(World& world, const TweenState& tween) {
  CameraState& camera = world.state.cameras[tween.camera];
  return tween.what == Tweened::camera_x   ? camera.center.x
         : tween.what == Tweened::camera_y ? camera.center.y
                                           : camera.zoom;
}

/// Of one that is not of a pose.
double present_value(World& world, const TweenState& tween, const SpriteRecord* sprite) {
  if (tween.what == Tweened::nothing) return 0;
  if (sprite == nullptr) return camera_value(world, tween);
  if (tween.what == Tweened::tint) return pack_color(sprite->tint);
  if (tween.what == Tweened::datum) return within_limit(world.data->number(*sprite, tween.datum).value_or(tween.to[0]));
  const double flash = get_prop(*sprite, Prop::flash);
  return flash != no_color ? flash : pack_color({unpack_color(tween.to[0]).rgb(), 0});
}

void take_first_values(World& world, TweenState& tween, const SpriteRecord* sprite) {
  if (tween.what != Tweened::pose) {
    tween.from[0] = present_value(world, tween, sprite);
    return;
  }
  for (std::size_t channel = 0; channel < channel_props.size(); ++channel) {
    if (moves(tween, channel)) tween.from[channel] = get_prop(*sprite, channel_props[channel]);
  }
}

void take_over(TweenState& tween, std::uint8_t channels) {
  if (tween.channels == 0) return;
  tween.channels &= static_cast<std::uint8_t>(~channels);
  if (tween.channels != 0 || tween.event == no_name) return;
  tween.what = Tweened::nothing;
  tween.channels = 1;
  tween.loop = false;
  tween.from = tween.to = {};
}

/// Of those that move the same thing, only the newest goes on.
void settle_rivals(std::vector<TweenState>& tweens, std::vector<std::uint32_t>& started) {
  const auto aim_of = [&](std::uint32_t at) {
    return std::tuple(tweens[at].sprite.slot, tweens[at].camera, tweens[at].what, tweens[at].datum);
  };
  std::ranges::sort(started, Order([&](std::uint32_t a, std::uint32_t b) {
                      return aim_of(a) != aim_of(b) ? aim_of(a) < aim_of(b) : a < b;
                    }));
  for (std::size_t i = 1; i < started.size(); ++i) {
    if (aim_of(started[i - 1]) == aim_of(started[i])) take_over(tweens[started[i - 1]], 0xff);
  }
}

/// Counts their time, and starts those whose delay is over. Newest first, so that each can take its channels from the
/// older ones.
void start_due(World& world) {
  std::vector<TweenState>& tweens = world.state.tweens;
  TweenCache& cache = world.tween_cache;
  cache.claims.resize(world.state.sprites.size());
  cache.due.assign(tweens.size(), 0);
  cache.others.clear();
  const bool is_plain = is_plain_time(world.sprite_parts);
  for (auto i = static_cast<std::uint32_t>(tweens.size()); i-- > 0;) {
    TweenState& tween = tweens[i];
    const SpriteRecord* sprite = world.state.sprites.find(tween.sprite);
    if (sprite == nullptr && !is_of_camera(tween)) tween.channels = 0;
    const double pace = is_plain ? 1 : pace_of(world.sprite_parts, sprite);
    if (tween.channels == 0 || pace == 0) continue;
    const bool was_delayed = tween.delay > 0;
    cache.due[i] = pace == 1 && tween.part == 0 ? 1 : take_whole(tween.part, pace);
    const std::uint32_t waited = std::min(cache.due[i], tween.delay);
    tween.delay -= waited;
    cache.due[i] -= waited;
    if (was_delayed && cache.due[i] == 0) continue;
    if (tween.what == Tweened::pose) {
      std::uint8_t& claimed = cache.claims[tween.sprite.slot];
      take_over(tween, std::exchange(claimed, claimed | tween.channels));
    } else if (tween.what != Tweened::nothing) {
      cache.others.push_back(i);
    }
    if (!std::exchange(tween.started, true)) take_first_values(world, tween, sprite);
  }
  settle_rivals(tweens, cache.others);
}

/// `share` is exactly 0 and 1 at the two ends.
double between(const TweenState& tween, std::size_t channel, double share) {
  const double from = tween.from[channel];
  return share == 0 ? from : share == 1 ? tween.to[channel] : from + ((tween.to[channel] - from) * share);
}

void move_pose(World& world, const TweenState& tween, SpriteRecord& sprite, double share) {
  const Vec2 place{sprite.x, sprite.y};
  for (std::size_t channel = 0; channel < channel_props.size(); ++channel) {
    if (!moves(tween, channel)) continue;
    const PropInfo& range = prop_info(channel_props[channel]);
    set_prop(world, sprite, channel_props[channel], std::clamp(between(tween, channel, share), range.min, range.max));
  }
  if (sprite.response != Response::cross) note_tweened(sprite, place);
}

void move_camera(World& world, const TweenState& tween, double value) {
  CameraState& camera = world.state.cameras[tween.camera];
  const bool zooms = tween.what == Tweened::camera_zoom;
  camera_value(world, tween) = zooms ? std::clamp(value, min_zoom, max_zoom) : value;
  camera.is_tweened = camera.is_tweened || !zooms;
}

/// Of one that is not of a pose.
void move(World& world, const TweenState& tween, SpriteRecord* sprite, double share) {
  if (tween.what == Tweened::nothing) return;
  if (sprite == nullptr) return move_camera(world, tween, within_limit(between(tween, 0, share)));
  if (tween.what == Tweened::datum)
    return world.data->set_number(*sprite, tween.datum, within_limit(between(tween, 0, share)));
  const Color color = mix_colors(unpack_color(tween.from[0]), unpack_color(tween.to[0]), share);
  const bool is_tint = tween.what == Tweened::tint;
  set_prop(world, *sprite, is_tint ? Prop::tint : Prop::flash,
           is_tint || color.alpha > 0 ? pack_color(color) : no_color);
}

/// Returns whether it came to its end.
bool advance(World& world, TweenState& tween, SpriteRecord* sprite, std::uint32_t due) {
  const std::uint32_t length = tween.yoyo ? tween.steps * 2 : tween.steps;
  const std::uint32_t elapsed = tween.elapsed + due;
  const bool ends = elapsed >= length;
  tween.elapsed = tween.loop || !ends ? elapsed % length : 0;
  const double gone = ends ? length : elapsed + tween.part;
  const double along = gone > tween.steps ? length - gone : gone;
  const double share =
      along == 0 || along == tween.steps ? along / tween.steps : eased(tween.ease, along / tween.steps);
  if (tween.what == Tweened::pose) move_pose(world, tween, *sprite, share);
  if (ends && !tween.loop) tween.channels = 0;
  // Last, since a script's setter may start other tweens, which moves this one.
  if (tween.what != Tweened::pose) move(world, tween, sprite, share);
  return ends;
}

}  // namespace

void run_tweens(World& world) {
  std::vector<TweenState>& tweens = world.state.tweens;
  world.tween_cache.claims.clear();
  const auto takes_time = [&](const TweenState& tween) {
    return is_plain_time(world.sprite_parts) || pace_of(world.sprite_parts, world.state.sprites.find(tween.sprite)) > 0;
  };
  if (tweens.empty() || (world.state.tempo.is_held && std::ranges::none_of(tweens, takes_time))) return;
  start_due(world);
  for (std::size_t i = 0, count = tweens.size(); i < count; ++i) {
    TweenState& tween = tweens[i];
    SpriteRecord* sprite = world.state.sprites.find(tween.sprite);
    if ((sprite == nullptr && !is_of_camera(tween)) || !tween.started || tween.channels == 0 || !takes_time(tween))
      continue;
    const Name event = tween.event;
    const Slot slot = tween.sprite.slot;
    if (advance(world, tween, sprite, world.tween_cache.due[i]) && event != no_name)
      notify(world, Occasion::event, event, {.a = slot});
  }
  if (std::erase_if(tweens, [](const TweenState& tween) { return tween.channels == 0; }) > 0)
    world.tween_cache.by_slot.reset();
}

}  // namespace graze::core
