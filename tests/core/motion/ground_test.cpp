#include <catch2/catch_test_macros.hpp>

#include "stage.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

namespace {

/// Flat at y = 64, up to y = 32 between x = 48 and 80, and down again between 112 and 144.
void build_hill(Stage& stage, int kind) {
  if (kind == 0) {
    stage.tiles({"", "", "    /##\\", "   /####\\", "##############"});
  } else if (kind == 1) {
    stage.ground(224, 80, [](int x, int y) { return y >= std::clamp(std::abs(x - 96) + 16, 32, 64); });
  } else {
    stage.block({0, 64, 224, 16});
    stage.polygon({{48, 64}, {80, 32}, {112, 32}, {144, 64}}, kind == 2 ? Solid::yes : Solid::one_way);
  }
}

}  // namespace

TEST_CASE("a hill is crossed both ways at full speed, without leaving the ground") {
  for (const int kind : {0, 1, 2, 3}) {
    for (const double speed : {0.3, 1.5, 2.5, 9.0, -2.5}) {
      CAPTURE(kind, speed);
      Stage stage;
      build_hill(stage, kind);
      SpriteRecord& walker = stage.body(speed > 0 ? 20 : 180, 64, Response::slide, 0.23);
      stage.step();
      walker.vx = speed;
      double top = 64;
      for (int i = 0; i < 160 / std::fabs(speed); ++i) {
        const double before = walker.x;
        stage.step();
        CAPTURE(before, walker.y);
        REQUIRE((walker.body->grounded && near(walker.x - before, speed)));
        top = std::min(top, walker.y);
      }
      CHECK((near(top, 32) && near(walker.y, 64)));
    }
  }
}

TEST_CASE("turned boxes and masks are slopes too, for round bodies as well") {
  for (const double angle : {-40.0, -17.0, 8.0, 33.0}) {
    for (const int kind : {0, 1, 2, 3}) {
      CAPTURE(angle, kind);
      Stage stage;
      SpriteRecord& slope =
          kind < 2 ? stage.block({0, 0, 400, 8}) : stage.ground(400, 8, [](int, int) { return true; });
      slope.angle = angle;
      SpriteRecord& walker = kind % 2 == 0 ? stage.body(40, -60) : stage.ball(40, -60, 6, Response::slide);
      walker.body->gravity = 0.5;
      stage.step(30);
      const Vec2 rest = position(walker);
      stage.step(50);
      CHECK((rest.x == 40 && position(walker) == rest));
      walker.vx = 2;
      for (int i = 0; i < 100; ++i) {
        stage.step();
        REQUIRE(walker.body->grounded);
      }
      CHECK(near(walker.x, 240));
    }
  }
}

TEST_CASE("a steep slope is a wall from below and a slide from above") {
  Stage stage;
  stage.block({-100, 0, 300, 8});
  stage.polygon({{20, 0}, {60, -100}, {60, 0}});
  const SpriteRecord& hero = stage.hero(0, 0);
  const SpriteRecord& dropped = stage.body(45, -120, Response::slide, 0.3);
  stage.hold("ArrowRight");
  stage.step(45);
  CHECK((near(hero.x, 15) && near(hero.y, 0) && hero.body->grounded));
  CHECK((dropped.x < 15 && dropped.y == 0));
}

TEST_CASE("a platformer wedged between steep slopes can jump out") {
  Stage stage;
  stage.polygon({{0, 0}, {-30, -100}, {-30, 0}});
  stage.polygon({{0, 0}, {30, -100}, {30, 0}});
  const SpriteRecord& hero = stage.hero(3, -70);
  stage.step(60);
  const double rest = hero.y;
  stage.hold("Space");
  stage.step(15);
  CHECK(hero.y < rest - 40);
}

TEST_CASE("a platform carries its rider, however it is moved") {
  for (const int way : {0, 1, 2, 3}) {
    for (const Vec2 velocity : {Vec2{1.3, 0}, Vec2{-2, -3.1}, Vec2{0.7, 9}, Vec2{90, -70}}) {
      CAPTURE(way, velocity.x);
      Stage stage;
      SpriteRecord& platform = stage.block({0, 0, 48, 8}, way % 2 == 0 ? Solid::yes : Solid::one_way);
      SpriteRecord& parent = stage.sprite();
      REQUIRE(set_parent(stage.world.sprite_parts, platform, &parent).ok());
      const SpriteRecord& hero = stage.hero(24, 0);
      stage.step();
      if (way < 2) set_velocity(way == 0 ? platform : parent, velocity);
      if (way == 2) REQUIRE(start_tween(stage.world, platform, {velocity.x * 30, velocity.y * 30}).ok());
      if (way == 3) {
        stage.on_step([&] {
          platform.x += velocity.x;
          platform.y += velocity.y;
        });
      }
      for (int i = 1; i <= 30; ++i) {
        stage.step();
        REQUIRE((near(hero.x, 24 + (velocity.x * i)) && near(hero.y, velocity.y * i) && hero.body->grounded));
      }
    }
  }
}

TEST_CASE("a tilting platform keeps its rider") {
  Stage stage;
  SpriteRecord& plank = stage.block({0, 0, 100, 4}, Solid::one_way);
  const SpriteRecord& hero = stage.hero(60, 0);
  stage.step();
  for (int i = 0; i < 90; ++i) {
    plank.spin = i < 30 ? -1 : 1;
    stage.step();
    REQUIRE(hero.body->grounded);
  }
  CHECK(near(length(position(hero)), 60, 6));
}

TEST_CASE("a solid body carries what stands on it, whichever was spawned first") {
  Stage stage;
  stage.block({-500, 0, 1000, 8});
  SpriteRecord& top = stage.body(0, -20, Response::slide, 0.5);
  SpriteRecord& cart = stage.body(0, 0, Response::slide, 0.5);
  set_solid(top, Solid::yes);
  set_solid(cart, Solid::yes);
  stage.step();
  cart.vx = 3;
  stage.step(20);
  CHECK((position(cart) == Vec2{60, 0} && position(top) == Vec2{60, -20}));
}

TEST_CASE("a moving solid pushes at any speed, and a rising platform catches") {
  Stage stage;
  stage.block({-100, -50, 2, 100}).vx = 300;
  stage.block({1000, 50, 100, 2}, Solid::one_way).vy = -80;
  const SpriteRecord& pushed = stage.body(0, 0);
  const SpriteRecord& caught = stage.body(1050, 0, Response::slide, 0.5);
  stage.step();
  CHECK((position(pushed) == Vec2{207, 0} && touched(pushed, {1, 0})));
  CHECK((position(caught) == Vec2{1050, -30} && caught.body->grounded));
}

TEST_CASE("a crushed body feels both sides, and is not pressed through the wall") {
  Stage stage;
  stage.block({10, -500, 2, 1000});
  stage.block({-45, -60, 40, 100}).vx = 2;
  const SpriteRecord& body = stage.body(0, 0);
  stage.step(3);
  CHECK((touched(body, {1, 0}) && touched(body, {-1, 0}) && body.x <= 5));
}

TEST_CASE("a bouncing body under gravity comes to rest, and never gains height") {
  for (const double restitution : {0.0, 0.5, 0.9, 1.0}) {
    CAPTURE(restitution);
    Stage stage;
    stage.block({-5000, 100, 10000, 8});
    SpriteRecord& ball = stage.ball(0, 0, 4);
    ball.body->gravity = 0.37;
    ball.body->restitution = restitution;
    ball.vx = 1;
    double late_top = 96;
    for (int i = 0; i < 900; ++i) {
      stage.step();
      REQUIRE(ball.y > -0.1);
      if (i > 800) late_top = std::min(late_top, ball.y);
    }
    CHECK((restitution == 1 ? late_top < 2 : late_top == 96 && velocity_of(ball) == Vec2{} && ball.body->grounded));
  }
}

TEST_CASE("a ball rebounds off a corner, a mask's slant and a moving bat by their normals") {
  Stage stage;
  stage.ground(100, 100, [](int x, int y) { return x + y >= 100; });
  stage.block({203, 54, 50, 50});
  stage.block({400, 0, 4, 100}).vx = 3;
  SpriteRecord& off_mask = stage.ball(50, 0, 3);
  SpriteRecord& off_corner = stage.ball(200, 0, 5);
  const SpriteRecord& batted = stage.ball(420, 50, 3);
  off_mask.vy = off_corner.vy = 4;
  stage.step(15);
  CHECK((near(off_mask.vx, -4, 0.1) && near(off_mask.vy, 0, 0.6)));
  CHECK((near(off_corner.vx, -3.84) && near(off_corner.vy, -1.12)));
  CHECK(velocity_of(batted) == Vec2{6, 0});
}

TEST_CASE("two sprites rebound by their masses, as solids or from a contact") {
  for (const bool solid : {true, false}) {
    Stage stage;
    SpriteRecord& light = stage.ball(0, 0, 5, solid ? Response::bounce : Response::cross);
    SpriteRecord& heavy = stage.ball(21, 0, 5, light.response);
    for (SpriteRecord* ball : {&light, &heavy}) set_solid(*ball, solid ? Solid::yes : Solid::no);
    body_of(heavy).mass = 3;
    light.vx = 4;
    stage.step(3);
    if (!solid) {
      REQUIRE(bounce_contact(stage.world.contact_parts, stage.world.sprite_parts, 0).ok());
      CHECK((near(light.x, 11.25) && near(heavy.x, 21.25)));
    }
    CHECK((near(light.vx, -2) && near(heavy.vx, 2)));
  }
}

TEST_CASE("a contact's bounce cannot move a solid that crosses others") {
  Stage stage;
  const SpriteRecord& wall = stage.block({10, -50, 20, 100});
  SpriteRecord& ball = stage.ball(0, 0, 5, Response::cross);
  body_of(ball).restitution = 0.5;
  ball.vx = 8;
  stage.step();
  REQUIRE(bounce_contact(stage.world.contact_parts, stage.world.sprite_parts, 0).ok());
  CHECK((near(ball.x, 5) && ball.vx == -4 && wall.x == 10 && wall.vx == 0));
}
