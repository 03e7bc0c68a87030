// The title, and the rounds. Art and sounds are borrowed from other examples: example.json lists them.
#include "duel.h"

#include <memory>

namespace duel {
namespace {

constexpr int round_steps = 60 * 60;
constexpr int steps_after_a_round = 150;

bool has_anybody_pressed(const Duel& duel, const char* action) {
  const auto has_pressed = [&](graze::Player player) { return player.connected() && player.actions().pressed(action); };
  return has_pressed(duel.game.player(0)) || has_pressed(duel.game.player(1));
}

void build_arena(Duel& duel) {
  duel.game.spawn({.image = duel.backdrop, .x = 160, .y = 90, .shape = graze::Shape::none()});
  duel.game.spawn({.shape = graze::Shape::boxes({{"floor", -64, ground, 448, 24}}), .solid = graze::Solid::yes});
  spawn_fighters(duel);
}

void start_match(Duel& duel) {
  duel.round = duel.hero_wins = duel.dragon_wins = 0;
  // So that a lone player's other hand does not take the computer's seat.
  duel.game.press_to_join(false);
  duel.game.go("round");
}

void enter_title(Duel& duel) {
  build_arena(duel);
  duel.game.press_to_join();
}

void step_title(Duel& duel) {
  if (has_anybody_pressed(duel, "special")) duel.hero_player = 1 - duel.hero_player;
  if (has_anybody_pressed(duel, "attack") || has_anybody_pressed(duel, "jump")) start_match(duel);
}

void enter_round(Duel& duel) {
  build_arena(duel);
  ++duel.round;
  duel.age = duel.since_end = 0;
  duel.time_left = round_steps;
  duel.verdict.clear();
}

void judge(Duel& duel) {
  const double hero = duel.hero.data("health");
  const double dragon = duel.dragon.data("health");
  if (hero > 0 && dragon > 0 && duel.time_left > 0) return;
  duel.hero_wins += hero > dragon ? 1 : 0;
  duel.dragon_wins += dragon > hero ? 1 : 0;
  duel.verdict = hero == dragon ? "A DRAW" : hero > dragon ? "THE HERO" : "THE DRAGON";
  if (hero != dragon) duel.verdict += duel.is_won() ? " WINS!" : " TAKES IT";
  duel.game.play(duel.roar);
  if (duel.is_won()) duel.game.emit("won", duel.seat_of(hero > dragon ? duel.hero : duel.dragon));
}

void step_round(Duel& duel) {
  if (++duel.age == steps_to_get_ready) duel.game.play(duel.bell);
  for (const Sprite& fighter : {duel.hero, duel.dragon}) {
    if (!duel.player_of(fighter).connected()) play_for(duel, fighter);
  }
  step_fighters(duel);
  if (duel.is_fighting() && duel.game.time_scale() > 0) {
    --duel.time_left;
    judge(duel);
  }
  if (has_anybody_pressed(duel, "menu")) duel.game.go("title");
  if (duel.verdict.empty() || ++duel.since_end < steps_after_a_round) return;
  if (!duel.is_won()) {
    duel.game.go("round");
  } else if (has_anybody_pressed(duel, "attack")) {
    start_match(duel);
  }
}

}  // namespace
}  // namespace duel

graze::Status graze_setup(graze::Game& game) {
  using namespace duel;
  // Of two keys, the one on the left of the keyboard is that half's, and the other the right half's.
  game.actions().bind("attack", {"KeyF", "KeyK", "PadWest", "TouchB"});
  game.actions().bind("special", {"KeyG", "KeyL", "PadEast", "TouchX"});
  game.actions().bind("menu", {"KeyR", "Backspace", "PadStart", "TouchStart"});
  game.actions().bind("run", {});

  const auto duel = std::make_shared<Duel>(game);
  set_up_blows(*duel);
  game.scene("title", {.enter = [duel] { enter_title(*duel); },
                       .step = [duel] { step_title(*duel); },
                       .draw = [duel](Pen& pen) { draw_title(*duel, pen); }});
  game.scene("round", {.enter = [duel] { enter_round(*duel); },
                       .step = [duel] { step_round(*duel); },
                       .draw = [duel](Pen& pen) { draw_fight(*duel, pen); }});
  return game.go("title");
}
