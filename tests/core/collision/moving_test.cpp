#include <catch2/catch_test_macros.hpp>

#include "reference.h"

using namespace graze;
using namespace graze::core;
using namespace graze::core::test;

TEST_CASE("a ray stops where it first enters a shape") {
  int hits = 0;
  for (int seed = 0; seed < 1000; ++seed) {
    CAPTURE(seed);
    Random random = Random::seeded(seed);
    const Geometry geometry = seed % 2 == 0 ? random_mask(random) : random_outline(random);
    const Vec2 place = random_place(random);
    const Collider shape = any_pose(random, geometry, place);
    const Vec2 from = place + Vec2{random.between(-80, 80), random.between(-80, 80)};
    const Vec2 to = place + Vec2{random.between(-30, 30), random.between(-30, 30)};
    const std::optional<RayHit> hit = raycast(shape, from, to);
    REQUIRE(contains(shape, from) == reference_holds(shape, from));
    REQUIRE((hit ? hit->fraction : 2) <= reference_ray(shape, from, to, 1000));
    if (!hit) continue;
    ++hits;
    REQUIRE(reference_holds(shape, from + ((to - from) * (hit->fraction + 1e-8))));
    REQUIRE(dot(hit->normal, to - from) < 0);
    REQUIRE(std::fabs(length(hit->normal) - 1) < 1e-12);
  }
  CHECK(hits > 200);
}

TEST_CASE("a ray reports the surface that it hit") {
  const Geometry wall = solid_mask(10, 40);
  const auto flat = raycast(at(wall, {60, 0}, 0, {-1, 1}), {0, 20}, {100, 20});
  REQUIRE(flat);
  CHECK((flat->fraction == 0.5 && flat->normal == Vec2{-1, 0}));
  CHECK_FALSE(raycast(at(wall, {50, 0}), {0, 40}, {100, 40}));
  CHECK(raycast(at(wall, {50, 0}), {0, 0}, {100, 0}));

  const Geometry slope = mask_of(40, 40, [](int x, int y) { return x + y >= 40; });
  CHECK(dot(raycast(at(slope, {}), {20.5, -5}, {20.5, 50})->normal, direction(225)) > 0.99);

  const Geometry boxes = *make_boxes({{"far", 30, 0, 5, 5}, {"near", 10, 0, 5, 5}});
  CHECK(raycast(at(boxes, {}), {0, 2}, {50, 2})->box == 1);
  CHECK(raycast(at(boxes, {}), {31, 2}, {31, 2})->fraction == 0);
}

TEST_CASE("no ray slips between texels that share only a corner") {
  const Geometry line = mask_of(20, 20, [](int x, int y) { return x == y; });
  for (double step = 1; step < 19; ++step) CHECK(raycast(at(line, {}), {step - 5, step + 5}, {step + 5, step - 5}));
}

TEST_CASE("a 2 px bullet at 200 px a step hits a 1 px line of a mask") {
  const Geometry upright = mask_of(300, 300, [](int x, int) { return x == 150; });
  const Geometry diagonal = mask_of(300, 300, [](int x, int y) { return x == y; });
  const std::array bullets{solid_mask(2, 2), box_of(0, 0, 2, 2), *make_circle(1)};
  Random random = Random::seeded(2);
  for (int round = 0; round < 600; ++round) {
    CAPTURE(round);
    const bool slanted = round % 2 == 0;
    const Vec2 travel = direction((slanted ? -45 : 0) + (round % 5 == 0 ? 0 : random.between(-60, 60))) * 200;
    const double share = random.between(0.1, 0.9);
    const Vec2 arrival = Vec2{150.5, 150 + random.unit()} + (travel * (1 - share));
    const Collider line = at(slanted ? diagonal : upright, {});
    const Collider bullet = centered(bullets[round % 3], arrival);
    REQUIRE_FALSE(*overlaps(line, bullet));
    const double fraction = *first_overlap(line, {}, bullet, travel);
    REQUIRE(std::fabs(fraction - share) < 0.03);
    REQUIRE(*overlaps(line, on_the_way(bullet, travel, fraction)));
  }
}

TEST_CASE("a sweep finds an overlap no later than small steps do") {
  int hits = 0;
  for (int seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random = Random::seeded(seed);
    const bool pixels = seed % 3 == 0;
    const Geometry first = pixels ? disc_mask(5 + (seed % 40)) : random_outline(random);
    const Geometry second = random_outline(random);
    const Vec2 place = random_place(random);
    const Vec2 travel_a{random.between(-40, 40), random.between(-40, 40)};
    const Vec2 travel_b = direction(random.between(0, 360)) * 250;
    const Collider a = any_pose(random, first, place);
    const Collider b = any_pose(random, second, place + (travel_b * 0.4) + Vec2{30, 0});
    const auto area_at = [&](double fraction) {
      return overlap_region(on_the_way(a, travel_a, fraction), on_the_way(b, travel_b, fraction))->area;
    };
    const double fraction = *first_overlap(a, travel_a, b, travel_b);
    // Pixels that two outlines share in passing come and go within less than the half pixel that a sweep steps by.
    for (double step = 0; step < (fraction < 0 ? 1 : fraction - 0.002); step += 0.005) {
      REQUIRE(area_at(step) <= (pixels ? 3 : 0));
    }
    if (fraction < 0) continue;
    ++hits;
    REQUIRE(area_at(fraction) > 0);
  }
  CHECK(hits > 100);
  CHECK(hits < 280);
}

TEST_CASE("a box that slides along another does not meet it") {
  const Geometry box = box_of(0, 0, 10, 10);
  CHECK(*first_overlap(at(box, {}), {}, at(box, {100, -10}), {200, 0}) < 0);
  CHECK(std::fabs(*first_overlap(at(box, {}), {}, at(box, {100, -9}), {200, 0}) - 0.45) < 1e-9);
}

TEST_CASE("an absurd travel is swept in bounded time") {
  const Geometry wall = solid_mask(1, 50);
  const Geometry bullet = box_of(0, 0, 2, 2);
  CHECK(std::fabs(*first_overlap(at(wall, {}), {}, at(bullet, {1e12, 20}), {2e12, 0}) - 0.5) < 1e-9);
  CHECK(*first_overlap(at(wall, {}), {}, at(bullet, {1e12, 51}), {2e12, 0}) < 0);
}
