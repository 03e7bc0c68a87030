#include <catch2/catch_test_macros.hpp>

#include "reference.h"

using namespace graze;
using namespace graze::core;
using namespace graze::core::test;

namespace {

/// Every question about the pair agrees with the rule, and with the others.
bool check_pixels(const Collider& a, const Collider& b, double tolerance) {
  const Verdict verdict = reference_pixels(a, b, tolerance);
  const Region region = *overlap_region(a, b);
  REQUIRE(region.area >= verdict.surely.area);
  REQUIRE(region.area <= verdict.possibly.area);
  if (verdict.surely.area > 0) REQUIRE(encloses(region.bounds, verdict.surely.bounds));
  if (region.area > 0) REQUIRE(encloses(verdict.possibly.bounds, region.bounds));

  const Region swapped = *overlap_region(b, a);
  REQUIRE((swapped.area == region.area && swapped.bounds == region.bounds));
  REQUIRE(*overlaps(a, b) == (region.area > 0));
  REQUIRE(*overlaps(b, a) == (region.area > 0));

  std::vector<PixelRun> runs;
  REQUIRE(overlap_pixels(a, b, {-1e9, -1e9, 1e9, 1e9}, runs).ok());
  double listed = 0;
  for (const PixelRun& run : runs) listed += encloses(region.bounds, {run.x, run.y, run.length, 1}) ? run.length : 1e9;
  REQUIRE(listed == region.area);
  return region.area > 0;
}

void check_random_pairs(decltype(exact_pose) pose, decltype(random_mask) other_shape, double tolerance) {
  constexpr int rounds = 600;
  int hits = 0;
  for (int seed = 0; seed < rounds; ++seed) {
    CAPTURE(seed);
    Random random = Random::seeded(seed);
    const Geometry first = random_mask(random);
    const Geometry second = other_shape(random);
    const Vec2 place = random_place(random);
    const Collider a = pose(random, first, place);
    hits += check_pixels(a, pose(random, second, place), tolerance) ? 1 : 0;
  }
  CHECK(hits > rounds / 5);
  CHECK(hits < rounds * 9 / 10);
}

}  // namespace

TEST_CASE("unscaled masks at quarter turns follow the pixel rule with no rounding") {
  check_random_pairs(exact_pose, random_mask, 0);
}

TEST_CASE("boxes, circles and polygons cover the pixels whose centres they hold") {
  check_random_pairs(exact_pose, random_outline, 0);
}

TEST_CASE("masks under any transform follow the pixel rule") {
  // Far stricter than the 1/256 texel that the rule allows.
  check_random_pairs(any_pose, random_mask, 3e-5);
  check_random_pairs(any_pose, random_outline, 3e-5);
}

TEST_CASE("small masks that barely touch follow the pixel rule") {
  Random random = Random::seeded(3);
  int hits = 0;
  for (int round = 0; round < 1500; ++round) {
    const auto blob = [&] {
      const int size = 3 + static_cast<int>(random.below(30));
      const Geometry disc = disc_mask(size);
      const std::uint32_t gaps = random.below(3) * 20;
      return mask_of(size, size, [&](int x, int y) { return disc.mask.at(x, y) && random.below(100) >= gaps; });
    };
    const Geometry first = blob();
    const Geometry second = blob();
    const double distance = first.mask.radius() + second.mask.radius() - random.between(0, 4);
    const Vec2 place{random.unit(), random.unit()};
    const Collider a = centered(first, place, random.between(0, 360));
    const Vec2 beside = place + (direction(random.between(0, 360)) * distance);
    hits += check_pixels(a, centered(second, beside, random.between(0, 360)), 3e-5) ? 1 : 0;
  }
  CHECK(hits > 300);
  CHECK(hits < 1200);
}

TEST_CASE("a mask squashed to a sliver covers only the pixels that it runs through") {
  const Geometry block = solid_mask(60, 60);
  for (const double thickness : {0x1p-8, 0x1p-22, 0x1p-24, 0x1p-60}) {
    const Collider sliver{&block, {{1, 1}, {0, thickness}, {0, 0}}};
    CHECK(overlap_region(sliver, at(block, {}))->area == 60);
  }
}

TEST_CASE("a contact with a mask names each box that covers one of its pixels") {
  Random random = Random::seeded(5);
  for (int round = 0; round < 200; ++round) {
    const Geometry mask = random_mask(random);
    const Geometry outline = random_outline(random);
    const Collider a = exact_pose(random, mask, {});
    const Collider b = exact_pose(random, outline, {});
    std::vector<BoxPair> found;
    REQUIRE(overlap_boxes(a, b, found).ok());
    std::size_t next = 0;
    for (std::uint16_t box = 0; box < static_cast<std::uint16_t>(outline.boxes.size()); ++box) {
      if (reference_pixels(a, b, 0, {.b = box}).surely.area == 0) continue;
      REQUIRE(next < found.size());
      REQUIRE((found[next].a == BoxPair::whole && found[next].b == box));
      ++next;
    }
    REQUIRE(next == found.size());
  }
}

TEST_CASE("a sample on a texel's edge belongs to the texel after it, at whole scales too") {
  const Geometry stripes = mask_of(40, 1, [](int x, int) { return x % 2 == 1; });
  const Geometry pixel = solid_mask(1, 1);
  for (const double scale : {1, 3, 5, 7, 100}) {
    for (int texel = 0; texel < 40; ++texel) {
      CHECK(*overlaps(at(stripes, {0.5, 0}, 0, {scale, 1}), at(pixel, {texel * scale, 0})) == (texel % 2 == 1));
    }
  }
}

TEST_CASE("a bar turned about its end collides where it is drawn") {
  const Geometry bar = solid_mask(100, 4);
  const Geometry dot = solid_mask(2, 2);
  CHECK(overlap_region(at(bar, {10, 10}, 90), at(dot, {7, 105}))->bounds == Rect{7, 105, 2, 2});
  CHECK_FALSE(*overlaps(at(bar, {10, 10}, 90), at(dot, {105, 11})));
  CHECK_FALSE(*overlaps(at(bar, {10, 10}, 90), at(dot, {7, -20})));
}

TEST_CASE("the alpha threshold is inclusive, and at 0 the untrimmed frame counts") {
  Canvas canvas(3, 2, [](int x, int) { return x == 1; });
  canvas.frame.trim_x = 4;
  canvas.frame.full_width = 9;
  CHECK(Mask(canvas.frame, 128).bounds() == Bounds{5, 0, 6, 2});
  CHECK(Mask(canvas.frame, 127).bounds() == Bounds{4, 0, 7, 2});
  CHECK(Mask(canvas.frame, 0).bounds() == Bounds{0, 0, 9, 2});
  CHECK_FALSE(Mask(canvas.frame, 129).bounds().has_area());
}

TEST_CASE("a mask holds its picture's bits, and after carving equals one made afresh") {
  Random random = Random::seeded(8);
  Canvas canvas(130, 40, [](int, int y) { return y > 20; });
  Geometry carved = make_mask(canvas.frame, 128);
  for (int round = 0; round < 100; ++round) {
    const Vec2 corner{random.between(-60, 130), random.between(-20, 40)};
    const Bounds area = Bounds::of(Rect{corner.x, corner.y, random.between(0, 150), random.between(0, 40)});
    const bool fill = random.below(4) == 0;
    for (int texel = 0; texel < 130 * 40; ++texel) {
      const int row = texel / 130;
      if (area.contains({(texel % 130) + 0.5, row + 0.5})) canvas.set(texel % 130, row, fill);
    }
    refresh_mask(carved, canvas.frame, 128, area);
    const Geometry fresh = make_mask(canvas.frame, 128);
    REQUIRE(carved.mask.grid().bytes == fresh.mask.grid().bytes);
    REQUIRE(carved.bounds == fresh.bounds);
    REQUIRE(carved.mask.radius() == fresh.mask.radius());
    for (int x = 0; x < 130; ++x)
      REQUIRE(carved.mask.at(x, round % 40) == (canvas.frame.pixel(x, round % 40)[3] >= 128));
  }
}

TEST_CASE("listed pixels stay within their window") {
  const Geometry block = solid_mask(300, 300);
  std::vector<PixelRun> runs;
  REQUIRE(overlap_pixels(at(block, {}), at(block, {5, 5}), {0, 10, 200, 12}, runs).ok());
  double area = 0;
  for (const PixelRun& run : runs) {
    CHECK(encloses({5, 10, 195, 2}, {run.x, run.y, run.length, 1}));
    area += run.length;
  }
  CHECK(area == 390);
}
