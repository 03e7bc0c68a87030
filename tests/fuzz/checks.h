// What must hold of anything that a reader accepts, and the files that readers are given.
#pragma once

#include <cstdlib>

#include "assets/pack.h"
#include "formats/files.h"

namespace graze::fuzz {

inline void insist(bool condition) {
  if (!condition) std::abort();
}

/// The input is up to three files, parted by lines of "----": the one named "input", every other that is not an image
/// or a template, and every template. Every image is 32 pixels square, unless its name has "gone" in it.
class InputFiles final : public core::Files {
 public:
  explicit InputFiles(core::ByteView input) : text_(core::as_text(input)) {}

  core::File open(const std::string& path) override {
    if (path.find("gone") != std::string::npos) return {};
    if (path.ends_with(".png")) return {core::File::State::found, {}, picture_};
    constexpr std::string_view divider = "\n----\n";
    std::string_view rest = text_;
    const bool is_template = path.ends_with(".tx") || path.ends_with(".tj");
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
  insist(unpacked.ok() && core::seal(*unpacked->sheet)->checksum == sheet.checksum);
}

}  // namespace graze::fuzz
