// Sorting by y, and every look at once, through the C++ API.
#include <catch2/catch_test_macros.hpp>

#include "api/engine.h"
#include "history/helpers.h"
#include "render/easel.h"

using namespace graze;
using namespace graze::testing;

namespace {

int below(Game& game, int count) { return static_cast<int>(game.random() * count); }

/// Makes one change at random. It may be refused.
void change(Game& game, const std::vector<Image>& images, Shader shader) {
  const std::vector<Sprite> sprites = game.sprites();
  if (sprites.empty()) return;
  const Sprite sprite = sprites[below(game, static_cast<int>(sprites.size()))];
  const Sprite other = sprites[below(game, static_cast<int>(sprites.size()))];
  const Image& image = images[below(game, static_cast<int>(images.size()))];
  const int some = below(game, 12);
  const bool on = below(game, 3) > 0;
  const auto maybe = [=](auto value) { return on ? std::optional(value) : std::nullopt; };
  const std::vector<std::uint8_t> pixels(16, on ? 255 : 0);
  const std::vector<std::function<Status()>> changes{
      [&] { return sprite.set_image(image); },
      [&] { return sprite.set_nine_slice(maybe(NineSlice{.width = some * 3, .height = 9, .left = some})); },
      [&] { return sprite.set_repeat(maybe(Repeat{.width = 20, .height = some, .x = -2.5 * some})); },
      [&] { return sprite.set_light(maybe(Light{.radius = 9.0 * some, .shadows = true, .spread = 40.0 * some})); },
      [&] {
        return sprite.set_emitter(
            maybe(Emitter{.rate = some / 5.0, .particles = {.image = image, .life = 5, .end_size = 0}}));
      },
      [&] { return sprite.set_spans({{"Hé"}, {"llo", 0xff0000}}); },
      [&] { return sprite.set_visible_characters(some - 1); },
      [&] { return sprite.set_shader(on ? shader : Shader()); },
      [&] { return sprite.set_parent(on ? other : Sprite()); },
      [&] { return sprite.set_time_scale(some / 4.0); },
      [&] { return sprite.set_mover(on ? Mover(Chase{.target = other}) : Mover(Platformer{})); },
      [&] { return sprite.tween({.steps = 3, .flash = Color(0xffffff), .data = {{"heat", some}}}); },
      [&] { return sprite.carve(sprite.x(), sprite.y(), 3).status(); },
      [&] { return image.update({.x = some, .width = 2, .height = 2, .data = pixels}); },
      [&] { return game.set_time_scale(on ? 1 : some / 6.0); },
      [&] { return game.camera(1).set_surface(on ? image : Image()); },
      [&] { return game.camera(some % 3).set_viewport(maybe(Rect{1.0 * some, 3, 20, 20})); },
      [&] { return game.camera(some % 3).tween({.x = 5.0 * some, .steps = 4, .zoom = 2}); },
      [&] { return game.state<Level>("level").set_tile("ground", some - 4, below(game, 5), on ? 1 : 0); },
      [&] {
        return sprites.size() > 8 && sprite.children().empty() ? sprite.remove()
                                                               : game.spawn({.image = image, .y_sort = true}).status();
      }};
  std::ignore = changes[below(game, static_cast<int>(changes.size()))]().ok();
}

struct MixedGame : Easel {
  explicit MixedGame(int seed) : Easel(48, 32, "tests/fixtures/history") {
    device.has_shaders = true;
    for (int skipped = 0; skipped < seed; ++skipped) game.random();
    const Surface surface = *game.surface(8, 8);
    const std::vector<Image> images{plain(9, 9), plain(9, 9), coordinates(14, 5), surface};
    const Shader shader = *game.shader("", {{"heat", FromData{"heat"}}, {"glow", *game.param("glow", 1)}});
    game.state<Level>("level") =
        *game.add_map(*game.load_map("arena.tmx"), {.solid = {"ground"}, .y_sort = {"ground"}});
    game.set_ambient(0x808080);
    for (int i = 0; i < 8; ++i) game.spawn({.image = images[0], .x = 6.0 * i, .y = 4.0 * i, .casts_shadow = true});
    game.on_step([=, this] {
      for (int i = 0; i < 4; ++i) change(game, images, shader);
      surface.draw([](Pen& pen) { pen.polygon({}, std::array<Vec2, 3>{{{0, 0}, {4, 0}, {0, 4}}}); });
    });
  }
};

}  // namespace

TEST_CASE("the sprite that is drawn in front is the one that a query gives first") {
  Easel easel(8, 8);
  Game& game = easel.game;
  const Image image = easel.plain(64, 64);
  std::vector<Sprite> sprites;
  for (std::uint32_t i = 1; i <= 80; ++i) {
    const Sprite parent = i % 5 == 0 ? sprites[below(game, static_cast<int>(i) - 1)] : Sprite();
    sprites.push_back(*game.spawn({.image = image, .parent = parent, .tint = i, .y_sort = i % 3 > 0}));
  }
  for (int round = 0; round < 20; ++round) {
    for (const Sprite sprite : sprites) {
      sprite.set_y(round % 2 == 0 ? below(game, 3) : game.random() * 5);
      sprite.set_z(round % 3 == 0 ? 0 : below(game, 2));
    }
    easel.draw();
    const std::vector<Sprite> from_front = game.query_point(4, 4);
    REQUIRE(from_front.size() == easel.device.quads.size());
    for (std::size_t i = 0; i < from_front.size(); ++i)
      REQUIRE(easel.device.quads.rbegin()[static_cast<int>(i)].color == from_front[i].tint());
  }
}

TEST_CASE("a game that mixes every look passes check mode, and is drawn the same after a rewind") {
  for (int seed = 0; seed < 3; ++seed) {
    MixedGame easel(seed);
    Game& game = easel.game;
    game.set_check(true);
    for (int round = 0; round < 25; ++round) {
      REQUIRE(game.step().ok());
      easel.draw();
      const std::vector<Color> picture = easel.device.pixels;
      const std::vector<std::uint8_t> snapshot = *game.snapshot();
      REQUIRE(game.step(2).ok());
      easel.draw(0.5);
      REQUIRE(game.restore(snapshot).ok());
      easel.draw();
      CAPTURE(seed, round);
      REQUIRE((easel.device.pixels == picture));
    }
  }
}

TEST_CASE("a damaged snapshot of such a game is refused, or is safe to step and draw") {
  MixedGame easel(1);
  core::Random random = core::Random::seeded(5);
  int refused = 0;
  for (int moment = 0; moment < 3; ++moment) {
    REQUIRE(easel.game.step(25).ok());
    const core::Bytes saved = *easel.game.snapshot();
    for (int round = 0; round < 100; ++round) {
      const auto damage = [&](core::Bytes& content) {
        content[random.below(static_cast<std::uint32_t>(content.size()))] ^=
            static_cast<std::uint8_t>(1U << random.below(8));
      };
      const bool is_taken = easel.game.restore(forged(core::FileKind::snapshot, saved, damage)).ok();
      refused += is_taken ? 0 : 1;
      if (is_taken && easel.game.step().ok()) easel.draw();
    }
    REQUIRE(easel.game.restore(saved).ok());
  }
  CHECK((refused > 30 && refused < 300));
}
