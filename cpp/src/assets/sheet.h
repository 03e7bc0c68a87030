// Frames and clips. A plain image is a sheet of one frame; a bitmap font is one whose frames are named by characters.
#pragma once

#include <graze/sheet.h>

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "assets/picture.h"

namespace graze::core {

inline constexpr std::size_t max_frames = 262144;
inline constexpr double steps_per_second = 60;

/// A frame's own space has (0, 0) at the top left of its untrimmed size. Boxes and masks are in that space.
struct Frame {
  std::string name;
  std::shared_ptr<const Picture> picture;
  /// Where the kept pixels start in the picture.
  std::int32_t x = 0;
  std::int32_t y = 0;
  /// The upright size of the kept pixels. It may be 0.
  std::int32_t width = 0;
  std::int32_t height = 0;
  /// Stored turned 90 degrees clockwise, so that it fills height by width pixels of the picture.
  bool rotated = false;
  /// Where the kept pixels start in the frame's own space.
  std::int32_t trim_x = 0;
  std::int32_t trim_y = 0;
  /// Untrimmed.
  std::int32_t full_width = 0;
  std::int32_t full_height = 0;
  /// The origin of a sprite that has not been given one, as a fraction of the untrimmed size.
  Vec2 pivot{0.5, 0.5};
  /// They pass check_boxes().
  std::vector<Box> boxes;
  /// If it has one, this frame of the same size collides in its place.
  std::shared_ptr<const Frame> stencil;
  /// Those of a nine-patch: left, top, right and bottom.
  std::optional<std::array<std::int32_t, 4>> borders;

  [[nodiscard]] const Frame& colliding() const { return stencil ? *stencil : *this; }
  /// Whether pixel() can be asked.
  [[nodiscard]] bool is_readable() const { return !picture->is_surface(); }
  /// The RGBA bytes of a kept pixel, counted upright from the first.
  [[nodiscard]] const std::uint8_t* pixel(std::int32_t column, std::int32_t row) const {
    const auto across = static_cast<std::size_t>(x + (rotated ? height - 1 - row : column));
    const auto down = static_cast<std::size_t>(y + (rotated ? column : row));
    return &picture->rgba[((down * static_cast<std::size_t>(picture->width)) + across) * 4];
  }
};

struct ClipFrame {
  std::uint32_t frame = 0;
  /// At least 1.
  double milliseconds = 100;

  /// In thousandths of a step.
  [[nodiscard]] double length() const;
};

/// Directions and repeats are already unrolled. Neither list is empty.
struct Clip {
  std::string name;
  /// One seamless cycle, for looping.
  std::vector<ClipFrame> cycle;
  /// The whole of it, for playing once: a ping-pong returns to where it began.
  std::vector<ClipFrame> once;
  /// Which of the two plays unless the game says otherwise.
  bool loops = true;
};

/// How to set the frames of a font that has glyphs of their own sizes. In any other, each fills its advance and line.
struct FontMetrics {
  struct Glyph {
    /// From the pen, at the top of the line.
    Vec2 offset;
    double advance = 0;
  };
  struct Kerning {
    // Frames.
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    double amount = 0;
  };

  double line_height = 0;
  /// One for each frame, and those are sorted by name.
  std::vector<Glyph> glyphs;
  /// Sorted.
  std::vector<Kerning> kernings;
};

struct Sheet {
  /// The path that it was loaded by, which tuning files call it; empty if it was made from pixels.
  std::string name;
  /// Never empty, except in a map without tiles.
  std::vector<Frame> frames;
  std::vector<Clip> clips;
  FontMetrics font;
  /// Of its content, without the name. Snapshots refer to a sheet by it.
  std::uint64_t checksum = 0;

  /// The first of that name.
  [[nodiscard]] std::optional<std::uint32_t> find_clip(std::string_view clip_name) const;
  [[nodiscard]] std::optional<std::uint32_t> find_frame(std::string_view frame_name) const;
};

using SheetRef = std::shared_ptr<const Sheet>;

/// A frame that shows all of a picture.
Frame frame_of_picture(PictureRef picture);
/// A rectangle of a frame's own space, as a frame without name or boxes.
Frame cut_frame(const Frame& source, std::int32_t x, std::int32_t y, std::int32_t width, std::int32_t height);
/// How many cells fit along one side of a grid. The margin counts once.
std::int32_t count_cells(std::int32_t length, std::int32_t cell, std::int32_t margin, std::int32_t spacing);

/// Sets the checksum, after which the sheet never changes.
SheetRef seal(Sheet sheet);
SheetRef sheet_of_picture(std::string name, std::shared_ptr<const Picture> picture);
/// Cuts up a source of one frame; or keeps the frames that it has, if it is given no size or just theirs.
Result<SheetRef> make_grid_sheet(const Sheet& source, const SheetOptions& options);
Result<SheetRef> make_font(const Sheet& source, const FontOptions& options);

}  // namespace graze::core
