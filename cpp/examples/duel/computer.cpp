// The computer plays an empty seat through that player's actions, so it can do nothing that a person cannot.
#include <algorithm>
#include <cmath>

#include "duel.h"

namespace duel {
namespace {

struct Plan {
  /// Towards the rival, or below 0 away.
  int walk = 0;
  std::string_view button{};
};

double distance_to_fire(const Duel& duel, const Sprite& fighter) {
  double nearest = 1000;
  for (const Sprite fireball : duel.game.sprites("fireball")) {
    const double ahead = (fighter.x() - fireball.x()) * fireball.scale_x();
    if (ahead > 0 && (fireball.data("is returned") != 0) == (fighter == duel.dragon))
      nearest = std::min(nearest, ahead);
  }
  return nearest;
}

Plan plan_for_hero(const Duel& duel, double gap, double chance) {
  const double fire = distance_to_fire(duel, duel.hero);
  if (fire < 30) return {0, chance < 0.5 ? "attack" : "down"};
  if (fire < 70) return {1, "jump"};
  const bool is_in_reach = gap < 34 && duel.dragon.data("safe") < 4;
  if (is_in_reach) return {0, duel.dragon.data("guards") != 0 ? "special" : "attack"};
  if (gap < 62 && (is_attacking(duel.dragon) || duel.dragon.data("safe") > 10)) return {-1};
  return {1, gap < 75 && chance < 0.25 ? "special" : chance > 0.9 ? "jump" : ""};
}

Plan plan_for_dragon(const Duel& duel, double gap, double chance) {
  if (distance_to_fire(duel, duel.dragon) < 70) return {0, "down"};
  if (gap < 32) return {-1, chance < 0.5 ? "down" : chance < 0.7 ? "special" : "jump"};
  if (gap < 64) return {0, chance < 0.75 ? "attack" : "special"};
  return {chance < 0.7 ? 1 : 0, chance < 0.3 ? "special" : ""};
}

}  // namespace

void play_for(Duel& duel, const Sprite& fighter) {
  // It holds on to its last plan for a while, which is its time to react.
  if (duel.game.random() >= duel.wits.value()) return;
  const double to_rival = duel.rival_of(fighter).x() - fighter.x();
  const Plan plan =
      (fighter == duel.hero ? plan_for_hero : plan_for_dragon)(duel, std::fabs(to_rival), duel.game.random());
  const graze::Player player = duel.player_of(fighter);
  player.set("left", plan.walk * to_rival < 0 ? 1 : 0);
  player.set("right", plan.walk * to_rival > 0 ? 1 : 0);
  for (const char* button : {"attack", "special", "jump", "down"}) {
    if (plan.button != "down" || plan.button != button) player.set(button, 0);
    if (plan.button == button) player.set(button, 1);
  }
}

}  // namespace duel
