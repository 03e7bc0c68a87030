// Where sprites are drawn, in what order, and between steps.
#include <catch2/catch_test_macros.hpp>

#include "api/engine.h"
#include "math/random.h"
#include "render/easel.h"

using namespace graze;
using testing::clear;
using testing::Easel;

namespace {

constexpr Color red = 0xff0000;
constexpr Color blue = 0x0000ff;

int disagreements(const Easel& easel, Sprite sprite, Vec2 corner) {
  int count = 0;
  for (int y = 0; y < easel.device.height; ++y) {
    for (int x = 0; x < easel.device.width; ++x) {
      const int coats = sprite.hit_test_point(corner.x + x + 0.5, corner.y + y + 0.5, true) ? 1 : 0;
      count += easel.device.coats[(y * easel.device.width) + x] != coats ? 1 : 0;
    }
  }
  return count;
}

double angle_drawn(const Easel& easel) {
  return std::round(angle_of(easel.device.quads.at(0).across_x, easel.device.quads.at(0).across_y));
}

}  // namespace

TEST_CASE("Every kind of shape is drawn on exactly the pixels that it collides with, far from the origin too") {
  core::Random random = core::Random::seeded(1);
  for (int round = 0; round < 32; ++round) {
    Easel easel(32, 32);
    const Vec2 corner = round % 8 < 4 ? Vec2{} : Vec2{1e6, -1e6};
    easel.game.camera().set_x(corner.x + 16);
    easel.game.camera().set_y(corner.y + 16);
    const Sprite parent = *easel.game.spawn(
        {.x = corner.x + 16, .y = corner.y + 16, .angle = random.between(0, 360), .scale_x = random.between(0.7, 1.5)});
    const std::array<std::optional<Shape>, 4> shapes{std::nullopt, Shape::circle(7),
                                                     Shape::boxes({{"", -6, -3, 5, 9}, {"", 1, 1, 7, 4}}),
                                                     Shape::polygon({{-8, 0}, {-3, -7}, {5, -6}, {9, 2}, {0, 8}})};
    const Sprite sprite = *easel.game.spawn({.image = round % 4 == 0 ? easel.plain(13, 9) : Image{},
                                             .x = random.between(-4, 4),
                                             .angle = random.between(0, 360),
                                             .scale_y = random.between(-1.5, -0.7),
                                             .origin_x = random.unit(),
                                             .parent = parent,
                                             .color = red,
                                             .shape = shapes[round % 4]});
    easel.draw();
    CAPTURE(round);
    CHECK(easel.covered().width > 4);
    CHECK(disagreements(easel, sprite, corner) == 0);
  }
}

TEST_CASE("Sprites that are placed four at a time land where the general path puts them") {
  core::Random random = core::Random::seeded(3);
  Easel quick(64, 64);
  Easel general(64, 64);
  for (Easel* easel : {&quick, &general}) {
    core::Random same = random;
    const Image image = easel->plain(13, 9);
    // A parent that changes nothing sends its children down the general path.
    const Sprite parent = easel == &general ? *easel->game.spawn({}) : Sprite();
    for (int i = 0; i < 203; ++i) {
      const double angle = i % 2 == 0 ? 90.0 * (i - 99) : same.between(-1e6, 1e6);
      easel->game.spawn({.image = image,
                         .x = same.between(20, 44),
                         .y = same.between(20, 44),
                         .angle = angle,
                         .scale_x = same.between(-2, 2),
                         .origin_y = same.unit(),
                         .parent = parent,
                         .alpha = same.unit()});
    }
    easel->draw();
  }
  REQUIRE(quick.device.quads.size() == 203);
  REQUIRE(general.device.quads.size() == 203);
  for (std::size_t i = 0; i < 203; ++i) {
    const auto& a = quick.device.quads[i];
    const auto& b = general.device.quads[i];
    CAPTURE(i);
    CHECK(std::max(std::fabs(a.x - b.x), std::fabs(a.y - b.y)) < 2e-5F);
    const float turned = std::max({std::fabs(a.across_x - b.across_x), std::fabs(a.across_y - b.across_y),
                                   std::fabs(a.down_x - b.down_x), std::fabs(a.down_y - b.down_y)});
    CHECK(turned <= (i % 2 == 0 ? 0 : 1e-6F));
    CHECK(a.color == b.color);
  }
}

TEST_CASE("The kept order equals a plain sort, whatever is spawned, removed, moved in z or restored") {
  Easel easel;
  core::Random random = core::Random::seeded(2);
  core::render::SpriteOrder order;
  std::vector<core::render::Rank> scratch;
  core::Bytes saved = *easel.game.snapshot();
  for (int round = 0; round < 200; ++round) {
    for (std::uint32_t changes = random.below(12); changes > 0; --changes) {
      const std::vector<Sprite> all = easel.game.sprites();
      const std::uint32_t kind = all.empty() ? 0 : random.below(4);
      const double z = random.below(5) - 2.0;
      if (kind < 2) easel.game.spawn({.z = z});
      if (kind == 2) all[random.below(static_cast<std::uint32_t>(all.size()))].remove();
      if (kind == 3) all[random.below(static_cast<std::uint32_t>(all.size()))].set_z(z);
    }
    if (round % 3 == 0) easel.game.step();
    if (round % 50 == 20) saved = *easel.game.snapshot();
    if (round % 50 == 40) REQUIRE(easel.game.restore(saved).ok());

    std::map<std::pair<double, std::uint64_t>, core::Slot> sorted;
    easel.world().state.sprites.each(
        [&](const core::SpriteRecord& sprite) { sorted[{sprite.z, sprite.id}] = sprite.slot; });
    std::vector<core::Slot> expected;
    std::vector<core::Slot> actual;
    for (const auto& entry : sorted) expected.push_back(entry.second);
    for (const auto& rank : order.update(easel.world(), scratch)) actual.push_back(order.slot_of(rank));
    REQUIRE(actual == expected);
  }
}

TEST_CASE("Children inherit visibility, alpha and being fixed, but not tint") {
  Easel easel;
  const Sprite parent = *easel.game.spawn({.x = 10, .alpha = 0.5, .tint = blue, .fixed = true});
  const Sprite child = easel.square(5, 5, 4, red);
  child.set_parent(parent);
  child.set_alpha(0.5);
  easel.game.camera().set_x(500);
  easel.draw();
  CHECK(easel.covered(Color{0xff0000, 64}) == Rect{15, 5, 4, 4});
  parent.set_visible(false);
  easel.draw();
  CHECK(easel.device.quads.empty());
}

TEST_CASE("Between steps, sprites, their children and the camera are shown in passing") {
  Easel easel;
  const Sprite parent = easel.square(8, 8, 2, red);
  easel.square(0, 10, 2, blue).set_parent(parent);
  parent.set_vx(8);
  easel.game.on_step([&] { easel.game.camera().set_y(easel.game.camera().y() + 4); });
  easel.game.step();
  easel.draw(0.25);
  CHECK(easel.covered(red) == Rect{10, 7, 2, 2});
  CHECK(easel.covered(blue) == Rect{10, 17, 2, 2});
  easel.draw(1);
  CHECK(easel.covered(red) == Rect{16, 4, 2, 2});
}

TEST_CASE("A sprite that is wrapped round the view is not smeared across it, but a fast one is shown in passing") {
  Easel easel;
  const Sprite wrapped = easel.square(62, 0, 2, red);
  easel.square(0, 10, 2, blue).set_vx(60);
  easel.game.on_step([&] { wrapped.set_x(1); });
  easel.game.step();
  easel.draw(0.5);
  CHECK(easel.covered(red).x == 1);
  CHECK(easel.covered(blue).x == 30);
}

TEST_CASE("An angle is shown turning the short way, unless spin explains the long one") {
  Easel easel;
  const Sprite sprite = *easel.game.spawn({.image = easel.plain(4, 4), .x = 20, .y = 20, .angle = 350});
  easel.game.on_step([&] { sprite.set_angle(30); });
  easel.game.step();
  easel.draw(0.5);
  CHECK(angle_drawn(easel) == 10);
  sprite.set_spin(240);
  easel.game.step();
  easel.draw(0.5);
  CHECK(angle_drawn(easel) == 150);
}

TEST_CASE("Shaking moves the world but not what is fixed, and can be turned off") {
  Easel easel;
  easel.square(20, 20, 2, red);
  easel.square(40, 20, 2, blue).set_fixed(true);
  easel.game.camera().shake(12, 100);
  easel.game.step();
  easel.draw();
  CHECK(easel.covered(red) != Rect{20, 20, 2, 2});
  CHECK(easel.covered(blue) == Rect{40, 20, 2, 2});
  easel.shakes = false;
  easel.draw();
  CHECK(easel.covered(red) == Rect{20, 20, 2, 2});
}

TEST_CASE("What is out of view, flat or absurdly large makes no quad") {
  Easel easel;
  const Image image = easel.plain(8, 8);
  easel.game.spawn({.image = image, .x = -4, .y = 10});
  easel.game.spawn({.image = image, .x = 10, .y = 10, .scale_x = 0});
  Sprite parent;
  for (int i = 0; i < 30; ++i) parent = *easel.game.spawn({.scale_x = 1e15, .scale_y = 1e15, .parent = parent});
  easel.game.spawn({.image = image, .parent = parent, .shape = Shape::none()});
  easel.draw();
  CHECK(easel.device.quads.empty());
}

TEST_CASE("The view is centred in the canvas, scaled to fit or by a whole number") {
  const auto fitted = [](int width, int height, bool whole) {
    const core::render::Viewport viewport = core::render::fit_viewport({320, 180}, width, height, whole);
    return std::array{viewport.left, viewport.top, viewport.width, viewport.height};
  };
  CHECK(fitted(800, 800, false) == std::array{0, 175, 800, 450});
  CHECK(fitted(800, 800, true) == std::array{80, 220, 640, 360});
  CHECK(fitted(160, 100, true) == std::array{0, 5, 160, 90});
}

TEST_CASE("Hundreds of small images take one batch, and each keeps its own pixels") {
  Easel easel(40, 30);
  easel.device.wants_atlas = true;
  for (std::uint32_t i = 0; i < 300; ++i) {
    const auto side = static_cast<int>(2 + (i % 7 == 0 ? 200 : i % 30));
    const std::uint32_t row = i / 20;
    easel.game.spawn(
        {.image = easel.plain(side, side, i), .x = i % 20 * 2.0, .y = row * 2.0, .origin_x = 0, .origin_y = 0});
  }
  easel.draw();
  CHECK(easel.device.batches == 1);
  CHECK(easel.device.textures.size() > 1);
  for (int i = 0; i < 300; ++i) REQUIRE(easel.at(i % 20 * 2, i / 20 * 2) == Color(i));
}

TEST_CASE("More textures than a batch has units, and more quads than it holds, are all drawn") {
  Easel easel(100, 50);
  std::vector<Image> images;
  for (std::uint32_t i = 0; i < 11; ++i) images.push_back(easel.plain(1, 1, i));
  const auto image_of = [](int i) { return i < 100 ? i % 11 : i % 2; };
  for (int i = 0; i < 5000; ++i) {
    const int row = i / 100;
    easel.game.spawn({.image = images[image_of(i)], .x = (i % 100) + 0.5, .y = row + 0.5});
  }
  easel.draw();
  int wrong = 0;
  for (int i = 0; i < 5000; ++i) wrong += easel.device.pixels[i] != Color(image_of(i)) ? 1 : 0;
  CHECK(wrong == 0);
}

TEST_CASE("Over an opaque background, sprites that add share a batch with the others") {
  Easel easel;
  for (int i = 0; i < 6; ++i) easel.square(i, 0, 4, red).set_blend(i % 2 == 0 ? Blend::normal : Blend::add);
  easel.draw();
  CHECK(easel.device.batches == 6);
  easel.game.set_background(0);
  easel.draw();
  CHECK(easel.device.batches == 1);
}

TEST_CASE("A picture past the device's limit is split, and looks the same, turned or not") {
  for (const bool rotated : {false, true}) {
    std::vector<std::vector<Color>> pictures;
    for (const int limit : {2048, 7}) {
      Easel easel;
      easel.device.max_texture_side = limit;
      core::Frame frame = core::Access::record(easel.coordinates(40, 40))->sheet->frames[0];
      frame = {.picture = frame.picture, .x = 3, .y = 5, .width = 25, .height = 18, .rotated = rotated};
      core::render::DrawList list(easel.device);
      list.begin({48, 0, 0, 64, 48}, clear);
      list.frame(frame, {.offset = {2, 1}}, {});
      list.flush();
      CHECK(easel.covered() == Rect{2, 1, 25, 18});
      CHECK(easel.at(6, 3).rgb() == (rotated ? 0x120900U : 0x070700U));
      pictures.push_back(easel.device.pixels);
    }
    CHECK((pictures[0] == pictures[1]));
  }
}

TEST_CASE("Carving uploads only what changed, a restore undoes it, and old terrain gives its texture up") {
  Easel easel;
  const Sprite ground = *easel.game.spawn({.image = easel.plain(200, 200, red), .origin_x = 0, .origin_y = 0});
  ground.carve(10, 10, 3);
  easel.draw();
  const core::Bytes saved = *easel.game.snapshot();
  ground.carve(30, 30, 3);
  easel.draw();
  CHECK(easel.at(10, 10) == clear);
  CHECK(easel.at(30, 30) == clear);
  CHECK(easel.device.texels_written <= 100);
  easel.draw();
  CHECK(easel.device.texels_written == 0);

  REQUIRE(easel.game.restore(saved).ok());
  easel.draw();
  CHECK(easel.at(10, 10) == clear);
  CHECK(easel.at(30, 30) == red);
  ground.remove();
  easel.game.step(2);
  easel.game.spawn({.image = easel.plain(9, 9)})->carve(0, 0, 2);
  easel.draw();
  CHECK(easel.device.textures.size() == 1);
}
