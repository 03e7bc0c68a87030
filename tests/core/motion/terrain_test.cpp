#include <catch2/catch_test_macros.hpp>

#include "stage.h"

#include "sprites/pose.h"
#include "sprites/state_archive.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

namespace {

constexpr Color nothing{0, 0};

bool below_sky(int /*x*/, int y) { return y >= 20; }

Bytes saved(Stage& stage, SpriteRecord& sprite) {
  Bytes bytes;
  StateArchive archive(&bytes, stage.world.names, stage.world.library, stage.world.state.sprites);
  archive_terrain(archive, sprite, stage.world.sprite_parts);
  return bytes;
}

/// As a restore does: into a record of another state, which then trades its terrain with the world's.
bool restore(Stage& stage, SpriteRecord& sprite, const Bytes& bytes) {
  SpriteRecord copy;
  copy.slot = sprite.slot;
  copy.image = sprite.image;
  StateArchive archive(ByteView(bytes), stage.world.names, stage.world.library, stage.world.state.sprites);
  archive_terrain(archive, copy, stage.world.sprite_parts);
  if (!archive.ok()) return false;
  sprite.terrain.swap(copy.terrain);
  refresh_shape(stage.world.sprite_parts, sprite);
  return true;
}

bool mask_matches_picture(const SpriteRecord& sprite) {
  return sprite.geometry->mask.grid().bytes == Mask(*sprite.frame, sprite.alpha_threshold).grid().bytes;
}

}  // namespace

TEST_CASE("carving and filling change the texels in a circle of the world, under any transform") {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Stage stage;
    Random random = Random::seeded(seed);
    SpriteRecord& ground = stage.ground(70, 50, below_sky);
    const SpriteRecord& twin = stage.ground(70, 50, below_sky);
    const Bytes original = twin.frame->picture->rgba;
    ground.angle = random.between(0, 360);
    ground.scale_x = random.between(-2, 2);
    const Transform to_world = frame_transform(stage.world.state.sprites, ground);
    Bytes expected = original;
    for (int stroke = 0; stroke < 6; ++stroke) {
      const Vec2 center = to_world.apply(Vec2{random.between(0, 70), random.between(0, 50)});
      const double radius = random.between(1, 20);
      const Color color = stroke % 2 == 0 ? nothing : Color(0x102030U * static_cast<unsigned>(stroke));
      int changed = 0;
      for (int i = 0; i < 70 * 50; ++i) {
        auto& pixel = reinterpret_cast<Color&>(expected[static_cast<std::size_t>(i) * 4]);
        const bool inside = length(to_world.apply(Vec2{(i % 70) + 0.5, std::floor(i / 70.0) + 0.5}) - center) < radius;
        if (!inside || pixel == color || pixel.alpha + color.alpha == 0) continue;
        pixel = color;
        ++changed;
      }
      REQUIRE(*paint_terrain(stage.world, ground, center, radius, color) == changed);
      REQUIRE((ground.frame->picture->rgba == expected && mask_matches_picture(ground)));
    }
    CHECK((twin.frame->picture->rgba == original));
  }
}

TEST_CASE("a body falls into a hole carved under it, and is lifted by a fill") {
  Stage stage;
  SpriteRecord& ground = stage.ground(100, 80, below_sky);
  const SpriteRecord& hero = stage.hero(50, 20);
  stage.step();
  REQUIRE(paint_terrain(stage.world, ground, {50, 20}, 20, nothing).ok());
  stage.step(30);
  CHECK((hero.y == 39 && hero.body->grounded));
  REQUIRE(paint_terrain(stage.world, ground, {50, 50}, 15, 0xffffff).ok());
  stage.step();
  CHECK(hero.y == 35);
}

TEST_CASE("saved terrain is its differences alone, whatever order they were made in") {
  Stage stage;
  SpriteRecord& a = stage.ground(512, 128, below_sky);
  SpriteRecord& b = stage.ground(512, 128, below_sky);
  for (const double x : {100, 110, 300}) REQUIRE(paint_terrain(stage.world, a, {x, 50}, 10, nothing).ok());
  REQUIRE(paint_terrain(stage.world, b, {300, 50}, 8, 0xff0000).ok());
  for (const double x : {300, 110, 100}) REQUIRE(paint_terrain(stage.world, b, {x, 50}, 10, nothing).ok());
  CHECK((saved(stage, a) == saved(stage, b)));
  CHECK(saved(stage, a).size() < 300);
}

TEST_CASE("a restore repaints only the blocks that differ, and works in a fresh world too") {
  Stage stage;
  SpriteRecord& ground = stage.ground(200, 70, below_sky);
  REQUIRE(paint_terrain(stage.world, ground, {195, 65}, 12, 0x336699).ok());
  const Bytes early = saved(stage, ground);
  const Bytes pixels = ground.frame->picture->rgba;
  REQUIRE(paint_terrain(stage.world, ground, {48, 48}, 5, nothing).ok());
  ground.terrain->canvas->unseen = {};
  REQUIRE(restore(stage, ground, early));
  CHECK((ground.frame->picture->rgba == pixels && mask_matches_picture(ground)));
  CHECK(ground.terrain->canvas->unseen == Bounds{32, 32, 64, 64});

  Stage fresh;
  SpriteRecord& untouched = fresh.ground(200, 70, below_sky);
  REQUIRE(restore(fresh, untouched, early));
  CHECK((untouched.frame->picture->rgba == pixels && saved(fresh, untouched) == early));
}

TEST_CASE("cut-off terrain is refused, and altered terrain is refused or safe") {
  Stage stage;
  SpriteRecord& ground = stage.ground(40, 40, below_sky);
  REQUIRE(paint_terrain(stage.world, ground, {30, 30}, 4, 0x336699).ok());
  const Bytes good = saved(stage, ground);
  const Bytes pixels = ground.frame->picture->rgba;
  for (std::size_t i = 0; i < good.size(); ++i) {
    Bytes bad = good;
    bad[i] ^= 0xc0U;
    if (restore(stage, ground, bad)) REQUIRE(restore(stage, ground, good));
    bad.resize(i);
    REQUIRE_FALSE(restore(stage, ground, bad));
    REQUIRE((ground.frame->picture->rgba == pixels));
  }
}

TEST_CASE("carving refuses bad numbers and sprites without an image") {
  Stage stage;
  SpriteRecord& ground = stage.ground(8, 30, below_sky);
  CHECK(paint_terrain(stage.world, ground, {}, -1, nothing).code() == ErrorCode::invalid_argument);
  CHECK(paint_terrain(stage.world, stage.sprite(), {}, 1, nothing).code() == ErrorCode::bad_state);
  CHECK((*paint_terrain(stage.world, ground, {4, 4}, 3, nothing) == 0 && !ground.terrain));
  CHECK(*paint_terrain(stage.world, ground, {}, 1e15, nothing) == 80);
}
