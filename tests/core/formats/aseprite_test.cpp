// .aseprite files, in what the samples do not cover.
#include <cmath>

#include "aseprite_bytes.h"
#include "math/random.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;
using namespace graze::testing::ase;

namespace {

constexpr Color red{0xff0000};
constexpr Color green{0x00ff00};
constexpr Color blue{0x0000ff};
constexpr Color none{0, 0};

std::vector<Color> row_of(const Frame& frame, int y = 0) {
  std::vector<Color> row(frame.full_width);
  for (int x = 0; x < frame.full_width; ++x) row[x] = color_at(frame, x, y);
  return row;
}

std::vector<Color> first_row(const std::string& content, const LoadOptions& options = {}) {
  return row_of(loaded(load(content, options))->frames[0]);
}

using Rgb = std::array<double, 3>;

double luma(const Rgb& c) { return (0.3 * c[0]) + (0.59 * c[1]) + (0.11 * c[2]); }
double spread(const Rgb& c) { return std::ranges::max(c) - std::ranges::min(c); }

// As the W3C writes them, with Aseprite's own three at the end.
double plain_blend(int mode, double b, double s) {
  const auto hard = [](double under, double over) {
    return over <= 0.5 ? 2 * under * over : 1 - (2 * (1 - under) * (1 - over));
  };
  const double soft = b <= 0.25 ? (((16 * b) - 12) * b * b) + (4 * b) : std::sqrt(b);
  const std::array all{s,
                       b * s,
                       b + s - (b * s),
                       hard(s, b),
                       std::min(b, s),
                       std::max(b, s),
                       b / (1 - s),
                       1 - ((1 - b) / s),
                       hard(b, s),
                       s <= 0.5 ? b - ((1 - (2 * s)) * b * (1 - b)) : b + (((2 * s) - 1) * (soft - b)),
                       std::abs(b - s),
                       b + s - (2 * b * s),
                       0.0,
                       0.0,
                       0.0,
                       0.0,
                       b + s,
                       b - s,
                       b / s};
  return std::clamp(all[mode], 0.0, 1.0);
}

// A body, and over it a group with a hat and a hidden box. Each has a pixel of its own.
std::string dressed() {
  return file({.width = 3},
              {{layer({.name = "body"}), layer({.name = "gear", .kind = 1}), layer({.name = "hat", .depth = 1}),
                layer({.name = "box", .flags = 0, .depth = 1, .opacity = 10}), cel({0, 0}, rgba({red})),
                cel({2, 1}, rgba({green})), cel({3, 2}, rgba({blue}))}});
}

}  // namespace

TEST_CASE("every blend mode of opaque layers follows its definition") {
  Random random = Random::seeded(4);
  const auto any_color = [&] {
    return Color(((1 + random.below(254)) << 16U) | ((1 + random.below(254)) << 8U) | (1 + random.below(254)));
  };
  const auto unit = [](Color c) { return Rgb{c.red / 255.0, c.green / 255.0, c.blue / 255.0}; };
  for (int round = 0; round < 19 * 12; ++round) {
    const int mode = round % 19;
    const std::array pair{any_color(), any_color()};
    CAPTURE(mode, pair[0].rgb(), pair[1].rgb());
    const Rgb got = unit(first_row(
        file({}, {{layer(), layer({.blend = mode}), cel({0}, rgba({pair[0]})), cel({1}, rgba({pair[1]}))}}))[0]);
    const Rgb below = unit(pair[0]);
    const Rgb above = unit(pair[1]);
    if (mode < 12 || mode > 15) {
      for (int i = 0; i < 3; ++i) CHECK(std::abs(got[i] - plain_blend(mode, below[i], above[i])) < 1.6 / 255);
      continue;
    }
    CHECK(std::abs(luma(got) - luma(mode == 15 ? above : below)) < 1.6 / 255);
    const bool is_clipped = std::ranges::min(got) == 0 || std::ranges::max(got) > 0.99;
    if (!is_clipped) CHECK(std::abs(spread(got) - spread(mode == 13 || mode == 14 ? above : below)) < 1.6 / 255);
    const Rgb& hue = mode == 12 || mode == 14 ? above : below;
    CHECK(got[std::ranges::max_element(hue) - hue.begin()] == std::ranges::max(got));
  }
}

TEST_CASE("a cel's z-index reorders it, the lower index first on a tie") {
  const auto top = [](int z0, int z1) {
    return first_row(file({}, {{layer(), layer(), cel({.layer = 0, .z = z0}, rgba({red})),
                                cel({.layer = 1, .z = z1}, rgba({green}))}}))[0];
  };
  CHECK(top(0, 0) == green);
  CHECK(top(1, 0) == red);
  CHECK(top(0, -1) == red);
  CHECK(top(1, 1) == green);
}

TEST_CASE("a group is painted by itself only if the header says so, and reference layers never") {
  const Chunks chunks{layer({.kind = 1, .opacity = 128}),
                      layer({.depth = 1}),
                      layer({.depth = 1}),
                      layer({.flags = 65}),
                      cel({1}, rgba({red})),
                      cel({2}, rgba({green})),
                      cel({3}, rgba({blue}))};
  CHECK(first_row(file({.flags = 1}, {chunks}))[0] == green);
  CHECK(first_row(file({.flags = 3}, {chunks}))[0] == Color(0x00ff00, 128));
}

TEST_CASE("cels are cut to the canvas, and linked ones follow a palette that changes") {
  const auto palette = [](Color color) {
    return chunk(0x2019, numbers(4, {2, 1, 1, 0, 0}) + bytes(2, 0) + rgba({color}));
  };
  const SheetRef sheet = loaded(load(
      file({.width = 2, .depth = 8}, {{palette(red), layer(), cel({.x = -1, .width = 4}, numbers(1, {1, 0, 1, 1}))},
                                      {palette(blue), cel_of_type({}, 1, bytes(2, 0))},
                                      {}})));
  CHECK(row_of(sheet->frames[0]) == std::vector{none, red});
  CHECK(row_of(sheet->frames[1]) == std::vector{blue, none});
  CHECK(row_of(sheet->frames[2]) == std::vector{none, none});
  CHECK(sheet->clips.at(0).cycle.at(2).milliseconds == 30);
}

TEST_CASE("a tilemap's cells are flipped in all three ways") {
  const std::string tiles = rgba({none, none, none, none, red, green, blue, none});
  const std::string set =
      chunk(0x2023, numbers(4, {0, 6, 2}) + numbers(2, {2, 2}) + bytes(18, 0) + sized(4, zlib_stored(tiles)));
  const std::string cells = numbers(4, {1, 0x80000001, 0x40000001, 0x20000001, 0xa0000001, 7});
  const std::string body = numbers(2, {6, 1, 32}) + numbers(4, {0x1fffffff, 0x80000000, 0x40000000, 0x20000000}) +
                           bytes(10, 0) + zlib_stored(cells);
  CHECK(first_row(file({12, 2}, {{set, layer({.kind = 2}), cel_of_type({}, 3, body)}})) ==
        std::vector{red, green, green, red, blue, none, red, blue, blue, red, none, none});
}

TEST_CASE("layers are left out, or are the mask, by name or by path") {
  CHECK(first_row(dressed()) == std::vector{red, green, none});
  CHECK(first_row(dressed(), {.without = {"gear"}}) == std::vector{red, none, none});
  CHECK(first_row(dressed(), {.without = {"gear/hat", "body"}}) == std::vector{none, none, none});
  CHECK(row_of(loaded(load(dressed(), {.mask = "box"}))->frames[0].colliding()) == std::vector{none, none, blue});
  const SheetRef by_hat = loaded(load(dressed(), {.mask = "hat"}));
  CHECK(row_of(by_hat->frames[0]) == std::vector{red, none, none});
  check_refusal(load(dressed(), {.without = {"body/hat"}}), ErrorCode::unknown_name,
                {"a.ase: ", "body/hat", "\"gear\""});
  check_refusal(load(dressed(), {.project = "a"}), ErrorCode::invalid_argument, {"project"});
}

TEST_CASE("a slice is a box, a pivot and a nine-patch, and frames can be cut down to it") {
  const std::string slice =
      chunk(0x2022, numbers(4, {2, 3, 0}) + sized(2, "panel") + numbers(4, {0, 1, 0, 3, 1, 1, 0, 1, 1, 3, 1}) +
                        numbers(4, {1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}));
  const std::string content = file({.width = 4}, {{layer(), cel({.width = 4}, rgba({red, green, blue, red})), slice},
                                                  {cel_of_type({}, 1, bytes(2, 0))}});
  const SheetRef whole = loaded(load(content));
  CHECK(whole->frames[0].boxes == std::vector<Box>{{"panel", 1, 0, 3, 1}});
  CHECK(whole->frames[1].boxes.empty());
  const SheetRef cut = loaded(load(content, {.slice = "panel"}));
  CHECK(row_of(cut->frames[0]) == std::vector{green, blue, red});
  CHECK(cut->frames[0].borders == std::array{1, 0, 1, 0});
  CHECK(cut->frames[0].pivot == Vec2{1, 1});
  CHECK(row_of(cut->frames[1]) == std::vector{none, none, none});
  check_refusal(load(content, {.slice = "pane"}), ErrorCode::unknown_name, {"no slice named \"pane\""});
}

TEST_CASE("frames of any size keep their own pixels when they are packed") {
  Random random = Random::seeded(2);
  std::vector<Chunks> frames;
  std::vector<Cel> cels;
  for (std::uint32_t i = 0; i < 24; ++i) {
    const bool is_wide = i % 2 == 0;
    const Cel it = cels.emplace_back(0, random.below(9), random.below(9), 1 + random.below(is_wide ? 2500 : 4),
                                     1 + random.below(is_wide ? 4 : 2500));
    frames.push_back({i == 0 ? layer() : chunk(0, ""), cel(it, repeated(rgba({Color(i + 1)}), it.width * it.height))});
  }
  const SheetRef sheet = loaded(load(file({2600, 2600}, frames)));
  for (std::uint32_t i = 0; i < 24; ++i) {
    const Frame& frame = sheet->frames[i];
    REQUIRE(std::array{frame.trim_x, frame.trim_y, frame.width, frame.height} ==
            std::array{cels[i].x, cels[i].y, cels[i].width, cels[i].height});
    int wrong = 0;
    for (int at = 0; at < frame.width * frame.height; ++at)
      wrong += frame.pixel(at % frame.width, at / frame.width)[2] == i + 1 ? 0 : 1;
    CHECK(wrong == 0);
  }
}

TEST_CASE("an .aseprite file is a tile set's image") {
  const std::string image = file({16, 8}, {{layer(), cel({.x = 9, .y = 2}, rgba({red}))}});
  const TileMapRef map =
      map_of(xml_map(replaced(xml_tile_set(), "tiles.png", "tiles.aseprite")), {{"tiles.aseprite", image}});
  CHECK(color_at(map->sheet->frames.at(1), 1, 2) == red);
}

TEST_CASE("an .aseprite file that is cut off, damaged or too large is refused whole") {
  const std::string whole = dressed();
  for (std::size_t size = 6; size < whole.size(); ++size)
    check_refusal(load(whole.substr(0, size)), ErrorCode::bad_file, {"a.ase: ", "cut off"});
  // The last pixel is that of the hidden layer.
  std::string damaged = whole;
  damaged[whole.size() - 6] ^= 1;
  check_refusal(load(damaged), ErrorCode::bad_file, {"at byte", "damaged"});
  check_refusal(load(file({}, {{layer(), cel({5}, "")}})), ErrorCode::bad_file, {"frame 0, at byte 173", "no layer"});
  check_refusal(load(file({}, {{layer(), cel_of_type({}, 1, bytes(2, 0))}})), ErrorCode::bad_file, {"linked"});
  check_refusal(load(file({}, {{layer(), cel({.width = 8000, .height = 8000}, "")}})), ErrorCode::bad_file,
                {"damaged"});
  check_refusal(load(file({20000, 1}, {{}})), ErrorCode::limit, {"16384"});
  std::vector<Chunks> many(40, {cel_of_type({}, 1, bytes(2, 0))});
  many[0] = {layer(), cel({.width = 8000, .height = 8000}, "")};
  check_refusal(load(file({}, many)), ErrorCode::limit, {"painted pixels"});
}
