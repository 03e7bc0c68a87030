// Writes .aseprite files, chunk by chunk.
#pragma once

#include "texts.h"

namespace graze::testing::ase {

inline std::string bytes(int count, std::int64_t number) {
  std::string out;
  for (int i = 0; i < count; ++i) out += static_cast<char>(i < 8 ? number >> (8 * i) : 0);
  return out;
}

inline std::string numbers(int size, std::initializer_list<std::int64_t> all) {
  std::string out;
  for (const std::int64_t number : all) out += bytes(size, number);
  return out;
}

inline std::string sized(int size, const std::string& body, int extra = 0) {
  return bytes(size, static_cast<std::int64_t>(body.size()) + extra) + body;
}

inline std::string chunk(int type, const std::string& body) { return sized(4, bytes(2, type) + body, 4); }

inline std::string rgba(std::initializer_list<Color> colors) {
  std::string out;
  for (const Color color : colors) out += numbers(1, {color.red, color.green, color.blue, color.alpha});
  return out;
}

struct Layer {
  std::string name = "layer";
  int flags = 1;
  int kind = 0;
  int depth = 0;
  int blend = 0;
  int opacity = 255;
};

inline std::string layer(const Layer& it = {}) {
  return chunk(0x2004, numbers(2, {it.flags, it.kind, it.depth, 0, 0, it.blend}) + bytes(4, it.opacity) +
                           sized(2, it.name) + bytes(it.kind == 2 ? 4 : 0, 0));
}

struct Cel {
  int layer = 0;
  int x = 0;
  int y = 0;
  int width = 1;
  int height = 1;
  int opacity = 255;
  int z = 0;
};

inline std::string cel_of_type(const Cel& it, int type, const std::string& body) {
  return chunk(0x2005, numbers(2, {it.layer, it.x, it.y}) + bytes(1, it.opacity) + numbers(2, {type, it.z}) +
                           bytes(5, 0) + body);
}

inline std::string cel(const Cel& it, const std::string& pixels) {
  return cel_of_type(it, 2, numbers(2, {it.width, it.height}) + zlib_stored(pixels));
}

struct Header {
  int width = 1;
  int height = 1;
  int depth = 32;
  int flags = 1;
};

using Chunks = std::vector<std::string>;

/// Frame i lasts 10 * (i + 1) ms.
inline std::string file(const Header& it, const std::vector<Chunks>& frames) {
  const auto count = static_cast<std::int64_t>(frames.size());
  std::string out = numbers(2, {0xa5e0, count, it.width, it.height, it.depth}) + bytes(4, it.flags) + bytes(110, 0);
  std::int64_t duration = 0;
  for (const Chunks& chunks : frames) {
    duration += 10;
    std::string body = numbers(2, {0xf1fa, static_cast<std::int64_t>(chunks.size()), duration}) + bytes(6, 0);
    for (const std::string& each : chunks) body += each;
    out += sized(4, body, 4);
  }
  return sized(4, out, 4);
}

inline Result<core::SheetRef> load(const std::string& content, const LoadOptions& options = {}) {
  MemoryFiles files{{"a.ase", content}};
  return core::load_sheet(files, "a.ase", options);
}

}  // namespace graze::testing::ase
