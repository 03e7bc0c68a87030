// Tile and image layers.
#include <catch2/catch_test_macros.hpp>

#include "api/engine.h"
#include "math/random.h"
#include "render/easel.h"

using namespace graze;
using core::Cell;
using testing::clear;
using testing::Easel;

namespace {

// One layer on a grid of 4. Tiles 1 to 3 fill a cell, tile 4 is 4 by 12, and a texel's red tells its tile.
core::TileMap small_map(Easel& easel) {
  const core::Frame source = core::Access::record(easel.coordinates(16, 12))->sheet->frames[0];
  core::Sheet sheet;
  core::TileMap map{.tile_width = 4, .tile_height = 4, .layout = core::GridLayout::squares(4, 4)};
  for (int i = 0; i < 4; ++i) {
    const int height = i == 3 ? 12 : 4;
    sheet.frames.push_back(core::cut_frame(source, i * 4, 0, 4, height));
    map.tiles.push_back({.id = static_cast<std::uint32_t>(i + 1), .size = {4, 1.0 * height}});
  }
  sheet.clips.push_back({.cycle = {{0, 50}, {2, 100}}, .once = {{0, 50}}});
  map.sheet = core::seal(std::move(sheet));
  map.layers.push_back({.name = "ground", .layout = map.layout});
  return map;
}

Level add(Easel& easel, core::TileMap map, const LevelOptions& options = {}) {
  core::MapRecord* record = easel.world().library.add(core::seal(std::move(map)));
  return *easel.game.add_map(core::Access::map(record), options);
}

void fill(core::TileMap& map, int from, int to, Cell cell) {
  for (int row = from; row < to; ++row) {
    for (int column = from; column < to; ++column) map.layers[0].grid.set(column, row, cell);
  }
}

int tile_at(const Easel& easel, int x, int y) { return easel.at(x, y) == clear ? 0 : (easel.at(x, y).red / 4) + 1; }

// Paints every cell in turn, texel by texel, as Tiled describes it.
std::vector<Color> plain_picture(const core::TileMap& map, int left, int top) {
  std::vector<Color> picture(std::size_t{64} * 48, clear);
  for (int i = 0; i < 40 * 40; ++i) {
    const int column = map.draws_leftward ? 19 - (i % 40) : (i % 40) - 20;
    const int row = map.draws_upward ? 19 - (i / 40) : (i / 40) - 20;
    const Cell cell = map.layers[0].grid.at(column, row);
    if (cell == 0) continue;
    const core::Tile& tile = map.tiles[map.tile_index(cell)];
    const bool diagonal = (cell & core::flip_diagonal) != 0;
    const auto width = static_cast<int>(diagonal ? tile.size.y : 4);
    const auto height = static_cast<int>(diagonal ? 4 : tile.size.y);
    for (int texel = 0; texel < width * height; ++texel) {
      const int x = (column * 4) + (texel % width) + static_cast<int>(tile.offset.x) - left;
      const int y = (row * 4) + 4 - height + (texel / width) + static_cast<int>(tile.offset.y) - top;
      int u = (cell & core::flip_horizontal) != 0 ? width - 1 - (texel % width) : texel % width;
      int v = (cell & core::flip_vertical) != 0 ? height - 1 - (texel / width) : texel / width;
      if (diagonal) std::swap(u, v);
      if (x >= 0 && x < 64 && y >= 0 && y < 48) picture[(y * 64) + x] = ((((tile.id - 1) * 4) + u) << 16U) | (v << 8U);
    }
  }
  return picture;
}

}  // namespace

TEST_CASE("Flipped, oversize and offset tiles match a plain painting of every cell, in all four orders") {
  core::Random random = core::Random::seeded(3);
  for (int round = 0; round < 8; ++round) {
    Easel easel;
    core::TileMap map = small_map(easel);
    map.draws_leftward = (round & 1) != 0;
    map.draws_upward = (round & 2) != 0;
    map.tiles[1].offset = {-5, 6};
    for (int i = 0; i < 40 * 40; ++i) {
      const Cell id = random.below(5);
      map.layers[0].grid.set((i % 40) - 20, (i / 40) - 20, id == 0 ? 0 : id | (random.below(8) << 29U));
    }
    const int left = static_cast<int>(random.below(70)) - 70;
    const int top = static_cast<int>(random.below(50)) - 50;
    add(easel, map);
    easel.game.camera().set_x(left + 32);
    easel.game.camera().set_y(top + 24);
    easel.draw();
    CAPTURE(round);
    CHECK((easel.device.pixels == plain_picture(map, left, top)));
  }
}

TEST_CASE("At any pan and zoom, tiles cover each pixel once and show nothing of their neighbours in the set") {
  Easel easel;
  core::TileMap map = small_map(easel);
  fill(map, -60, 60, 2);
  add(easel, map, {.x = 1e6});
  core::Random random = core::Random::seeded(4);
  for (int round = 0; round < 30; ++round) {
    easel.game.camera().set_x(1e6 + (round % 2 == 0 ? random.between(-9, 9) : 0.5));
    easel.game.camera().set_y(random.between(-9, 9));
    easel.game.camera().set_zoom(round % 3 == 0 ? 1.5 : random.between(0.2, 5));
    easel.draw();
    int wrong = 0;
    for (int i = 0; i < 64 * 48; ++i)
      wrong += easel.device.coats[i] != 1 || tile_at(easel, i % 64, i / 64) != 2 ? 1 : 0;
    REQUIRE(wrong == 0);
  }
}

TEST_CASE("A large map makes only the quads in view, and still covers the view when zoomed far out") {
  Easel easel;
  core::TileMap map = small_map(easel);
  fill(map, -300, 300, 1);
  add(easel, map);
  easel.draw();
  CHECK(easel.device.quads.size() == std::size_t{16} * 12);
  easel.game.camera().set_zoom(1.0 / 34);
  easel.draw(1, 10);
  CHECK(easel.device.quads.size() <= core::render::LayerPainter::max_cells);
  CHECK(std::count(easel.device.coats.begin(), easel.device.coats.end(), 1) == 640 * 480);
}

TEST_CASE("Tiles animate from the step that their level was added at, and can be changed and hidden") {
  Easel easel;
  core::TileMap map = small_map(easel);
  map.tiles[1].clip = 0;
  fill(map, 0, 1, 2);
  easel.game.step(5);
  const Level level = add(easel, map);
  std::string seen;
  for (int i = 0; i < 10; ++i) {
    easel.draw();
    seen += std::to_string(tile_at(easel, 0, 0));
    easel.game.step();
  }
  CHECK(seen == "1113333331");
  level.set_tile("ground", 1, 0, 3);
  easel.draw();
  CHECK(tile_at(easel, 4, 0) == 3);
  level.show_layer("ground", false);
  easel.draw();
  CHECK(easel.device.quads.empty());
}

TEST_CASE(
    "A layer has its offset, tint, opacity and parallax about the map's origin, and lies behind sprites of its z") {
  Easel easel;
  core::TileMap map = small_map(easel);
  fill(map, 5, 6, 3);
  map.parallax_origin = {12, 24};
  map.layers[0].offset = {3, 1};
  map.layers[0].parallax = {0.5, 1};
  map.layers[0].tint = 0x80ffff;
  map.layers[0].opacity = 0.2;
  easel.square(34, 22, 1, 0xffffff, -1);
  add(easel, map);
  easel.draw();
  CHECK(easel.covered() == Rect{33, 21, 4, 4});
  CHECK(easel.at(33, 21) == Color{0x040000, 51});
  CHECK(easel.at(34, 22) == Color{0xffffff});
}

TEST_CASE("An image layer repeats along the axes that it asks for, in bounded work") {
  Easel easel;
  core::TileMap map = small_map(easel);
  map.layers[0] = {.kind = core::LayerKind::image, .offset = {1, 7}, .frame = 3, .repeat_x = true};
  add(easel, map);
  easel.draw();
  CHECK(easel.covered() == Rect{0, 7, 64, 12});
  CHECK(easel.at(0, 7).red == 15);
  CHECK(easel.at(61, 7).red == 12);

  map.layers[0].repeat_y = true;
  add(easel, map);
  easel.game.camera().set_zoom(core::min_zoom);
  easel.draw();
  CHECK(easel.covered() == Rect{0, 0, 64, 48});
}
