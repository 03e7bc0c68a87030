// Small sheets and maps, written around the part that a test is about.
#pragma once

#include <string>

#include "formats/load.h"
#include "support/memory_files.h"
#include "support/refusal.h"

namespace graze::testing {

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  REQUIRE(text.find(from) != std::string::npos);
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

inline std::string repeated(std::string_view text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

/// Four tiles of 8 pixels, from "tiles.png".
inline std::string xml_tile_set() {
  return R"(<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>)";
}

inline std::string json_tile_set() { return R"({"firstgid":1,"tilewidth":8,"tileheight":8,"image":"tiles.png"})"; }

/// 3 by 2 cells of 8 pixels.
inline std::string xml_map(const std::string& body, const std::string& attributes = {}) {
  return R"(<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8" )" + attributes + ">\n" +
         body + "\n</map>";
}

inline std::string json_map(const std::string& layers, const std::string& tile_sets = json_tile_set(),
                            const std::string& members = {}) {
  return R"({"width":3,"height":2,"tilewidth":8,"tileheight":8,)" + members + R"("tilesets":[)" + tile_sets +
         R"(],"layers":[)" + layers + "]}";
}

inline std::string xml_layer(const std::string& data, const std::string& attributes = R"(encoding="csv")") {
  return R"(<layer name="ground" width="3" height="2"><data )" + attributes + ">" + data + "</data></layer>";
}

/// Loads the text as "level", beside "tiles.png" and the other files.
inline Result<core::TileMapRef> try_map(const std::string& text, MemoryFiles files = {}) {
  files.contents["level"] = text;
  files.contents.emplace("tiles.png", coordinate_png(16, 16));
  return core::load_map(files, "level");
}

inline core::TileMapRef map_of(const std::string& text, MemoryFiles files = {}) {
  return loaded(try_map(text, std::move(files)));
}

/// An Aseprite sheet of four frames, 4 pixels square, in a row of "hero.png". Frame i lasts 10 * (i + 1) ms.
inline std::string aseprite_sheet(const std::string& meta = R"("image":"hero.png")") {
  std::string frames;
  for (int i = 0; i < 4; ++i) {
    frames += std::string(i == 0 ? "" : ",\n") + R"({"filename":"f)" + std::to_string(i) + R"(","frame":{"x":)" +
              std::to_string(i * 4) + R"(,"y":0,"w":4,"h":4},"duration":)" + std::to_string(10 * (i + 1)) + "}";
  }
  return R"({"frames":[)" + frames + R"(],"meta":{)" + meta + "}}";
}

/// Loads the text as "hero.json", beside "hero.png" and the other files.
inline Result<core::SheetRef> try_sheet(const std::string& text, MemoryFiles files = {}) {
  files.contents["hero.json"] = text;
  files.contents.emplace("hero.png", coordinate_png(16, 4));
  return core::load_sheet(files, "hero.json");
}

inline std::vector<std::uint32_t> indices(const std::vector<core::ClipFrame>& frames) {
  std::vector<std::uint32_t> all;
  all.reserve(frames.size());
  for (const core::ClipFrame& frame : frames) all.push_back(frame.frame);
  return all;
}

/// In the frame's own space. All that is transparent is alike.
inline Color color_at(const core::Frame& frame, int x, int y) {
  x -= frame.trim_x;
  y -= frame.trim_y;
  if (x < 0 || y < 0 || x >= frame.width || y >= frame.height || frame.pixel(x, y)[3] == 0) return {0, 0};
  const std::uint8_t* rgba = frame.pixel(x, y);
  return {(std::uint32_t{rgba[0]} << 16U) | (std::uint32_t{rgba[1]} << 8U) | rgba[2], rgba[3]};
}

using Indices = std::vector<std::uint32_t>;

}  // namespace graze::testing
