// The hero. The platformer mover does his running and jumping; his clips bring the `body` and `fist` boxes.
#include <cmath>

#include "keep.h"

namespace dragon_keep {
namespace {

constexpr double walk_speed = 1.7;

bool is_busy(Sprite hero) { return hero.playing() && (hero.clip() == "punch" || hero.clip() == "hurt"); }

const char* clip_for(Sprite hero) {
  const double speed = std::fabs(hero.vx());
  if (hero.crouching()) return speed == 0 ? "crouch" : "crawl";
  if (!hero.grounded()) return hero.vy() < 0 ? "jump" : "fall";
  if (speed == 0) return "idle";
  return speed > walk_speed + 0.1 ? "run" : "walk";
}

void animate(Keep& keep, Sprite hero) {
  const graze::Actions actions = keep.game.actions();
  // Only the crouching frames are short enough for a tunnel, so they cut any other clip short.
  if (is_busy(hero) && !hero.crouching()) return;
  if (actions.down("left") != actions.down("right")) hero.set_scale_x(actions.down("left") ? -1 : 1);
  if (hero.data("wants punch") > 0 && !hero.crouching()) {
    hero.set_data("wants punch", 0);
    hero.play("punch", {.restart = true});
    keep.game.play(keep.sounds.punch);
  } else {
    hero.play(clip_for(hero));
  }
}

void mark_leaps(Keep& keep, Sprite hero) {
  const bool took_off = hero.vy() < -3 && hero.data("last vy") >= -3;
  const bool landed = hero.grounded() && hero.data("last vy") > 3;
  if (took_off) keep.game.play(keep.sounds.jump, {.volume = 0.6});
  if (took_off || landed) raise_dust(keep, {hero.x(), hero.y() - 2});
  hero.set_data("last vy", hero.vy());
}

void aim_camera(Keep& keep, Sprite hero) {
  keep.game.camera().follow(hero, {.dead_zone_x = 16,
                                   .dead_zone_y = 24,
                                   .smoothing = keep.rules.smoothing.value(),
                                   .offset_x = hero.scale_x() * keep.rules.look_ahead.value(),
                                   .offset_y = -20});
}

void take_heart(Keep& keep) {
  const Sprite hero = keep.run.hero;
  if (!keep.rules.invincible.on()) --keep.run.hearts;
  hero.play("hurt", {.restart = true});
  keep.game.play(keep.sounds.hurt);
  keep.game.camera().shake(3);
  sparkle(keep, {hero.x(), hero.y() - 12}, ember, 10);
}

/// He tumbles out of the view.
void knock_out(Keep& keep) {
  const Sprite hero = keep.run.hero;
  release_hero(keep);
  hero.set_response(graze::Response::cross);
  hero.set_gravity(0.2);
  hero.set_vy(-4.5);
  hero.set_spin(hero.scale_x() * -5);
  leave(keep, keep.run.hearts > 0 ? "play" : "lost", keep.run.hearts > 0 ? 25 : 60);
}

}  // namespace

void spawn_hero(Keep& keep, graze::Vec2 feet) {
  // With keys of its own for jumping, a stick that is pushed a little upwards does not jump.
  const graze::Platformer mover{.speed = walk_speed,
                                .run_speed = 2.6,
                                .crouch_speed = 0.9,
                                .air_acceleration = 0.2,
                                .air_friction = 0.12,
                                .keys = {.jump = {"jump"}}};
  keep.run.hero = *keep.game.spawn({.image = keep.art.hero,
                                    .clip = "idle",
                                    .x = feet.x,
                                    .y = feet.y,
                                    .origin_x = 0.5,
                                    .origin_y = 1,
                                    .z = 3,
                                    .tag = "hero",
                                    .shape = Shape::frame_boxes(),
                                    .mover = mover});
  aim_camera(keep, keep.run.hero);
}

void step_hero(Keep& keep) {
  const Sprite hero = keep.run.hero;
  // A press that comes a little early still counts.
  count_down(hero, "wants punch");
  if (keep.game.actions().pressed("punch")) hero.set_data("wants punch", 8);
  animate(keep, hero);
  mark_leaps(keep, hero);
  hero.set_alpha(static_cast<int>(count_down(hero, "safe")) % 12 < 6 ? 1 : 0.35);
  if (!is_fighting_dragon(keep)) aim_camera(keep, hero);
}

bool hurt_hero(Keep& keep, double side) {
  const Sprite hero = keep.run.hero;
  if (hero.data("safe") > 0 || !keep.run.next_scene.empty()) return false;
  take_heart(keep);
  if (keep.run.hearts <= 0) {
    knock_out(keep);
  } else {
    hero.set_data("safe", keep.rules.safe_time.value());
    hero.set_vx(side * keep.rules.knock_back.value());
    hero.set_vy(-2.8);
  }
  return true;
}

void lose_hero(Keep& keep) {
  if (!keep.run.next_scene.empty()) return;
  take_heart(keep);
  knock_out(keep);
}

void release_hero(Keep& keep) {
  const Sprite hero = keep.run.hero;
  hero.set_mover({});
  hero.set_gravity(0.23);
  hero.set_vx(0);
  hero.set_alpha(1);
  keep.game.camera().follow({});
}

}  // namespace dragon_keep
