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

/// What to take from a file. An option that its kind does not have is an error.
struct LoadOptions {
  /// Layers or groups of an .aseprite file to leave out, by name or as "group/name".
  std::vector<std::string> without{};
  /// One whose pixels collide in place of the picture's. It is not drawn, and may be hidden.
  std::string mask{};
  /// One of Aseprite's slices, to cut every frame down to.
  std::string slice{};
  /// A .tiled-project file, for the defaults of its classes. It counts from the map or world.
  std::string project{};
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
