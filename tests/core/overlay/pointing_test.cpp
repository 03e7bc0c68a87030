#include <catch2/catch_test_macros.hpp>

#include "bench.h"
#include "overlay/rows.h"
#include "overlay/scenery.h"
#include "tuning/tuning_convert.h"

using namespace graze;
using namespace graze::core;
using namespace graze::core::overlay;
using namespace graze::testing;

namespace {

const std::vector<Box> boxes{{"body", 0, 0, 40, 60}, {"head", 10, 10, 10, 10}};

/// The box that a drag between two points of the boxes' own space gives, however they are placed.
Box drag(const Transform& place, Vec2 from, Vec2 to) {
  const std::optional<Grip> grip = grip_at(boxes, place, place.apply(from), 4);
  REQUIRE(grip);
  return dragged(boxes[grip->box], *grip, place.unturn(place.apply(to) - place.apply(from)));
}

}  // namespace

TEST_CASE("a box moves by its inside and is resized by its edges, on a turned or flipped sprite too") {
  for (const Transform& place :
       {Transform::of({}, 0, {3, 3}), Transform::of({90, 7}, 0, {-3, 2}), Transform::of({5, 5}, 37, {4, 3})}) {
    CHECK(drag(place, {20, 40}, {23.2, 34.9}) == Box{"body", 3, -5, 40, 60});
    CHECK(drag(place, {15, 15}, {16, 15}) == Box{"head", 11, 10, 10, 10});
    CHECK(drag(place, {40.5, 30}, {45.5, 50}) == Box{"body", 0, 0, 45, 60});
    CHECK(drag(place, {10, 10}, {8, 13}) == Box{"head", 8, 13, 12, 7});
    CHECK(drag(place, {0, 30}, {100, 30}) == Box{"body", 39, 0, 1, 60});
    CHECK(drag(place, {20, 60}, {20, -100}) == Box{"body", 0, 0, 40, 1});
    CHECK_FALSE(grip_at(boxes, place, place.apply(Vec2{43, 30}), 4));
  }
  CHECK_FALSE(grip_at(boxes, Transform::of({}, 0, {0, 1}), {}, 4));
}

TEST_CASE("a box smaller than the pointer's reach can still be moved") {
  CHECK(grip_at(boxes, Transform::of({}, 0, {0.1, 0.1}), {2, 3}, 0.5) == Grip{0, true, true, true, true});
  CHECK(grip_at(std::span(boxes).first(1), Transform::of({}, 0, {0.1, 0.1}), {2, 3}, 8) ==
        Grip{0, true, true, true, true});
}

TEST_CASE("boxes are tuned by frame or by tag, but never for every sprite that has no tag") {
  SmallGame small;
  CHECK(boxes_key(small.world, small.record())->name == small.record().tag);
  REQUIRE(small.hero.set_shape(Shape::boxes(boxes)).ok());
  CHECK_FALSE(boxes_key(small.world, small.record()).ok());
  const Sprite wall = *small.game.spawn({.shape = Shape::boxes(boxes)});
  CHECK(boxes_key(small.world, *Access::record(wall)).ok());
  REQUIRE(small.game.spawn({.shape = Shape::boxes(boxes)}).ok());
  CHECK_FALSE(boxes_key(small.world, *Access::record(wall)).ok());

  const std::vector<std::uint8_t> pixels(8, 255);
  Sheet sheet = *Access::record(*small.game.image(2, 1, pixels))->sheet;
  sheet.name = "hero.json";
  sheet.frames.push_back(sheet.frames[0]);
  const Image image =
      Access::image(Access::engine(small.game), small.world.library.add(seal(sheet), core::Origin::set_up));
  const Sprite boxer = *small.game.spawn({.image = image, .shape = Shape::frame_boxes()});
  REQUIRE(boxer.set_frame(1).ok());
  UndoStack undo;
  TuningEditor editor(small.world, Access::engine(small.game).history.timeline(), undo);
  REQUIRE(editor.set(*boxes_key(small.world, *Access::record(boxer)), boxes).ok());
  CHECK(file_of_tuning(small.world.tuning_parts, editor.present()).image_boxes ==
        std::vector<TunedBoxes>{{"hero.json", 1, boxes}});
  CHECK(Access::record(boxer)->geometry->boxes == boxes);
  REQUIRE(boxer.set_frame(0).ok());
  CHECK_FALSE(Access::record(boxer)->geometry);
}

TEST_CASE("a click picks the frontmost sprite that has a pixel there, through the camera") {
  SmallGame small;
  const std::vector<std::uint8_t> left_half{255, 255, 255, 255, 255, 255, 255, 0};
  const Image image = *small.game.image(2, 1, left_half);
  const Sprite front = *small.game.spawn({.image = image, .x = 50, .y = 50, .scale_x = 8, .scale_y = 8});
  const Sprite back = *small.game.spawn({.image = image, .x = 54, .y = 50, .scale_x = 8, .scale_y = 8});
  REQUIRE(front.set_z(1).ok());
  small.world.state.cameras[0].center = {50, 50};
  small.world.state.cameras[0].zoom = 2;
  const Scenery scenery(small.world, {100, 10, 640, 360}, 1, false);
  const auto at = [&](double x, double y) { return scenery.pick({420 + (4 * (x - 50)), 190 + (4 * (y - 50))}); };
  CHECK(at(48, 50) == Access::record(front));
  CHECK(at(52, 50) == Access::record(back));
  CHECK(at(56, 50) == nullptr);
  CHECK(at(41, 41) == &small.record());
}

TEST_CASE("a slider gives short decimals on its steps, and a field takes only whole, finite numbers") {
  CHECK(snapped(0.30000123, {0, 1}) == 0.3);
  CHECK(snapped(0.72, {0.1, 1, 0.2}) == 0.7);
  CHECK(snapped(1, {0, 1, 0.3}) == 1);
  CHECK(snapped(0.01, {-0.3, 1, 0.1}) == 0);
  CHECK(snapped(5, {2, 2}) == 2);
  CHECK(parse_number(" 0,25 ") == 0.25);
  for (const char* text : {"", "1x", "nan", "1e999", " "}) CHECK_FALSE(parse_number(text));
}
