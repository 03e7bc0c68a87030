// Whatever is in the table of properties is tested here, so a new row needs no new test of these.
#include <graze/game.h>

#include <array>

#include "api/engine.h"
#include "support/refusal.h"
#include "world/sprites.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

namespace {

/// A property, through the public API.
struct Handled {
  Prop prop;
  void (*give)(SpriteOptions& options, double value);
  double (*get)(const Sprite& sprite);
  Status (*set)(const Sprite& sprite, double value);
};

#define GRAZE_ROW(member, name, Type, ...)                                                                  \
  Handled{Prop::member,                                                                                     \
          [](SpriteOptions& options, double value) { options.member = from_number<Exposed<Type>>(value); }, \
          [](const Sprite& sprite) { return to_number(sprite.member()); },                                  \
          [](const Sprite& sprite, double value) { return sprite.set_##member(from_number<Exposed<Type>>(value)); }},
const std::array handled{GRAZE_SPRITE_PROPERTIES(GRAZE_ROW)};
#undef GRAZE_ROW

Image four_frames(Game& game) {
  std::array<std::uint8_t, 16> pixels{};
  pixels.fill(255);
  return loaded(game.sheet(loaded(game.image(4, 1, pixels)), {.frame_width = 1, .frame_height = 1}));
}

double random_value(Prop prop, Random& random) {
  const PropInfo& info = prop_info(prop);
  if (prop == Prop::frame) return random.below(4);
  if (info.kind == PropKind::number) return random.between(std::max(info.min, -50.0), std::min(info.max, 50.0));
  return std::floor(random.between(std::max(info.min, 0.0), info.max + 1));
}

}  // namespace

TEST_CASE("the defaults of SpriteOptions are those of the table") {
  Game game;
  const Sprite sprite = loaded(game.spawn({}));
  for (const Handled& each : handled) {
    INFO(prop_info(each.prop).name);
    CHECK(each.get(sprite) == prop_info(each.prop).initial);
  }
}

TEST_CASE("any mix of properties is the same spawned, set or restored") {
  Random random = Random::seeded(11);
  for (int round = 0; round < 200; ++round) {
    Game spawned;
    Game set;
    SpriteOptions options{.image = four_frames(spawned)};
    const Sprite changed = loaded(set.spawn({.image = four_frames(set)}));
    std::array<double, prop_count> wanted{};
    for (const Handled& each : handled) {
      double& value = wanted[static_cast<std::size_t>(each.prop)] = prop_info(each.prop).initial;
      if (random.below(3) != 0) continue;
      value = random_value(each.prop, random);
      each.give(options, value);
      REQUIRE(each.set(changed, value).ok());
    }
    if (wanted[static_cast<std::size_t>(Prop::pushable)] != 0) {
      // It makes a sprite solid, and has it slide: the first choice after the default, of both.
      for (const Prop prop : {Prop::solid, Prop::response}) {
        double& value = wanted[static_cast<std::size_t>(prop)];
        value = std::max(value, 1.0);
      }
    }
    const Sprite given = loaded(spawned.spawn(options));
    REQUIRE(loaded(spawned.hash()) == loaded(set.hash()));

    Game restored;
    four_frames(restored);
    REQUIRE(restored.restore(loaded(spawned.snapshot())).ok());
    for (const Handled& each : handled) {
      INFO(prop_info(each.prop).name);
      for (const Sprite& sprite : {given, changed, restored.sprites().front()}) {
        REQUIRE(each.get(sprite) == wanted[static_cast<std::size_t>(each.prop)]);
      }
    }
  }
}

TEST_CASE("a number out of its range is refused by name, and changes nothing") {
  Game game;
  const Sprite sprite = loaded(game.spawn({}));
  const std::string before = loaded(game.hash());
  for (const Handled& each : handled) {
    const PropInfo& info = prop_info(each.prop);
    if (info.kind > PropKind::whole) continue;
    for (const double value : {info.min - 1, std::min(info.max + 1, info.kind == PropKind::whole ? 1e9 : 1e300)}) {
      SpriteOptions options;
      each.give(options, value);
      check_refusal(game.spawn(options), ErrorCode::invalid_argument, {info.name});
      check_refusal(each.set(sprite, value), ErrorCode::invalid_argument, {info.name});
    }
  }
  CHECK(loaded(game.hash()) == before);
}

TEST_CASE("options can be read, and keep the text that they are given") {
  SpriteOptions options{.swept = true, .mover = Platformer{.speed = 3}, .response = Response::stop};
  options.text = std::string("a text too long to be kept inside its string");
  CHECK((options.swept && !options.draggable && options.response == Response::stop && !options.text_style));
  CHECK(std::get<Platformer>(options.mover).speed == 3);

  Game game;
  const Sprite sprite = loaded(game.spawn(options));
  CHECK(sprite.text() == "a text too long to be kept inside its string");
  CHECK(sprite.response() == Response::stop);
  CHECK(loaded(game.spawn({.text = sprite.text()})).text() == sprite.text());
}
