// What the fighters do with their players' actions.
#include <algorithm>
#include <cmath>

#include "duel.h"

namespace duel {
namespace {

/// A press during a hit-stop, or just before a move ends, still counts.
constexpr double remembered_press = 10;
constexpr int frame_of_fire = 24;

graze::Platformer legs_of(const Duel& duel, const Sprite& fighter, bool enabled) {
  const bool is_hero = fighter == duel.hero;
  return {.speed = is_hero ? 1.9 : 1.1,
          .crouch_speed = 0,
          .air_acceleration = 0.2,
          .jump_speed = is_hero ? 5.6 : 4.6,
          .enabled = enabled,
          .player = duel.seat_of(fighter)};
}

void count_down(const Sprite& fighter, const char* name) {
  fighter.set_data(name, std::max(0.0, fighter.data(name) - 1));
}

void attack(Duel& duel, const Sprite& fighter, bool is_special) {
  fighter.set_data(is_special ? "special" : "attack", 0);
  fighter.set_data("is special", is_special ? 1 : 0);
  fighter.set_data("has struck", 0);
  if (is_special) fighter.set_data("rest", fighter == duel.hero ? 100 : 70);
  if (fighter == duel.hero) {
    fighter.play("punch", {.speed = is_special ? 0.45 : 0.9, .restart = true});
    duel.game.play(duel.swing, {.pitch = is_special ? 0.6 : 1});
  } else {
    fighter.play(is_special ? "breathe" : "bite", {.speed = is_special ? 1.9 : 1.6, .restart = true});
  }
}

void follow_through(Duel& duel, const Sprite& fighter) {
  if (fighter.data("is special") == 0 || fighter.data("has struck") != 0) return;
  const double facing = fighter.scale_x();
  if (fighter == duel.hero) {
    const bool has_fist_out = fighter.frame() == 29 || fighter.frame() == 30;
    if (has_fist_out) fighter.set_vx(facing * 3.6);
    if (has_fist_out)
      duel.game.burst({.x = fighter.x(), .y = fighter.y() - 10, .count = 2, .color = gold, .speed = 0.4, .life = 14});
  } else if (fighter.frame() >= frame_of_fire) {
    fighter.set_data("has struck", 1);
    duel.game.play(duel.fire);
    duel.game.spawn({.image = duel.fireball,
                     .clip = "fly",
                     .x = fighter.x() + (facing * 30),
                     .y = fighter.y() - 13,
                     .scale_x = facing,
                     .vx = facing * 2.8,
                     .vy = fighter.grounded() ? 0 : 1.2,
                     .z = 3,
                     .tag = "fireball",
                     .shape = graze::Shape::frame_boxes()});
  }
}

const char* clip_at_ease(const Duel& duel, const Sprite& fighter) {
  if (fighter != duel.hero) return !fighter.grounded() ? "fly" : fighter.vx() == 0 ? "idle" : "walk";
  if (!fighter.grounded()) return fighter.vy() < 0 ? "jump" : "fall";
  return fighter.data("guards") != 0 ? "crouch" : fighter.vx() == 0 ? "idle" : "run";
}

void step_fighter(Duel& duel, const Sprite& fighter) {
  for (const char* timer : {"attack", "special", "rest", "stun", "safe"}) count_down(fighter, timer);
  const bool is_down = fighter.data("health") <= 0;
  const bool is_free = !is_down && fighter.data("stun") == 0 && !is_attacking(fighter);
  const bool is_steered = is_free && duel.is_fighting();
  const bool guards = is_steered && fighter.grounded() && duel.player_of(fighter).actions().down("down");
  fighter.set_data("guards", guards ? 1 : 0);
  fighter.set_alpha(!is_down && static_cast<int>(fighter.data("safe")) % 8 >= 4 ? 0.55 : 1);
  if (std::get<graze::Platformer>(fighter.mover()).enabled != is_steered)
    fighter.set_mover(legs_of(duel, fighter, is_steered));
  if (!is_steered && fighter.grounded()) fighter.set_vx(fighter.vx() * 0.85);
  if (is_attacking(fighter)) follow_through(duel, fighter);
  if (!is_free) return;

  if (const double to_rival = duel.rival_of(fighter).x() - fighter.x(); std::fabs(to_rival) > 4)
    fighter.set_scale_x(to_rival < 0 ? -1 : 1);
  const bool is_special = fighter.data("special") > 0 && fighter.data("rest") == 0;
  if (is_steered && (is_special || fighter.data("attack") > 0)) return attack(duel, fighter, is_special);
  fighter.play(clip_at_ease(duel, fighter));
}

/// They shove each other gently, so that one can still jump over the other.
void keep_apart(const Duel& duel) {
  const double gap = duel.dragon.x() - duel.hero.x();
  const bool is_level = std::fabs(duel.dragon.y() - duel.hero.y()) < 22;
  const double shove = is_level ? std::copysign(std::clamp(24 - std::fabs(gap), 0.0, 4.0), gap) : 0;
  duel.hero.set_x(std::clamp(duel.hero.x() - (shove * 0.8), 8.0, 312.0));
  duel.dragon.set_x(std::clamp(duel.dragon.x() + (shove * 0.2), 24.0, 296.0));
}

Sprite spawn_fighter(Duel& duel, const graze::Image& sheet, const char* tag, double x) {
  const Sprite fighter = *duel.game.spawn({.image = sheet,
                                           .clip = "idle",
                                           .x = x,
                                           .y = ground,
                                           .scale_x = x < 160 ? 1.0 : -1.0,
                                           .origin_x = 0.5,
                                           .origin_y = 1,
                                           .z = x < 160 ? 2.0 : 1.0,
                                           .tag = tag,
                                           .shape = graze::Shape::frame_boxes(),
                                           .response = graze::Response::slide,
                                           .gravity = 0.25});
  fighter.set_data("health", full_health);
  fighter.set_data("shown health", full_health);
  return fighter;
}

}  // namespace

bool is_attacking(const Sprite& fighter) {
  return fighter.playing() && (fighter.clip() == "punch" || fighter.clip() == "bite" || fighter.clip() == "breathe");
}

void spawn_fighters(Duel& duel) {
  duel.hero = spawn_fighter(duel, duel.hero_sheet, "hero", 70);
  duel.dragon = spawn_fighter(duel, duel.dragon_sheet, "dragon", 240);
  for (const Sprite& fighter : {duel.hero, duel.dragon}) fighter.set_mover(legs_of(duel, fighter, false));
}

void step_fighters(Duel& duel) {
  for (const Sprite& fighter : {duel.hero, duel.dragon}) {
    for (const char* move : {"attack", "special"}) {
      if (duel.player_of(fighter).actions().pressed(move)) fighter.set_data(move, remembered_press);
    }
    if (duel.game.time_scale() > 0) step_fighter(duel, fighter);
  }
  if (duel.game.time_scale() > 0) keep_apart(duel);
  for (const Sprite fireball : duel.game.sprites("fireball")) {
    if (std::fabs(fireball.x() - 160) > 180 || fireball.y() > ground) fireball.remove();
  }
}

}  // namespace duel
