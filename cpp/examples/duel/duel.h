// A fighting game for two. It reads nothing but each player's actions, so it plays alike on a couch and online.
// A guard stops a quick attack, a heavy attack breaks a guard, and a quick attack interrupts a heavy one.
#pragma once

#include <graze/graze.h>

#include <array>

namespace duel {

using graze::Pen;
using graze::Sprite;

inline constexpr double ground = 156;
inline constexpr double full_health = 100;
inline constexpr int rounds_to_win = 2;
inline constexpr int steps_to_get_ready = 90;
inline constexpr graze::Color gold = 0xffdc73;

struct Duel {
  explicit Duel(graze::Game& of_game) : game(of_game) {}

  graze::Game& game;
  graze::Image backdrop = *game.load_image("backdrop.png");
  graze::Image hero_sheet = *game.load_sheet("hero.json");
  graze::Image dragon_sheet = *game.load_sheet("dragon.json");
  graze::Image fireball = *game.load_sheet("fireball.json");
  graze::Image font = *game.font(*game.load_image("font.png"), {.frame_width = 6, .frame_height = 9});
  graze::Sound swing = *game.load_sound("punch.wav");
  graze::Sound thud = *game.load_sound("hit.wav");
  graze::Sound fire = *game.load_sound("fire.wav");
  graze::Sound roar = *game.load_sound("roar.wav");
  graze::Sound bell = *game.load_sound("checkpoint.wav");

  graze::Param punch_damage = *game.param("punch", 7, {.min = 0, .max = 50, .group = "Damage"});
  graze::Param dash_damage = *game.param("dash", 12, {.min = 0, .max = 50, .group = "Damage"});
  graze::Param bite_damage = *game.param("bite", 20, {.min = 0, .max = 50, .group = "Damage"});
  graze::Param fire_damage = *game.param("fire", 10, {.min = 0, .max = 50, .group = "Damage"});
  graze::Param hit_stop = *game.param("hit-stop", 6, {.min = 1, .max = 30});
  graze::Param wits = *game.param("computer's wits", 0.12, {.min = 0, .max = 1});

  // What changes is kept by the game, so that it rewinds and rolls back with the world.
  Sprite& hero = game.state<Sprite>("hero");
  Sprite& dragon = game.state<Sprite>("dragon");
  int& hero_player = game.state("hero's player", 0);
  int& hero_wins = game.state("hero's wins", 0);
  int& dragon_wins = game.state("dragon's wins", 0);
  int& round = game.state("round", 0);
  /// Steps since the round began, and since it was decided.
  int& age = game.state("age", 0);
  int& since_end = game.state("since the end", 0);
  int& time_left = game.state("time left", 0);
  std::string& verdict = game.state<std::string>("verdict");

  [[nodiscard]] int seat_of(const Sprite& fighter) const { return fighter == hero ? hero_player : 1 - hero_player; }
  [[nodiscard]] graze::Player player_of(const Sprite& fighter) const { return game.player(seat_of(fighter)); }
  [[nodiscard]] Sprite rival_of(const Sprite& fighter) const { return fighter == hero ? dragon : hero; }
  [[nodiscard]] bool is_fighting() const { return age >= steps_to_get_ready && verdict.empty(); }
  [[nodiscard]] bool is_won() const { return hero_wins == rounds_to_win || dragon_wins == rounds_to_win; }
};

// fighters.cpp
void spawn_fighters(Duel& duel);
void step_fighters(Duel& duel);
bool is_attacking(const Sprite& fighter);
// blows.cpp
void set_up_blows(Duel& duel);
// computer.cpp
void play_for(Duel& duel, const Sprite& fighter);
// hud.cpp
void draw_title(const Duel& duel, Pen& pen);
void draw_fight(const Duel& duel, Pen& pen);

}  // namespace duel
