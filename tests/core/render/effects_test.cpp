// The pen, text and particles.
#include <catch2/catch_test_macros.hpp>

#include "api/drawing.h"
#include "render/easel.h"

using namespace graze;
using testing::clear;
using testing::Easel;

namespace {

constexpr Color red = 0xff0000;
constexpr Color blue = 0x0000ff;

// Glyph n is a block of 4 by 6 whose red starts at 4n.
Image block_font(Easel& easel) {
  return *easel.game.font(easel.coordinates(20, 6),
                          {.frame_width = 4, .frame_height = 6, .characters = "ab ?한", .monospace = true});
}

// The glyphs of each line, as digits, with a dot for an empty cell.
std::string read_glyphs(const Easel& easel, int columns, int rows) {
  std::string text;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Color color = easel.at(column * 4, row * 6);
      text += color == clear ? '.' : static_cast<char>('0' + (color.red / 4));
    }
    text += '|';
  }
  return text;
}

}  // namespace

TEST_CASE("The pen fills and outlines, and draws no pixel twice") {
  Easel easel;
  easel.game.on_draw([](Pen& pen) {
    pen.rect({12, 10, -10, -8}, {.color = red, .thickness = 2});
    pen.circle({30, 10}, 6, {.color = blue, .thickness = 2});
    pen.line({-1e9, 30}, {20, 30}, {.color = 0x00ff00});
    pen.rect({50, 40, 1e12, 1e12}, {.color = 0xffff00});
  });
  easel.draw();
  CHECK(easel.covered(red) == Rect{2, 2, 10, 8});
  CHECK(easel.at(3, 3) == red);
  CHECK(easel.at(4, 4) == clear);
  CHECK(easel.covered(blue) == Rect{24, 4, 12, 12});
  CHECK(easel.at(30, 10) == clear);
  CHECK(easel.covered(Color{0x00ff00}) == Rect{0, 30, 20, 1});
  CHECK(easel.covered(Color{0xffff00}) == Rect{50, 40, 14, 8});
  CHECK(*std::max_element(easel.device.coats.begin(), easel.device.coats.end()) == 1);
}

TEST_CASE("The pen is in front of everything unless it is given a z") {
  Easel easel;
  easel.square(0, 0, 10, red, 5);
  easel.game.on_draw([](Pen& pen) {
    pen.rect({0, 0, 1, 1}, {.color = blue});
    pen.rect({0, 0, 2, 1}, {.color = 0x00ff00, .z = 5});
    pen.rect({0, 0, 3, 1}, {.color = blue, .z = 4});
  });
  easel.draw();
  CHECK(easel.at(0, 0) == blue);
  CHECK(easel.at(1, 0) == Color{0x00ff00});
  CHECK(easel.at(2, 0) == red);
}

TEST_CASE("The pen refuses bad numbers, and use outside a draw callback") {
  Easel easel;
  Pen kept;
  easel.game.on_draw([&](Pen& pen) {
    kept = pen;
    CHECK(pen.circle({}, -1).message().starts_with("radius"));
    CHECK(pen.rect({0, NAN, 1, 1}).message().starts_with("y"));
    CHECK(pen.image(easel.plain(1, 1), 1, {}).message().starts_with("frame"));
    CHECK(pen.text("a", {}, {.size = 0}).message().starts_with("size"));
    CHECK(easel.game.step().code() == ErrorCode::bad_state);
  });
  easel.draw();
  CHECK(easel.device.quads.empty());
  CHECK(kept.line({}, {1, 1}).code() == ErrorCode::bad_state);
}

TEST_CASE("An error that a draw callback drops fails the frame") {
  Easel easel;
  easel.game.on_draw([](Pen& pen) { pen.circle({}, -1); });
  CHECK(core::run_draw_callbacks(core::Access::engine(easel.game)).code() == ErrorCode::invalid_argument);
  CHECK(easel.game.step().ok());
}

TEST_CASE("A text sprite is placed by its origin, and the pen's text by its top and alignment") {
  Easel easel;
  easel.game.spawn({.x = 20, .y = 10, .color = red, .text = "abcd", .text_style = TextStyle{.size = 8}});
  easel.game.on_draw([](Pen& pen) { pen.text("ab", {40, 30}, {.size = 8, .align = Align::right}, {.color = blue}); });
  easel.draw();
  CHECK(easel.covered(red) == Rect{12, 6, 16, 8});
  CHECK(easel.covered(blue) == Rect{32, 30, 8, 8});
}

TEST_CASE("Text is painted once for each scale, only when in view, and again when fonts change") {
  Easel easel;
  const Sprite label = *easel.game.spawn({.x = 20, .y = 10, .spin = 7, .text = "turning"});
  easel.game.spawn({.x = 2000, .text = "far away"});
  easel.draw();
  CHECK(easel.device.labels_painted == 1);
  easel.game.step();
  label.set_alpha(0.5);
  easel.draw();
  CHECK(easel.device.labels_painted == 0);
  easel.draw(1, 2);
  CHECK(easel.device.labels_painted == 1);
  easel.renderer->forget_text();
  CHECK(easel.device.textures.empty());
  easel.draw();
  CHECK(easel.device.labels_painted == 1);
}

TEST_CASE("A zoom repaints only a few labels in a frame, and the rest soon after") {
  Easel easel;
  for (int i = 0; i < 20; ++i) easel.game.spawn({.x = 20, .y = 10, .text = std::to_string(i)});
  CHECK(easel.draw());
  CHECK_FALSE(easel.draw(1, 2));
  CHECK(easel.device.quads.size() == 20);
  CHECK(easel.draw(1, 2));
  CHECK(easel.device.labels_painted == 20 - core::render::Labels::max_repaints);
}

TEST_CASE("A score that changes in every frame does not pile up textures") {
  Easel easel(8, 8);
  const Sprite score = *easel.game.spawn({.text_style = TextStyle{.size = 2}});
  for (int i = 0; i < 600; ++i) {
    score.set_text(std::to_string(i));
    easel.draw();
  }
  CHECK(easel.device.textures.size() <= core::render::Labels::max_kept);
}

TEST_CASE("Bitmap text wraps at spaces or else anywhere, aligns, and shows ? for what the font lacks") {
  const auto shown = [](std::string_view text, double wrap, Align align) {
    Easel easel;
    const TextStyle style{.bitmap_font = block_font(easel), .align = align, .wrap = wrap};
    easel.game.spawn({.origin_x = 0, .origin_y = 0, .text = text, .text_style = style});
    easel.draw();
    return read_glyphs(easel, 5, 3);
  };
  CHECK(shown("a한é\r\n\nb", 0, Align::left) == "043..|.....|1....|");
  CHECK(shown("ab  aba b", 16, Align::left) == "01...|010..|1....|");
  CHECK(shown("ab a b", 16, Align::right) == "0120.|...1.|.....|");
  CHECK(shown("aaaaaaa", 12, Align::center) == "000..|000..|.0...|");
  CHECK(shown("ab", 1, Align::left) == "0....|1....|.....|");
}

TEST_CASE("Particles stay within their speed and spread, fall, and end with their life") {
  Easel easel;
  const BurstOptions jet{.x = 10, .y = 10, .count = 200, .speed = 4, .spread = 0, .gravity = 0.5, .life = 40};
  REQUIRE(easel.game.burst(jet).ok());
  easel.game.step(8);
  easel.draw();
  CHECK(easel.device.quads.size() == 200);
  CHECK(easel.covered() == Rect{17, 25, 26, 2});
  easel.game.step(33);
  CHECK(easel.world().state.bursts.empty());
}

TEST_CASE("Bursts differ from each other, leave the game's random numbers alone, and rewind with text") {
  Easel easel;
  const Sprite label = *easel.game.spawn({.text = "olá", .text_style = TextStyle{.bitmap_font = block_font(easel)}});
  easel.game.burst({.x = 30, .y = 20, .count = 1});
  easel.game.burst({.x = 30, .y = 20, .count = 1, .image = easel.plain(2, 2)});
  CHECK(easel.game.random() == Game().random());
  easel.game.step(6);
  easel.draw();
  const std::vector<Color> before = easel.device.pixels;
  const core::render::Quad* last = &easel.device.quads.back();
  CHECK(std::hypot(last->x - last[-1].x, last->y - last[-1].y) > 1);

  const core::Bytes saved = *easel.game.snapshot();
  label.set_text("");
  easel.game.step(60);
  REQUIRE(easel.game.restore(saved).ok());
  easel.draw();
  CHECK(label.text() == "olá");
  CHECK((easel.device.pixels == before));
}

TEST_CASE("Bad text and bursts are refused whole, and too many particles end the oldest") {
  Easel easel;
  const Sprite label = *easel.game.spawn({.text = "kept"});
  CHECK(label.set_text(std::string(core::max_text_bytes + 1, 'a')).code() == ErrorCode::limit);
  CHECK(label.set_text_style({.wrap = -1}).message().starts_with("wrap"));
  CHECK(label.text() == "kept");
  CHECK(easel.game.burst({.count = core::max_burst_count + 1}).message().starts_with("count"));
  CHECK(easel.game.burst({.speed = NAN}).message().starts_with("speed"));
  CHECK(easel.world().state.bursts.empty());
  for (int i = 0; i < 25; ++i) easel.game.burst({.x = 1.0 * i, .count = core::max_burst_count});
  CHECK(easel.world().state.bursts.size() == 20);
  CHECK(easel.world().state.bursts.front().options.x == 5);
}
