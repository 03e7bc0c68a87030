#include <graze/graze.h>

#include <catch2/catch_test_macros.hpp>

using namespace graze;

namespace {

struct DuelGame : Game {
  explicit DuelGame(double seed = 1) : Game({.seed = seed, .assets = GRAZE_EXAMPLE_ASSETS, .players = 2}) {
    REQUIRE(graze_setup(*this).ok());
    run(1);
  }

  void run(int count) {
    if (const Status stepped = step(count); !stepped.ok()) FAIL(std::string(stepped.message()));
  }
  void tap(const char* code, int then = 2) {
    keyboard().set(code, true);
    keyboard().set(code, false);
    run(then);
  }
  /// Both halves of the keyboard join, and the fight begins that far apart.
  void face_off(double gap) {
    for (const char* code : {"KeyD", "ArrowLeft", "KeyF"}) tap(code);
    run(100);
    hero.teleport(dragon.x() - gap, hero.y());
    run(1);
  }

  Sprite& hero = state<Sprite>("hero");
  Sprite& dragon = state<Sprite>("dragon");
  int& hero_wins = state("hero's wins", 0);
  int& dragon_wins = state("dragon's wins", 0);
};

}  // namespace

TEST_CASE("a punch lands only from near, once, and stops the world for a moment") {
  DuelGame game;
  game.face_off(70);
  game.tap("KeyF", 30);
  CHECK(game.dragon.data("health") == 100);
  game.hero.teleport(game.dragon.x() - 28, game.hero.y());
  game.tap("KeyF", 7);
  CHECK(game.time_scale() == 0);
  game.run(40);
  CHECK(game.time_scale() == 1);
  CHECK(game.dragon.data("health") == 93);
}

TEST_CASE("a guard stops most of a fireball, but not a bite") {
  DuelGame game;
  game.face_off(100);
  game.keyboard().set("KeyS", true);
  game.tap("KeyL", 90);
  CHECK(game.hero.data("health") == 98);
  game.hero.teleport(game.dragon.x() - 44, game.hero.y());
  game.tap("KeyK", 60);
  CHECK(game.hero.data("health") == 78);
}

TEST_CASE("a punch sends a fireball back") {
  DuelGame game;
  game.face_off(140);
  game.tap("KeyL", 20);
  while (game.sprites("fireball").at(0).x() - game.hero.x() > 34) game.run(1);
  game.tap("KeyF", 70);
  CHECK(game.hero.data("health") == 100);
  CHECK(game.dragon.data("health") == 90);
}

TEST_CASE("the computer beats a player who does nothing, on either side, and all its state is the game's") {
  for (const bool swaps : {false, true}) {
    DuelGame game;
    game.set_check(true);
    game.tap("KeyD");
    if (swaps) game.tap("KeyG");
    game.tap("KeyF");
    for (int second = 0; second < 120 && game.hero_wins + game.dragon_wins < 2; ++second) game.run(60);
    CHECK((swaps ? game.hero_wins : game.dragon_wins) == 2);
  }
}

TEST_CASE("in the computer's hands, each side takes a fair share of the rounds") {
  int hero = 0;
  int dragon = 0;
  for (int seed = 1; seed <= 12; ++seed) {
    DuelGame game(seed);
    game.tap("KeyD");
    game.tap("KeyF");
    game.player(0).leave();
    while (game.hero_wins < 2 && game.dragon_wins < 2 && game.steps() < 30'000) game.run(60);
    hero += game.hero_wins;
    dragon += game.dragon_wins;
  }
  INFO(hero << " to " << dragon);
  CHECK(hero + dragon >= 24);
  CHECK(std::min(hero, dragon) * 4 >= hero + dragon);
}
