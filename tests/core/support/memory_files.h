// Files that a test writes down in place, and PNGs to put in them.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/files.h"

namespace graze::testing {

class MemoryFiles final : public core::Files {
 public:
  MemoryFiles(std::initializer_list<std::pair<const std::string, std::string>> files = {}) : contents(files) {}

  core::File open(const std::string& path) override {
    asked.push_back(path);
    const auto found = contents.find(path);
    if (found == contents.end()) return {};
    return {core::File::State::found, core::as_bytes(found->second)};
  }

  std::map<std::string, std::string> contents;
  std::vector<std::string> asked;
};

/// As a zlib stream, without compressing.
std::string zlib_stored(std::string_view data);
std::string png_chunk(std::string_view type, std::string_view data);
/// An RGBA PNG of that size around any zlib stream.
std::string png_around(std::uint32_t width, std::uint32_t height, std::string_view zlib);
std::string encode_png(std::uint32_t width, std::uint32_t height, const core::Bytes& rgba);
/// An opaque PNG whose pixel (x, y) has red x, green y and the given blue.
std::string coordinate_png(std::uint32_t width, std::uint32_t height, std::uint8_t blue = 0);

}  // namespace graze::testing
