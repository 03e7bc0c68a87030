// Solid bodies together: stacks on lifts, rows, convoys, crates and piles.
#include <catch2/catch_test_macros.hpp>

#include "sprites/pose.h"
#include "stage.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

namespace {

/// Placed by the middle of its bottom edge.
SpriteRecord& crate(Stage& stage, double x, double y, Vec2 size = {10, 10}, double gravity = 0.25) {
  SpriteRecord& made = stage.sprite(x, y, Shape::boxes({{"", -size.x / 2, -size.y, size.x, size.y}}));
  set_solid(made, Solid::yes);
  set_response(made, Response::slide);
  made.body->gravity = gravity;
  return made;
}

enum class Drive : std::uint8_t { velocity, tween, writes, contact_callback, parent, parents_scale, body, count };

/// Has the lift go that way on every step, or about that.
void drive(Stage& stage, SpriteRecord& lift, Drive how, Vec2 way) {
  const auto write = [&lift, way] { set_position(lift, position(lift) + way); };
  SpriteRecord& parent = stage.sprite(0, 400);
  if (how == Drive::parent || how == Drive::parents_scale) {
    REQUIRE(set_parent(stage.world.sprite_parts, lift, &parent).ok());
    lift.y -= parent.y;
  }
  if (how == Drive::body) set_response(lift, Response::slide);
  const Tween tween{.x = lift.x + (way.x * 30),
                    .y = lift.y + (way.y * 30),
                    .steps = 30,
                    .ease = Ease::in_out,
                    .yoyo = true,
                    .loop = true};
  switch (how) {
    case Drive::tween: REQUIRE(start_tween(stage.world, lift, tween).ok()); break;
    case Drive::writes: stage.on_step(write); break;
    case Drive::contact_callback: stage.on_contact(write); break;
    case Drive::parent: set_velocity(parent, way); break;
    case Drive::parents_scale:
      REQUIRE(start_tween(stage.world, parent, {.scale_y = 1 + (way.y / 10), .steps = 60}).ok());
      break;
    default: set_velocity(lift, way);
  }
}

double energy_of(const SpriteRecord& ball, double floor) {
  const Vec2 velocity = velocity_of(ball) + Vec2{0, ball.body->gravity / 2};
  return ball.body->mass * ((dot(velocity, velocity) / 2) + (ball.body->gravity * (floor - ball.y)));
}

void build_hollow(Stage& stage, Random& random) {
  for (const double side : {-1.0, 1.0}) {
    const Vec2 rim = direction(-random.between(8, 80)) * 600;
    stage.polygon({{0, 0}, {rim.x * side, rim.y}, {rim.x * side, 10}});
    stage.block({(side * 85) - 5, -2000, 10, 2000});
  }
}

}  // namespace

TEST_CASE("a stack stays on its lift, however that is moved") {
  for (const std::uint64_t seed : seeds(84)) {
    Stage stage;
    Random random = Random::seeded(seed);
    const auto how = static_cast<Drive>(seed % static_cast<int>(Drive::count));
    SpriteRecord& lift =
        stage.block({-40, 0, 80, 1.0 + random.below(8)}, random.below(3) == 0 ? Solid::one_way : Solid::yes);
    // Two stacks side by side, spawned in any order. The top of each may be a hero who is not solid.
    std::vector<SpriteRecord*> riders(2 + random.below(10));
    for (std::size_t left = riders.size(); left > 0;) {
      const std::size_t index = random.below(static_cast<std::uint32_t>(riders.size()));
      if (riders[index] != nullptr) continue;
      const Vec2 feet{index % 2 == 0 ? -5.0 : 5.0, -10 * std::floor(static_cast<double>(index) / 2)};
      const bool is_hero = index + 2 >= riders.size() && random.below(2) == 0;
      riders[index] = is_hero ? &stage.hero(feet.x, feet.y) : &crate(stage, feet.x, feet.y);
      --left;
    }
    stage.step(3);
    const Vec2 way{random.below(2) == 0 ? 0 : random.between(-9, 9), random.between(-9, 9)};
    CAPTURE(seed, how, way.x, way.y);
    drive(stage, lift, how, way);
    for (int step = 0; step < 60; ++step) {
      stage.step();
      const Vec2 top = world_transform(stage.world.state.sprites, lift).offset + Vec2{40, 0};
      bool all_on = true;
      for (std::size_t index = 0; index < riders.size(); ++index) {
        const Vec2 feet{index % 2 == 0 ? -5.0 : 5.0, -10 * std::floor(static_cast<double>(index) / 2)};
        const Body& body = *riders[index]->body;
        const Vec2 off = position(*riders[index]) - top - feet;
        if (length(off) < 1e-4 && body.grounded && !body.crushed) continue;
        UNSCOPED_INFO("rider " << index << " is off by " << off.x << ", " << off.y
                               << (body.crushed ? ", crushed" : ""));
        all_on = false;
      }
      CAPTURE(step);
      REQUIRE(all_on);
    }
  }
}

TEST_CASE("a pusher shoves a row of any length, until a wall crushes all of it") {
  for (const int count : {2, 3000}) {
    Stage stage;
    stage.block({-100, 0, 100000, 4});
    stage.block({(count * 10) + 20.0, -20, 0.5, 20});
    stage.block({-12, -20, 10, 20}).vx = 3;
    std::vector<SpriteRecord*> row;
    for (int i = 0; i < count; ++i) row.push_back(&crate(stage, 5 + (10 * i), 0));
    const auto all_are = [&](double shift, bool crushed) {
      return std::ranges::all_of(row, [&, x = shift - 5](const SpriteRecord* box) mutable {
        return position(*box) == Vec2{x += 10, 0} && box->body->crushed == crushed;
      });
    };
    stage.step(7);
    CHECK(all_are(19, false));
    stage.step(2);
    CHECK(all_are(20, true));
  }
}

TEST_CASE("a convoy keeps its speed, and two that fall together never land on each other") {
  for (const Vec2 way : {Vec2{1, 0}, Vec2{-7, 0}, Vec2{0, -2}, Vec2{3, 3}}) {
    Stage stage;
    std::vector<SpriteRecord*> convoy;
    for (const int place : {2, 0, 3, 1}) {
      const Vec2 start = way * (10.0 * place / std::max(std::fabs(way.x), std::fabs(way.y)));
      set_velocity(*convoy.emplace_back(&crate(stage, start.x, start.y, {10, 10}, 0)), way);
    }
    const SpriteRecord& upper = crate(stage, 5000, 0);
    const SpriteRecord& lower = crate(stage, 5000, 10.5);
    stage.step(30);
    CHECK(std::ranges::all_of(convoy, [&](const SpriteRecord* car) { return velocity_of(*car) == way; }));
    CHECK((lower.y - upper.y == 10.5 && !upper.body->grounded));
  }
}

TEST_CASE("two that meet head on stop where their speeds put the meeting") {
  Stage stage;
  SpriteRecord& left = crate(stage, 100, 0, {10, 10}, 0);
  SpriteRecord& right = crate(stage, 114, 0, {10, 10}, 0);
  left.vx = 6;
  right.vx = -2;
  stage.step();
  CHECK((near(left.x, 103) && near(right.x, 113) && left.vx == 0 && right.vx == 0));
}

TEST_CASE("a pusher moves crates by its share of their masses, and a wall stops them all unharmed") {
  for (const Solid pusher : {Solid::no, Solid::yes}) {
    Stage stage;
    stage.block({-100, 0, 400, 4});
    stage.block({100, -50, 1, 50});
    SpriteRecord& hero = stage.hero(0, 0, {.speed = 2});
    set_solid(hero, pusher);
    SpriteRecord& light = crate(stage, 10, 0);
    SpriteRecord& heavy = crate(stage, 20, 0);
    const SpriteRecord& on_top = crate(stage, 20, -10, {6, 6});
    light.pushable = heavy.pushable = true;
    heavy.body->mass = 2;
    stage.hold("ArrowRight");
    stage.step(20);
    const double before = heavy.x;
    stage.step(10);
    CAPTURE(before, hero.x, light.x, heavy.x, on_top.x);
    CHECK((near(heavy.x - before, 10 * 2 / 4.0) && near(hero.x, heavy.x - 20) && near(on_top.x, heavy.x)));
    stage.step(200);
    CHECK((near(heavy.x, 95) && near(hero.x, 75) && hero.vx == 0 && !light.body->crushed && !hero.body->crushed));
  }
}

TEST_CASE("a crate with another on it is pushed up a slope, and stays when it is let go") {
  Stage stage;
  stage.block({-100, 0, 400, 4});
  stage.polygon({{30, 0}, {230, -60}, {230, 0}});
  stage.hero(0, 0, {.speed = 2});
  SpriteRecord& box = crate(stage, 12, 0, {14, 24});
  const SpriteRecord& on_top = crate(stage, 12, -24, {6, 6});
  box.pushable = true;
  stage.hold("ArrowRight");
  stage.step(120);
  stage.hold("ArrowRight", false);
  stage.step(20);
  const Vec2 left_at = position(box);
  stage.step(20);
  CAPTURE(box.x, box.y, on_top.x, on_top.y);
  CHECK((box.x > 100 && position(box) == left_at && near(on_top.x, box.x) && near(on_top.y, box.y - 24)));
}

TEST_CASE("whatever comes to rest in a hollow stays there, and stays grounded") {
  for (const std::uint64_t seed : seeds(40)) {
    Stage stage;
    Random random = Random::seeded(seed);
    build_hollow(stage, random);
    std::vector<SpriteRecord*> pile;
    const Response response = seed % 2 == 0 ? Response::bounce : Response::slide;
    const std::uint32_t count = seed % 4 < 2 ? 1 : 2 + random.below(10);
    while (pile.size() < count) {
      const Vec2 place{random.between(-3, 3), -60 - (14.0 * static_cast<double>(pile.size()))};
      SpriteRecord& body = *pile.emplace_back(random.below(3) == 0 ? &crate(stage, place.x, place.y + 4, {8, 8})
                                                                   : &stage.ball(place.x, place.y, 4));
      set_response(body, response);
      set_solid(body, Solid::yes);
      body.body->gravity = 0.3;
      body.body->restitution = 0.3 * random.below(3);
    }
    // Nothing else slows a walker.
    stage.on_step([&] {
      for (SpriteRecord* body : pile) body->vx *= response == Response::slide ? 0.95 : 1;
    });
    stage.step(1000);
    std::vector<Vec2> places;
    for (const SpriteRecord* body : pile) places.push_back(position(*body));
    double moved = 0;
    int ungrounded = 0;
    for (int step = 0; step < 30; ++step) {
      stage.step();
      for (std::size_t i = 0; i < pile.size(); ++i) {
        moved = std::max(moved, length(position(*pile[i]) - places[i]));
        ungrounded += pile[i]->body->grounded ? 0 : 1;
      }
    }
    CAPTURE(seed, count, moved, ungrounded);
    CHECK((moved < 0.01 && ungrounded == 0));
  }
}

TEST_CASE("a ball settles on a lift that moves steadily") {
  for (const Vec2 way : {Vec2{0, -2}, Vec2{0, -0.3}, Vec2{0, 1.5}, Vec2{0.01, -6}}) {
    for (const double restitution : {0.0, 0.6, 0.9}) {
      Stage stage;
      SpriteRecord& lift = stage.block({-500, 10, 1000, 4});
      SpriteRecord& ball = stage.ball(0, 0, 4);
      set_velocity(lift, way);
      ball.body->gravity = 0.2;
      ball.body->restitution = restitution;
      stage.step(1500);
      bool lies = true;
      for (int step = 0; step < 40; ++step) {
        stage.step();
        lies = lies && near(ball.y, lift.y - 4) && ball.body->grounded;
      }
      CAPTURE(way.y, restitution);
      CHECK(lies);
    }
  }
}

TEST_CASE("balls with a restitution of 1 keep their energy over 20,000 steps") {
  for (const std::uint64_t seed : seeds(6)) {
    Stage stage;
    Random random = Random::seeded(seed);
    build_hollow(stage, random);
    if (seed % 3 == 0) set_solid(stage.sprite(0, -50, Shape::circle(12)), Solid::yes);
    std::vector<SpriteRecord*> balls;
    const double gravity = random.between(0.05, 0.5);
    for (int i = 0; i < (seed % 2 == 0 ? 1 : 4); ++i) {
      SpriteRecord& ball = *balls.emplace_back(&stage.ball(random.between(-9, 9), -100 - (20 * i), 4));
      if (seed % 4 != 0) set_solid(ball, Solid::yes);
      ball.vx = random.between(-2, 2);
      ball.body->gravity = gravity;
      ball.body->mass = 1 + i;
    }
    const auto total = [&] {
      double sum = 0;
      for (const SpriteRecord* ball : balls) sum += energy_of(*ball, 0);
      return sum;
    };
    const double before = total();
    stage.step(20000);
    CAPTURE(seed, total() / before);
    CHECK(near(total() / before, 1, 0.01));
  }
}
