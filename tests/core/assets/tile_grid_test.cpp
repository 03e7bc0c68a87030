#include "assets/tile_grid.h"

#include <catch2/catch_test_macros.hpp>
#include <map>

#include "assets/tile_map.h"
#include "math/random.h"

using namespace graze::core;

TEST_CASE("a tile grid holds what a plain table holds, and its copies keep their own cells") {
  Random random = Random::seeded(3);
  const auto coordinate = [&] { return static_cast<std::int32_t>(random.below(80)) - 40; };
  using Table = std::map<std::pair<int, int>, Cell>;
  std::vector<std::pair<TileGrid, Table>> versions(1);
  for (int i = 0; i < 3000; ++i) {
    if (i % 1000 == 999) versions.push_back(versions.back());
    const std::pair place{coordinate(), coordinate()};
    const Cell cell = random.below(4);
    versions.back().first.set(place.first, place.second, cell);
    versions.back().second[place] = cell;
  }
  for (auto& [grid, table] : versions) {
    int wrong = 0;
    for (int y = -50; y < 50; ++y) {
      for (int x = -50; x < 50; ++x) wrong += grid.at(x, y) == table[{x, y}] ? 0 : 1;
    }
    CHECK(wrong == 0);
    CHECK(std::is_sorted(grid.chunks().begin(), grid.chunks().end(), [](const auto& a, const auto& b) {
      return std::pair(a.row, a.column) < std::pair(b.row, b.column);
    }));
  }
}

TEST_CASE("a tile grid spends nothing on empty cells") {
  TileGrid grid;
  grid.set(5, 5, 0);
  CHECK(grid.chunks().empty());
  grid.set(-1'000'000, 1'000'000, 7);
  grid.set(1'000'000, -1'000'000, 8);
  CHECK(grid.chunks().size() == 2);
  CHECK(grid.first_chunk_from(0, 0) == 1);
}

TEST_CASE("a cell's tile is found whatever its flips, across gaps in the ids") {
  TileMap map;
  for (const std::uint32_t id : {1, 2, 5, 900}) map.tiles.push_back({.id = id});
  CHECK(map.tile_index(2 | flip_horizontal | flip_diagonal) == 1);
  CHECK(map.tile_index(5) == 2);
  CHECK(map.tile_index(900) == 3);
  for (const Cell cell : {0U, 3U, 4U, 901U, flip_vertical}) CHECK(map.tile_index(cell) == -1);
}
