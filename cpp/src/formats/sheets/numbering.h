// Aseprite counts the frames of a tag or slice within its own sprite, whichever frames an export holds, and however
// many times. This works out, from their names, which of a sprite's frames each frame of the sheet is.
#pragma once

#include <map>

#include "formats/sheets/labels.h"

namespace graze::core {

/// The frames of one sprite, or of one of its layers or cells.
struct Strip {
  std::string name;
  /// The sheet's frames, by their numbers in the sprite.
  std::map<std::int32_t, std::uint32_t> frames{};
  /// Split Tags exports a frame once for each of its tags. These are the repeats, by tag and number.
  std::map<std::pair<std::int32_t, std::int32_t>, std::uint32_t> repeats{};
};

struct ExportedSprite {
  std::vector<Strip> strips;
  /// Whether only the frames of tags were exported, and perhaps not those of all.
  bool is_by_tags = false;
};

struct Numbering {
  std::vector<ExportedSprite> sprites;
  /// For each tag, its sprite, or -1 if it is not in the export.
  std::vector<std::int32_t> owners;
  /// For each of the sheet's frames.
  std::vector<std::int32_t> numbers;
  /// The tag that each is named after, or -1.
  std::vector<std::int32_t> tags;
};

/// Without any sprites if the sheet's frames are simply those of one. A failure is worded to follow "frameTags".
Result<Numbering> recover_numbering(std::span<const Frame> frames, std::span<const FrameTag> tags);

}  // namespace graze::core
