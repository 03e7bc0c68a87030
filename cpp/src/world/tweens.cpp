// Starting, stopping and saving tweens.
#include "world/tweens.h"

#include "sprites/sparse_archive.h"
#include "world/sprites.h"

namespace graze::core {
namespace {

constexpr std::array pose_targets{&Tween::x, &Tween::y, &Tween::angle, &Tween::scale_x, &Tween::scale_y, &Tween::alpha};

/// Adds the tweens of one call: all of them, or none.
class Starter {
 public:
  Starter(World& world, const Tween& tween, const TweenState& whose)
      : world_(world), tween_(tween), tweens_(world.state.tweens), first_(tweens_.size()), shared_(whose) {
    shared_.delay = static_cast<std::uint32_t>(tween.delay);
    shared_.steps = static_cast<std::uint32_t>(tween.steps);
    shared_.ease = tween.ease;
    shared_.yoyo = tween.yoyo;
    shared_.loop = tween.loop;
  }

  TweenState& add(Tweened what, double to) {
    TweenState& made = tweens_.emplace_back(shared_);
    made.what = what;
    made.channels = 1;
    made.to[0] = to;
    return made;
  }

  Status finish(Status added, const char* values) {
    if (added.ok()) added = complete(values);
    if (!added.ok()) tweens_.resize(first_);
    return added;
  }

 private:
  Status complete(const char* values) {
    GRAZE_TRY(check_integer("steps", tween_.steps, 1, max_timer_steps));
    GRAZE_TRY(check_integer("delay", tween_.delay, 0, max_timer_steps));
    if (tweens_.size() == first_) return fail(ErrorCode::invalid_argument, {"a tween needs one of ", values});
    if (tweens_.size() > max_timers) return fail(ErrorCode::limit, {"a game may have at most ", max_timers, " tweens"});
    Result<Name> event = world_.names.intern(tween_.event);
    tweens_.back().event = *event;
    return event.status();
  }

  World& world_;
  const Tween& tween_;
  std::vector<TweenState>& tweens_;
  std::size_t first_;
  TweenState shared_;
};

Status add_pose(Starter& starter, const Tween& tween) {
  TweenState* pose = nullptr;
  for (std::size_t channel = 0; channel < pose_targets.size(); ++channel) {
    const std::optional<double>& target = tween.*pose_targets[channel];
    if (!target) continue;
    const PropInfo& range = prop_info(channel_props[channel]);
    GRAZE_TRY(check_number(range.name, *target, range.min, range.max));
    if (pose == nullptr) (pose = &starter.add(Tweened::pose, 0))->channels = 0;
    pose->channels |= static_cast<std::uint8_t>(1U << channel);
    pose->to[channel] = *target;
  }
  return {};
}

Status add_for_sprite(World& world, Starter& starter, const SpriteRecord& sprite, const Tween& tween) {
  if (tween.zoom) return fail(ErrorCode::invalid_argument, {"only a camera has a zoom to tween"});
  GRAZE_TRY(add_pose(starter, tween));
  if (tween.tint) starter.add(Tweened::tint, pack_color(*tween.tint));
  if (tween.flash) starter.add(Tweened::flash, pack_color(*tween.flash));
  for (const auto& [key, target] : tween.data) {
    const std::string field = join({"data.", key});
    GRAZE_TRY(check_number(field.c_str(), target));
    Result<Name> name = world.names.intern(key);
    if (!name) return name.status();
    if (world.data == nullptr || !world.data->number(sprite, *name)) {
      return fail(ErrorCode::invalid_argument, {"the sprite's ", field, " is no number, so it cannot be tweened"});
    }
    starter.add(Tweened::datum, target).datum = *name;
  }
  return {};
}

Status add_for_camera(Starter& starter, const Tween& tween) {
  if (tween.angle || tween.scale_x || tween.scale_y || tween.alpha || tween.tint || tween.flash ||
      !tween.data.empty()) {
    return fail(ErrorCode::invalid_argument, {"a camera has only x, y and zoom to tween"});
  }
  GRAZE_TRY(check_point(tween.x.value_or(0), tween.y.value_or(0)));
  GRAZE_TRY(check_number("zoom", tween.zoom.value_or(1), min_zoom, max_zoom));
  if (tween.x) starter.add(Tweened::camera_x, *tween.x);
  if (tween.y) starter.add(Tweened::camera_y, *tween.y);
  if (tween.zoom) starter.add(Tweened::camera_zoom, *tween.zoom);
  return {};
}

bool is_sound(const TweenState& tween) {
  const auto is_color = [](double value) { return value >= 0 && value <= 0xffffffff; };
  const bool has_colors = tween.what == Tweened::tint || tween.what == Tweened::flash;
  const bool is_of_camera = tween.camera != TweenState::no_camera;
  return (!has_colors || (is_color(tween.from[0]) && is_color(tween.to[0]))) &&
         (!is_of_camera || (tween.camera < camera_count && tween.sprite == SpriteLink())) &&
         (tween.what == Tweened::nothing || is_of_camera == (tween.what >= Tweened::camera_x));
}

}  // namespace

Status start_tween(World& world, const SpriteRecord& sprite, const Tween& tween) {
  Starter starter(world, tween, {.sprite = link_to(sprite)});
  return starter.finish(add_for_sprite(world, starter, sprite, tween),
                        "x, y, angle, scaleX, scaleY, alpha, tint, flash and data");
}

Status start_camera_tween(World& world, std::uint8_t camera, const Tween& tween) {
  Starter starter(world, tween, {.camera = camera});
  return starter.finish(add_for_camera(starter, tween), "x, y and zoom");
}

void stop_tweens(World& world, const SpriteRecord& sprite) {
  std::vector<TweenState>& tweens = world.state.tweens;
  Chains& by_slot = world.tween_cache.by_slot;
  by_slot.catch_up(tweens.size(), [&](std::uint32_t at) { return tweens[at].sprite.slot; });
  by_slot.visit(sprite.slot, [&](std::uint32_t at) {
    // Only marked, as run_tweens() may be walking the list.
    if (tweens[at].sprite == link_to(sprite)) tweens[at].channels = 0;
    return true;
  });
}

void stop_camera_tweens(World& world, std::uint8_t camera) {
  for (TweenState& tween : world.state.tweens) {
    if (tween.camera == camera) tween.channels = 0;
  }
}

void archive(StateArchive& archive, TweenState& tween) {
  archive.sprite(tween.sprite);
  archive.name(tween.event);
  archive.fields(tween.channels, tween.delay, tween.steps, tween.elapsed, tween.started, tween.yoyo, tween.loop);
  archive.choice(tween.ease, Ease::bounce);
  archive.require(tween.steps >= 1 && tween.steps <= max_timer_steps && tween.channels >> channel_props.size() == 0 &&
                      tween.elapsed < (tween.yoyo ? tween.steps * 2 : tween.steps),
                  "a tween");
  for (std::size_t channel = 0; channel < channel_props.size(); ++channel) {
    if (!moves(tween, channel)) continue;
    archive.field(tween.from[channel]);
    archive.number(tween.to[channel], -max_number, max_number, "a tween");
  }
}

void archive_rare(StateArchive& archive, std::vector<TweenState>& tweens) {
  const auto is_rare = [](const TweenState& tween) { return tween.what != Tweened::pose || tween.part != 0; };
  archive_some_of(archive, tweens, is_rare, [&](TweenState& tween) {
    archive.choice(tween.what, Tweened::nothing);
    archive.name(tween.datum);
    archive.field(tween.camera);
    archive.number(tween.part, 0, 1, "a tween");
    archive.require(is_sound(tween), "a tween");
  });
}

}  // namespace graze::core
