#include "base/fail.h"
#include "math/random.h"
#include "texts.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

namespace {

// The last has the flag that only hexagonal maps use.
const std::string listed = "1,0,2,\n2147483651,3758096388,268435457";

struct Encoded {
  std::string compression;
  std::string cells;
  /// 10,000 empty cells.
  std::string too_many;
};

const std::array<Encoded, 3> compressed{{
    {"zlib", "eNpjZIAAJiBmZmBoYGFgeMDIwCAAAAmIAXw=",
     "eNrtwTEBAAAAwqD1T+1lC6AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAbnEAAAQ=="},
    {"gzip", "H4sICAAAAAAC/2NlbGxzLmJpbgBjZIAAJiBmZmBoYGFgeMDIwCAAAP/mGr0YAAAA",
     "H4sICAAAAAAC/"
     "2NlbGxzLmJpbgDtwTEBAAAAwqD1T+1lC6AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAbeUSp5kCcAAA="},
    {"zstd", "KLUv/QRowQAAAQAAAAAAAAACAAAAAwAAgAQAAOABAAAQAE83XQ==", "KLUv/QRoTQAACAABADwcHQgB/Vz/CA=="},
}};

std::string base64_map(const std::string& compression, const std::string& data) {
  return xml_map(xml_tile_set() +
                 xml_layer("\n  " + data + "\n", R"(encoding="base64" compression=")" + compression + '"'));
}

std::string json_layer(const std::string& members) {
  return R"({"type":"tilelayer","name":"ground","width":3,"height":2,)" + members + "}";
}

}  // namespace

TEST_CASE("every encoding of a layer, in XML and in JSON, gives the same map") {
  const TileMapRef map = map_of(xml_map(xml_tile_set() + xml_layer(listed)));
  const TileGrid& grid = map->layers.at(0).grid;
  CHECK(grid.at(1, 0) == 0);
  CHECK(grid.at(2, 0) == 2);
  CHECK(grid.at(0, 1) == (3 | flip_horizontal));
  CHECK(grid.at(1, 1) == (4 | flip_horizontal | flip_vertical | flip_diagonal));
  CHECK(grid.at(2, 1) == 1);
  CHECK(map->bounds == Rect{0, 0, 24, 16});

  std::vector<std::string> texts{
      json_map(json_layer(R"("data":[)" + listed + "]")),
      xml_map(xml_tile_set() + xml_layer(R"(<tile gid="1"/><tile/><tile gid="2"/><tile gid="2147483651"/>
                                          <tile gid="3758096388"/><tile gid="1"/>)",
                                         ""))};
  std::vector<Encoded> encodings(compressed.begin(), compressed.end());
  encodings.push_back({"", "AQAAAAAAAAACAAAAAwAAgAQAAOABAAAQ"});
  for (const Encoded& encoded : encodings) {
    texts.push_back(base64_map(encoded.compression, encoded.cells));
    texts.push_back(json_map(json_layer(R"("encoding":"base64","compression":")" + encoded.compression +
                                        R"(","data":")" + encoded.cells + '"')));
  }
  for (const std::string& text : texts) CHECK(map_of(text)->checksum == map->checksum);
}

TEST_CASE("compressed cells that are too many, cut off or altered are refused") {
  for (const Encoded& encoded : compressed) {
    std::string altered = encoded.cells;
    altered[altered.size() - 14] ^= 0x20;
    for (const std::string& data : {encoded.too_many, encoded.cells.substr(0, encoded.cells.size() - 8), altered}) {
      CAPTURE(data);
      check_refusal(try_map(base64_map(encoded.compression, data)), ErrorCode::bad_file,
                    {"level: line 2: data is damaged", encoded.compression});
    }
  }
  check_refusal(try_map(base64_map("lzma", "AAAA")), ErrorCode::unsupported, {"compression \"lzma\""});
  for (const char* data : {"A*AA", "AéA", "AA=A"})
    check_refusal(try_map(base64_map("", data)), ErrorCode::bad_file, {"base64"});
}

TEST_CASE("chunks of any size and order, on either side of the origin, land where they say") {
  Random random = Random::seeded(4);
  std::map<std::pair<int, int>, Cell> expected;
  std::string chunks;
  for (int i = 0; i < 30; ++i) {
    const int x = static_cast<int>(random.below(100)) - 60;
    const int y = static_cast<int>(random.below(100)) - 60;
    const int width = 1 + static_cast<int>(random.below(20));
    const int height = 1 + static_cast<int>(random.below(20));
    chunks += core::join({"<chunk x='", x, "' y='", y, "' width='", width, "' height='", height, "'>"});
    for (int at = 0; at < width * height; ++at) {
      const Cell cell = expected[{x + (at % width), y + (at / width)}] = 1 + random.below(4);
      chunks += (at == 0 ? "" : ",") + std::to_string(cell);
    }
    chunks += "</chunk>";
  }
  const TileMapRef map = map_of(xml_map(xml_tile_set() + xml_layer(chunks), R"(infinite="1")"));
  int wrong = 0;
  for (int i = 0; i < 130 * 130; ++i) {
    const std::pair place{(i % 130) - 65, (i / 130) - 65};
    wrong += map->layers[0].grid.at(place.first, place.second) == expected[place] ? 0 : 1;
  }
  CHECK(wrong == 0);
}

TEST_CASE("an infinite map's bounds are those of its filled chunks, not its width and height") {
  const TileMapRef map = map_of(json_map(json_layer(R"("chunks":[{"x":-1,"y":-17,"width":1,"height":1,"data":[1]},
    {"x":16,"y":0,"width":1,"height":1,"data":[2]},{"x":160,"y":0,"width":1,"height":1,"data":[0]}])") +
                                             "," + json_layer(R"("chunks":[])"),
                                         json_tile_set(), R"("infinite":true,)"));
  CHECK(map->bounds == Rect{-128, -256, 384, 384});
  CHECK(map->layers.at(1).grid.chunks().empty());
}

TEST_CASE("bad cells are refused, naming the place") {
  const auto refuses = [](const std::string& data, std::string_view words) {
    check_refusal(try_map(xml_map(xml_tile_set() + xml_layer(data))), ErrorCode::bad_file,
                  {"level: line 2: data", words});
  };
  refuses("1,1,1,1,1,5", "tile id 5");
  refuses("1,1,1,1,1", "has 5 cells, but 3 by 2 need 6");
  refuses("1,1,1,1,1,1,1", "has 7 cells");
  refuses("1,1,-1,1,1,1", "\"-1\" for cell 2");
  refuses("1,,1,1,1,1", "\"\" for cell 1");
  refuses("1,4294967297,1,1,1,1", "4294967297");
  check_refusal(try_map(json_map(json_layer(R"("data":[1,1,1,null,1,1])"))), ErrorCode::bad_file,
                {"level: layers[0].data[3] must be a number"});
  check_refusal(try_map(json_map(json_layer(R"("x":0)"))), ErrorCode::bad_file, {"layers[0].data is missing"});
}

TEST_CASE("too many cells are refused before any is allocated") {
  const std::string layer = xml_layer(compressed[0].too_many, R"(encoding="base64" compression="zlib")");
  for (const std::string size : {R"(width="16000000" height="16000000")", R"(width="1" height="16000000")"}) {
    check_refusal(try_map(xml_map(replaced(layer, R"(width="3" height="2")", size))), ErrorCode::limit,
                  {"level: line 2: layer goes past the limit of 33554432 cells"});
  }
}
