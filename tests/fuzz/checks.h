// What must hold of anything that a reader accepts, and the files that readers are given.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "assets/pack.h"
#include "formats/load.h"

namespace graze::fuzz {

inline void insist(bool condition) {
  if (!condition) std::abort();
}

/// The input is up to three files, parted by lines of "----": the one named "input", every other that is not an image
/// or a template, and every template or project. Every image is 32 pixels square, unless its name has "gone" in it.
class InputFiles final : public core::Files {
 public:
  explicit InputFiles(core::ByteView input) : text_(core::as_text(input)) {}

  core::File open(const std::string& path) override {
    if (path.find("gone") != std::string::npos) return {};
    if (path.ends_with(".png")) return {core::File::State::found, {}, picture_};
    constexpr std::string_view divider = "\n----\n";
    std::string_view rest = text_;
    const bool is_template = path.ends_with(".tx") || path.ends_with(".tj") || path == "project";
    for (int skip = int{path != "input"} + int{is_template}; skip > 0; --skip) {
      if (rest.find(divider) == std::string_view::npos) return {};
      rest.remove_prefix(rest.find(divider) + divider.size());
    }
    return {core::File::State::found, core::as_bytes(rest.substr(0, rest.find(divider)))};
  }

 private:
  std::string_view text_;
  core::PictureRef picture_ = *core::make_picture(32, 32, core::Bytes(std::size_t{32} * 32 * 4));
};

inline void check_sheet(const core::Sheet& sheet) {
  for (const core::Frame& frame : sheet.frames) {
    insist(frame.x >= 0 && frame.y >= 0 && frame.width >= 0 && frame.height >= 0);
    insist(frame.x + (frame.rotated ? frame.height : frame.width) <= frame.picture->width);
    insist(frame.y + (frame.rotated ? frame.width : frame.height) <= frame.picture->height);
    insist(frame.trim_x >= 0 && frame.trim_x + frame.width <= frame.full_width);
    insist(frame.trim_y >= 0 && frame.trim_y + frame.height <= frame.full_height);
    insist(core::check_picture_size(frame.full_width, frame.full_height).ok());
  }
  for (const core::Clip& clip : sheet.clips) {
    for (const std::vector<core::ClipFrame>* frames : {&clip.cycle, &clip.once}) {
      insist(!frames->empty());
      for (const core::ClipFrame& item : *frames) insist(item.frame < sheet.frames.size() && item.milliseconds >= 1);
    }
  }
  Result<core::Unpacked> unpacked = core::unpack("", core::pack(sheet));
  insist(unpacked.ok() && core::seal(*unpacked->sheet)->checksum == core::seal(sheet)->checksum);
}

inline void check_map(const core::TileMap& map) {
  check_sheet(*map.sheet);
  insist(map.tiles.size() <= map.sheet->frames.size());
  for (std::size_t i = 0; i < map.tiles.size(); ++i) {
    insist(map.tile_index(map.tiles[i].id) == static_cast<int>(i));
    insist(map.tiles[i].clip < static_cast<int>(map.sheet->clips.size()));
  }
  const auto known = [&](core::Cell cell) { return cell == 0 || map.tile_index(cell) >= 0; };
  for (const core::MapLayer& layer : map.layers) {
    for (const core::TileGrid::Chunk& chunk : layer.grid.chunks()) insist(std::ranges::all_of(*chunk.cells, known));
    for (const MapObject& object : layer.objects) insist(known(object.tile));
    insist(layer.frame < static_cast<int>(map.sheet->frames.size()) && layer.end_id <= map.tiles.size() + 1);
  }
  Result<core::Unpacked> unpacked = core::unpack("", core::pack(map));
  insist(unpacked.ok() && core::seal(*unpacked->map)->checksum == core::seal(map)->checksum);
}

/// Its list of levels, and the first of them.
inline void check_world(core::Files& files, const LoadOptions& options) {
  const Result<core::WorldLevels> levels = core::load_world(files, "input", options);
  if (!levels || levels->empty()) return;
  insist(core::unpack("", core::pack(*levels)).ok());
  if (const Result<core::TileMapRef> map = core::load_level(files, "input", levels->front().name, options))
    check_map(**map);
}

}  // namespace graze::fuzz
