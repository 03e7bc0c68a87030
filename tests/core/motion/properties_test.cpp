// Random worlds, judged by the collider, which shares no code with the sweeps.
#include <catch2/catch_test_macros.hpp>

#include "stage.h"

#include "sprites/pose.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

namespace {

/// Whether the body, a hair smaller, overlaps a solid that is not a mask.
bool sunk(Stage& stage, const SpriteRecord& body, Vec2 at, double hair = 1e-4) {
  const Bounds box = body.geometry->bounds;
  const Geometry smaller = body.shape == ShapeKind::circle
                               ? *make_circle(body.geometry->radius - hair)
                               : *make_boxes({{"", box.left + hair, box.top + hair, box.rect().width - (2 * hair),
                                               box.rect().height - (2 * hair)}});
  bool found = false;
  stage.world.state.sprites.each([&](const SpriteRecord& solid) {
    if (solid.solid != Solid::yes || &solid == &body || solid.shape == ShapeKind::pixels) return;
    found = found || *overlaps({&smaller, {.offset = at}}, collider_of(stage.world.state.sprites, solid));
  });
  return found;
}

void scatter_solids(Stage& stage, Random& random, Vec2 corner, int count) {
  for (int i = 0; i < count; ++i) {
    const double size = random.between(0.5, 40);
    const std::array shapes{Shape::boxes({{"", 0, 0, size, random.between(0.5, 60)}}), Shape::circle(size / 2),
                            Shape::polygon({{0, 0}, {size, 5}, {-4, random.between(5, 50)}})};
    SpriteRecord& solid =
        stage.sprite(corner.x + random.between(0, 300), corner.y + random.between(0, 300), shapes[random.below(3)]);
    if (random.below(2) == 0) solid.angle = random.between(0, 360);
    if (random.below(4) == 0) solid.scale_x = -1;
    set_solid(solid, Solid::yes);
  }
}

SpriteRecord& random_body(Stage& stage, Random& random, Vec2 corner, Response response) {
  SpriteRecord& body = random.below(2) == 0 ? stage.body(0, 0, response) : stage.ball(0, 0, 6, response);
  body.x = corner.x + random.between(30, 270);
  body.y = corner.y + random.between(30, 270);
  return body;
}

void build_cage(Stage& stage, Vec2 corner) {
  for (const Rect& wall :
       {Rect{0, 0, 300, 0.5}, Rect{0, 300, 300.5, 0.5}, Rect{0, 0, 0.5, 300}, Rect{300, 0, 0.5, 300}}) {
    stage.block({corner.x + wall.x, corner.y + wall.y, wall.width, wall.height});
  }
}

Vec2 random_velocity(Random& random) {
  return direction(random.below(4) == 0 ? 90.0 * random.below(4) : random.between(0, 360)) *
         std::array{0.3, 3.0, 30.0, 700.0}[random.below(4)];
}

}  // namespace

TEST_CASE("a sweep stops where creeping along the way first meets a solid") {
  int stopped = 0;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    Stage stage;
    Random random = Random::seeded(seed);
    scatter_solids(stage, random, {}, 12);
    SpriteRecord& body = random_body(stage, random, {}, Response::stop);
    const Vec2 start = position(body);
    if (sunk(stage, body, start, 0)) continue;
    const Vec2 way = direction(random.between(0, 360));
    set_velocity(body, way * 150);
    stage.step();
    const double gone = length(position(body) - start);
    for (int along = 0; along < gone; along += 2) REQUIRE_FALSE(sunk(stage, body, start + (way * along)));
    REQUIRE_FALSE(sunk(stage, body, position(body)));
    if (near(gone, 150)) continue;
    ++stopped;
    REQUIRE(sunk(stage, body, position(body), -1e-4));
  }
  CHECK(stopped > 20);
}

TEST_CASE("bodies never end inside a solid, nor leave a cage of thin walls") {
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    Stage stage;
    Random random = Random::seeded(seed);
    const Vec2 corner = seed % 2 == 0 ? Vec2{} : Vec2{-1e6, 1e6};
    build_cage(stage, corner);
    scatter_solids(stage, random, corner, 20);
    std::vector<SpriteRecord*> bodies;
    // With many bodies the solids are searched through a tree.
    while (bodies.size() < (seed % 8 < 2 ? 20 : 4)) {
      SpriteRecord& body = random_body(stage, random, corner, static_cast<Response>(1 + random.below(3)));
      if (random.below(2) == 0) body.body->gravity = 0.4;
      if (sunk(stage, body, position(body), 0)) {
        remove_sprite(stage.world, body);
        continue;
      }
      if (seed % 4 < 2) set_solid(body, Solid::yes);
      bodies.push_back(&body);
    }
    for (int i = 0; i < 60; ++i) {
      for (SpriteRecord* body : bodies) {
        if (random.below(8) == 0) set_velocity(*body, random_velocity(random));
      }
      stage.step();
      for (const SpriteRecord* body : bodies) {
        CAPTURE(seed, i, body->slot);
        REQUIRE((Bounds{0, 0, 300, 300.1}.contains(position(*body) - corner) && !sunk(stage, *body, position(*body))));
      }
    }
  }
}

TEST_CASE("a body that starts anywhere among solids is clear after one step") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Stage stage;
    Random random = Random::seeded(seed);
    scatter_solids(stage, random, {}, 80);
    const SpriteRecord& body = random_body(stage, random, {}, Response::slide);
    stage.step();
    REQUIRE_FALSE(sunk(stage, body, position(body)));
  }
}

TEST_CASE("a body in a turned mask's cave never holds a texel, and never gets out") {
  const Texels rock = [](int x, int y) {
    const double from_middle = length({x - 49.5, y - 49.5});
    return (from_middle > 44 && from_middle < 46) ||
           (from_middle < 44 && from_middle > 25 && (x * 7 + y * 13) % 97 == 0);
  };
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Stage stage;
    Random random = Random::seeded(seed);
    SpriteRecord& cave = stage.ground(100, 100, rock);
    cave.origin_x = cave.origin_y = 0.5;
    cave.angle = seed % 2 == 0 ? 0 : random.between(0, 360);
    cave.scale_x = seed % 3 == 0 ? 1 : -1.5;
    const Transform to_world = frame_transform(stage.world.state.sprites, cave);
    SpriteRecord& body = stage.body(0, 0, seed % 4 < 2 ? Response::slide : Response::bounce, seed < 6 ? 0 : 0.3);
    for (int i = 0; i < 100; ++i) {
      if (i % 5 == 0) set_velocity(body, random_velocity(random));
      stage.step();
      CAPTURE(seed, i);
      REQUIRE(length(to_world.unapply(position(body) - Vec2{0, 10}) - Vec2{50, 50}) < 44);
      bool clear = true;
      for (int sample = 0; sample < 11 * 21; ++sample) {
        const Vec2 offset{(sample % 11 - 5) * 0.9999, (std::floor(sample / 11.0) - 10) * 0.9999};
        const Vec2 texel = to_world.unapply(position(body) - Vec2{0, 10} + offset);
        clear = clear && !rock(static_cast<int>(texel.x), static_cast<int>(texel.y));
      }
      REQUIRE(clear);
    }
  }
}

TEST_CASE("an absurd speed between walls ends in bounded work, inside them") {
  Stage stage;
  build_cage(stage, {});
  SpriteRecord& ball = stage.ball(150, 150, 3);
  set_velocity(ball, {1e15, 7e14});
  stage.step(3);
  CHECK(Bounds{0, 0, 300, 300}.contains(position(ball)));
}
