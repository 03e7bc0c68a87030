// Real files from other people's tools, in the folder that GRAZE_SAMPLES names.
// Hot path: whole maps are painted pixel by pixel.
#include <zlib.h>

#include <cstdlib>

#include "formats/folder_files.h"
#include "texts.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

namespace {

FolderFiles samples(const std::string& folder) {
  const char* root = std::getenv("GRAZE_SAMPLES");
  if (root == nullptr || *root == 0) SKIP("GRAZE_SAMPLES is not set");
  return FolderFiles(root + ("/" + folder));
}

// Premultiplied, from 0 to 255.
struct Canvas {
  int width;
  int height;
  std::vector<std::array<float, 4>> pixels{static_cast<std::size_t>(width) * height};

  void blend(int x, int y, const std::uint8_t* rgba, const MapLayer& layer) {
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    const float alpha = static_cast<float>(rgba[3] * layer.tint.alpha * layer.opacity / 255 / 255);
    const std::array<int, 4> color{rgba[0] * layer.tint.red / 255, rgba[1] * layer.tint.green / 255,
                                   rgba[2] * layer.tint.blue / 255, 255};
    std::array<float, 4>& pixel = pixels[(y * width) + x];
    for (int c = 0; c < 4; ++c) pixel[c] += (static_cast<float>(color[c]) - pixel[c]) * alpha;
  }
};

void paint_cell(Canvas& canvas, const TileMap& map, const MapLayer& layer, Cell cell, Vec2 bottom_left) {
  const Tile& tile = map.tiles[map.tile_index(cell)];
  const Frame& frame =
      map.sheet->frames[tile.clip < 0 ? map.tile_index(cell) : map.sheet->clips[tile.clip].cycle[0].frame];
  const bool diagonal = (cell & flip_diagonal) != 0;
  const int width = diagonal ? frame.height : frame.width;
  const int height = diagonal ? frame.width : frame.height;
  const auto left = static_cast<int>(bottom_left.x + layer.offset.x + tile.offset.x);
  const auto top = static_cast<int>(bottom_left.y + layer.offset.y + tile.offset.y) - height;
  for (int i = 0; i < width * height; ++i) {
    const int x = (cell & flip_horizontal) != 0 ? width - 1 - (i % width) : i % width;
    const int y = (cell & flip_vertical) != 0 ? height - 1 - (i / width) : i / width;
    canvas.blend(left + (i % width), top + (i / width), diagonal ? frame.pixel(y, x) : frame.pixel(x, y), layer);
  }
}

int count_wrong_pixels(const TileMap& map, Vec2 origin, const Picture& expected) {
  Canvas canvas{expected.width, expected.height};
  const auto first_column = static_cast<int>(map.bounds.x / map.tile_width);
  const auto first_row = static_cast<int>(map.bounds.y / map.tile_height);
  for (const MapLayer& layer : map.layers) {
    for (int row = first_row; layer.visible && row * map.tile_height < map.bounds.y + map.bounds.height; ++row) {
      for (int column = first_column; column * map.tile_width < map.bounds.x + map.bounds.width; ++column) {
        const Vec2 corner{origin.x + (column * map.tile_width), origin.y + ((row + 1) * map.tile_height)};
        if (const Cell cell = layer.grid.at(column, row)) paint_cell(canvas, map, layer, cell, corner);
      }
    }
  }
  int wrong = 0;
  for (std::size_t i = 0; i < expected.rgba.size(); ++i) {
    const double value = i % 4 == 3 ? expected.rgba[i] : expected.rgba[i] * expected.rgba[i | 3U] / 255.0;
    wrong += std::abs(value - canvas.pixels[i / 4][i % 4]) > 3 ? 1 : 0;
  }
  return wrong;
}

}  // namespace

TEST_CASE("the sample PNGs have the pixels and alpha that PyPNG reads") {
  struct Row {
    const char* name;
    int transparent;
    std::uint32_t crc;
  };
  FolderFiles files = samples("png");
  for (const Row& row : std::initializer_list<Row>{{"basi6a08", 32, 0xa74df32c},
                                                   {"basn0g01", 0, 0x0da28714},
                                                   {"basn2c08", 0, 0x2fb54036},
                                                   {"basn3p01", 0, 0x4d8431a4},
                                                   {"basn4a08", 32, 0x905d5b60},
                                                   {"basn6a08", 32, 0xa74df32c},
                                                   {"basn6a16", 124, 0x285be560},
                                                   {"g03n2c08", 0, 0xf6882c1f},
                                                   {"s09i3p02", 0, 0x44d29bb4},
                                                   {"tbbn3p08", 454, 0x9d56cd67},
                                                   {"tbrn2c08", 453, 0x0370ef89},
                                                   {"tbwn0g16", 453, 0xb24d0a34},
                                                   {"tm3n3p02", 256, 0xe7daa7f5}}) {
    CAPTURE(row.name);
    const Bytes rgba = loaded(load_image(files, row.name + std::string(".png")))->frames[0].picture->rgba;
    int transparent = 0;
    for (std::size_t i = 3; i < rgba.size(); i += 4) transparent += rgba[i] == 0 ? 1 : 0;
    CHECK(transparent == row.transparent);
    CHECK(crc32_z(0, rgba.data(), rgba.size()) == row.crc);
  }
}

TEST_CASE("the sample sheets have their frames, clips, boxes and pivots") {
  FolderFiles files = samples("sheets");
  const auto sheet = [&](const std::string& name) { return *loaded(load_sheet(files, name + ".json")); };
  const auto clip = [](const Sheet& from, const char* name) { return from.clips[from.find_clip(name).value()]; };

  const Sheet complex = sheet("aseprite/complex.aseprite");
  CHECK(indices(clip(complex, "reverse").cycle) == Indices{5, 4});
  CHECK(clip(complex, "start").cycle[1].milliseconds == 200);
  CHECK(complex.frames[8].boxes.at(1) == Box{"9 Slice", 1, 1, 6, 6});
  CHECK(complex.frames[0].pivot == Vec2{11.0 / 8, 3.0 / 8});
  CHECK(indices(clip(sheet("aseprite/beetle"), "Loop").cycle) == Indices{0, 1, 2, 1});
  const Frame drow = sheet("aseprite/drow").frames[1];
  CHECK(std::array{drow.x, drow.height, drow.trim_y, drow.full_height} == std::array{56, 25, 7, 32});
  CHECK(indices(clip(sheet("aseprite/kayahr.aseprite"), "Tag2").once) == Indices{0, 0});
  const Sheet player = sheet("aseprite/player");
  CHECK(indices(clip(player, "fall").cycle) == Indices{2});
  CHECK(indices(clip(player, "walk").once) == Indices{9, 10, 9, 10});
  CHECK(clip(sheet("aseprite/sound"), "Bounce").cycle.size() == 30);

  const Sheet building = sheet("texturepacker/building1");
  CHECK(indices(clip(building, "star").cycle) == Indices{1, 2, 3, 4});
  CHECK((building.frames[1].rotated && building.frames[1].width == 28 && building.frames[1].full_width == 32));
  const Sheet texture = sheet("texturepacker/texture");
  CHECK(texture.frames.size() == 24);
  CHECK(texture.frames[0].pivot == Vec2{0.5, 1});
  CHECK(clip(texture, "walk").cycle.size() == 11);
}

TEST_CASE("the sample maps, painted plainly, are the pictures that Tiled makes of them") {
  FolderFiles files = samples("maps");
  for (const auto& [name, origin] :
       std::initializer_list<std::pair<std::string, Vec2>>{{"tiled/orthogonal-outside.tmx", {}},
                                                           {"tiled/perspective_walls.tmx", {}},
                                                           {"tiled/sewers.tmx", {}},
                                                           {"rs-tiled/tiled_flipped.tmx", {}},
                                                           {"rs-tiled/tiled_group_layers.tmx", {}},
                                                           {"rs-tiled/tiled_base64_external.tmx", {}},
                                                           {"rs-tiled/tiled_base64_zlib_infinite.tmx", {512, 0}},
                                                           {"excalibur-formats/example-city.tmx", {}},
                                                           {"excalibur-formats/example-city-zstd.tmx", {}},
                                                           {"excalibur-formats/test-gzip.json", {}},
                                                           {"excalibur-complex/orthogonal-complex.tmj", {103, 17}},
                                                           {"excalibur-infinite/orthogonal-infinite.tmj", {768, 512}},
                                                           {"excalibur-templates/orthogonal.tmx", {}},
                                                           {"platformer/tilemaps/platformer.json", {}}}) {
    CAPTURE(name);
    const SheetRef expected = loaded(load_image(files, name.substr(0, name.rfind('.')) + ".expected.png"));
    CHECK(count_wrong_pixels(*loaded(load_map(files, name)), origin, *expected->frames[0].picture) == 0);
  }
}

TEST_CASE("the sample maps have their objects, and those that are not orthogonal are refused") {
  FolderFiles files = samples("maps/tiled");
  const TileMapRef forest = loaded(load_map(files, "forest/forest.tmx"));
  const std::int32_t squirrel = forest->tile_index(forest->layers.at(4).objects.at(0).tile);
  CHECK(forest->sheet->frames[squirrel].y == 824);
  CHECK(indices(forest->sheet->clips[forest->tiles[squirrel].clip].cycle) == Indices{4, 5});

  const TileMapRef sandbox = loaded(load_map(files, "sticker-knight/map/sandbox.tmx"));
  const MapObject& block = sandbox->layers.at(8).objects.at(0);
  CHECK((block.id == 111 && block.name == "block" && block.tile == 44 && block.width == 96));
  CHECK(find_property(block.properties, "friction")->number == 0.45);

  check_refusal(load_map(files, "isometric_grass_and_water.tmx"), ErrorCode::unsupported, {"\"isometric\""});
  check_refusal(load_map(files, "hexagonal-mini.tmx"), ErrorCode::unsupported, {"\"hexagonal\""});
}
