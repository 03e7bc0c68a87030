#include "render/sight.h"

#include <catch2/catch_test_macros.hpp>

#include "math/random.h"

using namespace graze;
using namespace graze::core;

namespace {

using Segment = std::pair<Vec2, Vec2>;

/// As a multiple of `way`, from (0, 0).
double first_hit(const std::vector<Segment>& segments, Vec2 way) {
  double nearest = 1e9;
  for (const auto& [from, to] : segments) {
    if (cross(from, way) > 0 && cross(way, to) > 0)
      nearest = std::min(nearest, cross(from, to) / cross(way, to - from));
  }
  return nearest;
}

}  // namespace

TEST_CASE("sight ends where a ray first meets an edge, however the edges cross") {
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    Random random = Random::seeded(seed);
    // Every other world is of whole numbers, so that edges share ends and lie along the axes.
    const auto number = [&] { return seed % 2 == 0 ? (random.unit() * 30) - 15 : std::floor(random.unit() * 9) - 4; };
    std::vector<Segment> edges{
        {{10, -10}, {10, 10}}, {{10, 10}, {-10, 10}}, {{-10, 10}, {-10, -10}}, {{-10, -10}, {10, -10}}};
    render::Sight sight;
    sight.open(10);
    while (edges.size() < 4 + (seed / 2)) {
      const Segment edge{{number(), number()}, {number(), number()}};
      if (cross(edge.first, edge.second) <= 0) continue;
      edges.push_back(edge);
      sight.block(edge.first, edge.second);
    }
    std::vector<Vec2> corners;
    // So large that no triangle is left out for covering no pixel.
    sight.list_corners(1e6, corners);
    std::vector<Segment> rim;
    for (std::size_t i = 0; i < corners.size(); i += 2) rim.emplace_back(corners[i] / 1e6, corners[i + 1] / 1e6);
    for (int ray = 0; ray < 100; ++ray) {
      const Vec2 way = direction(random.unit() * 360);
      CAPTURE(seed, way.x, way.y);
      REQUIRE(std::fabs(first_hit(rim, way) - first_hit(edges, way)) < 1e-6);
    }
  }
}
