// Each feature by itself, through the public C++ API.
#include <graze/game.h>

#include <array>

#include "support/refusal.h"

using namespace graze;
using namespace graze::testing;

namespace {

Shape square(const char* name = "") { return Shape::boxes({{name, 0, 0, 10, 10}}); }

void run(Game& game, int steps) {
  const Status stepped = game.step(steps);
  INFO(stepped.message());
  REQUIRE(stepped.ok());
}

Image white_strip(Game& game) {
  std::array<std::uint8_t, 32> pixels{};
  pixels.fill(255);
  return loaded(game.image(4, 2, pixels));
}

}  // namespace

TEST_CASE("a game with only a tween, which it stops") {
  Game game;
  const Sprite sprite = *game.spawn({});
  sprite.tween({.x = 10, .steps = 10});
  run(game, 5);
  sprite.stop_tweens();
  run(game, 10);
  CHECK(sprite.x() == 5);
}

TEST_CASE("a game with only a timer, which waits out a pause") {
  Game game;
  int ticks = 0;
  int steps = 0;
  game.on("tick", [&](Sprite) { ++ticks; });
  game.on_step([&] { ++steps; });
  game.every(2, "tick");
  run(game, 4);
  game.set_paused(true);
  run(game, 4);
  CHECK(game.paused());
  CHECK(ticks == 2);
  CHECK(steps == 8);
}

TEST_CASE("a game with only text") {
  Game game;
  const Sprite sign = *game.spawn({.text = "Hello", .text_style = TextStyle{.size = 12}});
  run(game, 1);
  CHECK(sign.text() == "Hello");
  check_refusal(game.spawn({.text_style = TextStyle{.size = -1}}), ErrorCode::invalid_argument, {"size"});
  CHECK(game.sprites().size() == 1);
}

TEST_CASE("a game with only a draggable sprite") {
  Game game;
  const Sprite piece = *game.spawn({.shape = square(), .draggable = true});
  game.pointer().move(5, 5);
  game.pointer().set(0, true);
  run(game, 1);
  game.pointer().move(25, 5);
  run(game, 1);
  CHECK(piece.x() == 20);
}

TEST_CASE("a game with only a mover") {
  Game game;
  const Sprite ship = *game.spawn({.mover = Axis{.speed = 2}});
  game.keyboard().set("ArrowRight", true);
  run(game, 3);
  CHECK(ship.x() == 6);
}

TEST_CASE("a game with only gravity") {
  Game game;
  const Sprite stone = *game.spawn({.gravity = 1});
  run(game, 3);
  CHECK(stone.y() == 6);
}

TEST_CASE("a game with only a platformer and its floor") {
  Game game;
  game.spawn({.y = 20, .shape = square(), .solid = Solid::yes});
  const Sprite hero = *game.spawn({.shape = square(), .mover = Platformer{}});
  run(game, 30);
  CHECK(hero.grounded());
}

TEST_CASE("a game with only a response, whose touches are reported") {
  Game game;
  const Sprite wall = *game.spawn({.x = 15, .tag = "wall", .shape = square(), .solid = Solid::yes});
  game.spawn({.vx = 8, .tag = "ball", .shape = square(), .response = Response::stop});
  std::vector<Touch> touches;
  game.on_touch("ball", "wall", [&](Sprite, const Touch& touch) { touches.push_back(touch); });
  run(game, 1);
  REQUIRE(touches.size() == 1);
  CHECK(touches[0].sprite == wall);
  CHECK(touches[0].normal.x == -1);
  CHECK(game.contacts().empty());
}

TEST_CASE("a game with only a swept sprite") {
  Game game;
  game.spawn({.x = 50, .shape = square()});
  game.spawn({.vx = 100, .shape = square(), .swept = true});
  run(game, 1);
  CHECK(game.contacts().size() == 1);
}

TEST_CASE("a game with only pixels") {
  Game game;
  const Image image = white_strip(game);
  game.spawn({.image = image});
  game.spawn({.image = image, .x = 1});
  run(game, 1);
  REQUIRE(game.contacts().size() == 1);
  CHECK(game.contacts()[0].area() == 6);
}

TEST_CASE("a game with only a clip") {
  Game game;
  const ClipOptions blink{.name = "blink", .frames = {0, 1}, .loop = false};
  const Image sheet = loaded(game.sheet(white_strip(game), {.frame_width = 2, .frame_height = 2, .clips = {blink}}));
  const Sprite eye = *game.spawn({.image = sheet, .clip = "blink"});
  run(game, 20);
  CHECK(eye.frame() == 1);
  CHECK(!eye.playing());
}

TEST_CASE("a game with only scenes") {
  Game game;
  game.scene("next", {.enter = [&] { game.spawn({.tag = "new", .shape = square()}); }});
  game.on_step([&] { game.go("next"); });
  run(game, 1);
  CHECK(game.sprites("new").size() == 1);
}

TEST_CASE("a game with only a camera that follows") {
  Game game;
  game.camera().follow(*game.spawn({.vx = 100}), {.dead_zone_x = 0, .smoothing = 0});
  run(game, 5);
  CHECK(game.camera().x() == 500);
}

TEST_CASE("a game with only a filter") {
  Game game;
  game.spawn({.tag = "shot", .shape = square(), .collides_with = std::vector<std::string>{"ship"}});
  game.spawn({.tag = "ship", .shape = square()});
  game.spawn({.tag = "rock", .shape = square()});
  run(game, 1);
  CHECK(game.contacts().size() == 2);
}

TEST_CASE("a game with only a fixed sprite, which is no part of the world") {
  Game game;
  const Sprite button = *game.spawn({.fixed = true, .shape = square()});
  const Sprite hill = *game.spawn({.parallax = 0.5, .shape = square()});
  run(game, 1);
  CHECK(hill.parallax() == 0.5);
  CHECK(game.contacts().empty());
  CHECK(game.query_point(5, 5) == std::vector{hill});
  CHECK(game.query_point(5, 5, {.fixed = true}) == std::vector{button});
}

TEST_CASE("a contact's area, bounds and boxes are those of its overlap, in the order of the tags") {
  Game game;
  game.spawn({.tag = "dragon", .shape = square("head")});
  game.spawn({.x = 4, .y = 7, .tag = "hero", .shape = square("fist")});
  int calls = 0;
  game.on_contact("hero", "dragon", [&](Sprite hero, Sprite, const Contact& contact) {
    ++calls;
    hero.set_x(500);
    const Rect bounds = contact.bounds();
    CHECK(std::array{bounds.x, bounds.y, bounds.width, bounds.height} == std::array<double, 4>{4, 7, 6, 3});
    CHECK(contact.area() == 18);
    CHECK(contact.boxes() == std::vector<std::pair<std::string, std::string>>{{"fist", "head"}});
    CHECK(contact.boxes() == contact.overlap().boxes);
  });
  run(game, 2);
  CHECK(calls == 1);
}

TEST_CASE("a parameter is found by its name") {
  Game game;
  game.param("wind", 2);
  CHECK(loaded(game.param("wind")).value() == 2);
  check_refusal(game.param("rain"), ErrorCode::unknown_name, {"rain"});
}

TEST_CASE("a step's error that nobody looks at is not lost") {
  Game game;
  game.go("nowhere");
  game.step();
  check_refusal(game.step(), ErrorCode::unknown_name, {"nowhere"});
  CHECK(game.step().ok());
}
