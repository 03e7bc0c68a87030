// Who hits whom. The boxes are slices drawn in Aseprite: `fist` and `jaw` exist only in the frames that strike.
#include <algorithm>

#include "duel.h"

namespace duel {
namespace {

struct Blow {
  double damage = 0;
  /// To the right, or below 0 to the left.
  double push = 0;
  bool breaks_guard = false;
};

void spark(Duel& duel, const graze::Contact& contact, graze::Color color) {
  const graze::Rect shared = contact.bounds();
  duel.game.burst({.x = shared.x + (shared.width / 2), .y = shared.y + (shared.height / 2), .color = color, .z = 5});
}

void freeze(Duel& duel, double steps) {
  duel.game.set_time_scale(0);
  duel.game.cancel("thaw");
  duel.game.after(std::max(1, static_cast<int>(steps)), "thaw", {}, {.real_time = true});
}

void thaw(Duel& duel) {
  const bool is_knockout = std::min(duel.hero.data("health"), duel.dragon.data("health")) <= 0;
  duel.game.set_time_scale(is_knockout ? 0.4 : 1);
  for (const Sprite& fighter : {duel.hero, duel.dragon}) fighter.set_flash({});
}

/// False if it passes through.
bool land(Duel& duel, const Sprite& victim, const Blow& blow, const graze::Contact& contact) {
  if (!duel.is_fighting() || victim.data("safe") > 0) return false;
  const bool is_guarded = victim.data("guards") != 0 && !blow.breaks_guard;
  const double health = std::max(0.0, victim.data("health") - (is_guarded ? blow.damage / 5 : blow.damage));
  victim.set_data("health", health);
  victim.tween({.steps = 20, .delay = 20, .data = {{"shown health", health}}});
  victim.set_vx(blow.push);
  spark(duel, contact, is_guarded ? 0x8fd3ff : gold);
  duel.game.play(duel.thud, {.pitch = is_guarded ? 1.8 : 1});
  if (is_guarded && health > 0) return true;

  victim.set_vy(health > 0 ? -1.5 : -3);
  victim.set_data("stun", 16);
  // Longer than the stun, so that nobody is pinned to a wall.
  victim.set_data("safe", 44);
  victim.set_flash(graze::Color(0xffffff));
  victim.play(health <= 0 && victim == duel.dragon ? "fallen" : "hurt", {.restart = true});
  if (health <= 0 && victim == duel.hero) victim.tween({.angle = blow.push < 0 ? -90 : 90, .steps = 12});
  freeze(duel, duel.hit_stop.value() * (health <= 0 ? 4 : blow.breaks_guard ? 1.5 : 1));
  duel.game.camera().shake(blow.breaks_guard ? 3 : 1.5);
  duel.player_of(victim).rumble(blow.breaks_guard ? 1 : 0.5);
  duel.game.emit(victim == duel.hero ? "hero-hit" : "dragon-hit", health);
  return true;
}

void strike(Duel& duel, const Sprite& attacker, const Blow& blow, const graze::Contact& contact) {
  if (attacker.data("has struck") != 0 || !land(duel, duel.rival_of(attacker), blow, contact)) return;
  attacker.set_data("has struck", 1);
  attacker.set_vx(-attacker.scale_x());
}

void trade_blows(Duel& duel, Sprite hero, Sprite dragon, const graze::Contact& contact) {
  if (contact.met("fist")) {
    const bool dashes = hero.data("is special") != 0;
    const double damage =
        (dashes ? duel.dash_damage : duel.punch_damage).value() * (contact.met("fist", "head") ? 1.5 : 1);
    strike(duel, hero, {damage, hero.scale_x() * (dashes ? 3 : 1.6), dashes}, contact);
  }
  if (contact.met("body", "jaw"))
    strike(duel, dragon, {duel.bite_damage.value(), dragon.scale_x() * 3.5, true}, contact);
}

/// A well-timed punch sends a fireball back.
void meet_fire(Duel& duel, Sprite fighter, Sprite fireball, const graze::Contact& contact) {
  if ((fireball.data("is returned") != 0) != (fighter == duel.dragon)) return;
  if (contact.met("fist")) {
    fireball.set_data("is returned", 1);
    fireball.set_vx(fighter.scale_x() * 4);
    fireball.set_vy(0);
    fireball.set_scale_x(fighter.scale_x());
    duel.game.play(duel.bell, {.pitch = 1.5});
    freeze(duel, duel.hit_stop.value() / 2);
  } else if (contact.met("body") && land(duel, fighter, {duel.fire_damage.value(), fireball.scale_x() * 2}, contact)) {
    fireball.remove();
  }
}

}  // namespace

void set_up_blows(Duel& duel) {
  duel.game.on("thaw", [&duel](Sprite) { thaw(duel); });
  duel.game.on_contact("hero", "dragon", std::bind_front(trade_blows, std::ref(duel)));
  for (const char* tag : {"hero", "dragon"})
    duel.game.on_contact(tag, "fireball", std::bind_front(meet_fire, std::ref(duel)));
}

}  // namespace duel
