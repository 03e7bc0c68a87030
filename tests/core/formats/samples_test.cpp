// Real files from other people's tools, in the folders that GRAZE_SAMPLES and GRAZE_MORE_SAMPLES name.
// Hot path: whole maps are painted pixel by pixel.
#include <zlib.h>

#include <cstdlib>

#include "formats/folder_files.h"
#include "texts.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

namespace {

FolderFiles samples(const std::string& folder, const char* variable = "GRAZE_SAMPLES") {
  const char* root = std::getenv(variable);
  if (root == nullptr || *root == 0) SKIP(variable << " is not set");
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

FolderFiles more_samples(const std::string& folder) { return samples(folder, "GRAZE_MORE_SAMPLES"); }

int count_wrong_pixels(const Frame& frame, const Frame& expected) {
  REQUIRE(std::pair(frame.full_width, frame.full_height) == std::pair(expected.full_width, expected.full_height));
  int wrong = 0;
  for (int y = 0; y < frame.full_height; ++y) {
    for (int x = 0; x < frame.full_width; ++x) wrong += color_at(frame, x, y) == color_at(expected, x, y) ? 0 : 1;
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

TEST_CASE("the sample maps have their objects") {
  FolderFiles files = samples("maps/tiled");
  const TileMapRef forest = loaded(load_map(files, "forest/forest.tmx"));
  const std::int32_t squirrel = forest->tile_index(forest->layers.at(4).objects.at(0).tile);
  CHECK(forest->sheet->frames[squirrel].y == 824);
  CHECK(indices(forest->sheet->clips[forest->tiles[squirrel].clip].cycle) == Indices{4, 5});

  const TileMapRef sandbox = loaded(load_map(files, "sticker-knight/map/sandbox.tmx"));
  const MapObject& block = sandbox->layers.at(8).objects.at(0);
  CHECK((block.id == 111 && block.name == "block" && block.tile == 44 && block.width == 96));
  CHECK(find_property(block.properties, "friction")->number == 0.45);
}

TEST_CASE("the sample .aseprite files are the very pictures that Aseprite makes of them") {
  FolderFiles files = more_samples("aseprite/asefile");
  for (const auto& [name, pictures] :
       std::initializer_list<std::pair<std::string, int>>{{"layers_and_tags", 4},
                                                          {"linked_cels", 3},
                                                          {"transparency", 2},
                                                          {"indexed", 1},
                                                          {"grayscale", 0},
                                                          {"background", 0},
                                                          {"256_color_old_palette_chunk", 0},
                                                          {"tilemap_indexed", 0},
                                                          {"tilemap_multi", 0},
                                                          {"blend_multiply", 0},
                                                          {"blend_addition", 0}}) {
    const SheetRef sheet = loaded(load_sheet(files, name + ".aseprite"));
    for (int i = 0; i < std::max(pictures, 1); ++i) {
      CAPTURE(name, i);
      const SheetRef expected =
          loaded(load_image(files, name + (pictures == 0 ? "" : "_0" + std::to_string(i + 1)) + ".png"));
      CHECK(count_wrong_pixels(sheet->frames.at(i), expected->frames[0]) == 0);
    }
  }
}

TEST_CASE("a sample .aseprite file and its export have the same frames, clips, boxes and pivots") {
  FolderFiles files = more_samples("aseprite");
  const SheetRef own = loaded(load_sheet(files, "aseprite-test-data/complex.aseprite"));
  const SheetRef exported = loaded(load_sheet(files, "aseprite-test-data/complex.aseprite.json"));
  REQUIRE(own->frames.size() == exported->frames.size());
  for (std::size_t i = 0; i < own->frames.size(); ++i) {
    CHECK(count_wrong_pixels(own->frames[i], exported->frames[i]) == 0);
    CHECK(own->frames[i].boxes == exported->frames[i].boxes);
    CHECK(own->frames[i].pivot == exported->frames[i].pivot);
    CHECK(own->frames[i].borders == exported->frames[i].borders);
  }
  REQUIRE(own->clips.size() == 6);
  for (const Clip& clip : exported->clips) {
    const Clip& same = own->clips[own->find_clip(clip.name).value()];
    CHECK(indices(same.cycle) == indices(clip.cycle));
    CHECK(same.cycle.back().milliseconds == clip.cycle.back().milliseconds);
  }
  CHECK(!loaded(load_sheet(files, "aseprite/tags3x123reps.aseprite"))->clips.back().loops);
  CHECK(loaded(load_sheet(files, "asefile/slice_advanced.aseprite"))->frames[0].borders.has_value());
}

TEST_CASE("the sample fonts have their glyphs and kernings") {
  FolderFiles files = more_samples("fonts");
  const SheetRef lato = loaded(load_font(files, "Lato-Regular-32.fnt"));
  CHECK(lato->frames.size() >= 95);
  CHECK(lato->font.kernings.size() == 590);
  CHECK(loaded(load_font(files, "open-sans-32-white.fnt"))->font.kernings.size() == 97);
  CHECK(loaded(load_font(files, "open-sans-10-black.fnt"))->font.kernings.size() == 51);
}

TEST_CASE("every level of the sample projects and worlds loads") {
  FolderFiles files = more_samples("");
  std::size_t count = 0;
  for (const std::string path :
       {"ldtk/samples/Typical_TopDown_example.ldtk", "ldtk/samples/Typical_2D_platformer_example.ldtk",
        "ldtk/samples/Test_file_for_API_showing_all_features.ldtk", "ldtk/tests/multiWorldsTest.ldtk",
        "ldtk/tests/levelBgs.ldtk", "ldtk/flame_ldtk/world-simplified.ldtk",
        "maps/bevy_ecs_tiled/worlds/orthogonal.world"}) {
    for (const WorldLevel& level : loaded(load_world(files, path))) {
      CAPTURE(path, level.name);
      if (path.ends_with("levelBgs.ldtk") && level.name == "Level_0") {
        check_refusal(load_level(files, path, level.name), ErrorCode::not_found, {"levelBgs.ldtk", "Daweed.png"});
        continue;
      }
      const TileMapRef map = loaded(load_level(files, path, level.name));
      CHECK(map->bounds == Rect{0, 0, level.width, level.height});
      ++count;
    }
  }
  CHECK(count > 40);
}

TEST_CASE("a sample project gives its classes' defaults, nested ones too") {
  FolderFiles files = more_samples("maps/tiled");
  const TileMapRef map = loaded(load_map(files, "orthogonal-outside.tmx", {.project = "examples.tiled-project"}));
  const std::vector<MapObject>& objects = map->layers.back().objects;
  const auto fixture = std::ranges::find(objects, "Fixture", &MapObject::type);
  REQUIRE(fixture != objects.end());
  CHECK(find_property(fixture->properties, "friction")->number == 1);
  const Properties& filter = find_property(fixture->properties, "filter")->members;
  CHECK(find_property(filter, "maskBits")->number == 1);
  CHECK(find_property(filter, "groupIndex")->number == 0);
}
