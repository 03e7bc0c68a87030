// How to cut an image into frames and clips, or into the glyphs of a bitmap font.
#pragma once

#include <graze/geometry.h>

#include <string>
#include <vector>

namespace graze {

struct ClipOptions {
  std::string name{};
  std::vector<int> frames{};
  /// Milliseconds: one for every frame, or one each.
  std::vector<double> durations{100};
  bool loop = true;
  /// The same in steps. If it is not empty, it takes the place of `durations`.
  std::vector<double> steps{};
};

struct FrameBoxes {
  int frame = 0;
  std::vector<Box> boxes{};
};

/// Frames of equal size, numbered from 0 along the rows. Without a size, the image keeps its frames, clips and boxes,
/// and gains these.
struct SheetOptions {
  int frame_width = 0;
  int frame_height = 0;
  int margin = 0;
  int spacing = 0;
  std::vector<ClipOptions> clips{};
  /// Hitboxes, for sprites whose shape is Shape::frame_boxes(): one list for every frame, or one each.
  std::vector<std::vector<Box>> boxes{};
  /// The same, for only some frames.
  std::vector<FrameBoxes> boxes_by_frame{};
};

/// Glyphs in cells of equal size.
struct FontOptions {
  int frame_width = 0;
  int frame_height = 0;
  /// UTF-8, in the order of the cells. By default, printable ASCII from the space on.
  std::string characters{};
  /// Otherwise a glyph is as wide as its pixels, plus one.
  bool monospace = false;
};

}  // namespace graze
