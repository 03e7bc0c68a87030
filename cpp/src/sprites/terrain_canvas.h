// The pixels and masks of carved terrain, or of a repainted image. One canvas serves every state that is restored.
#pragma once

#include <memory>
#include <vector>
#include "collision/geometry.h"

namespace graze::core {

/// One state's differences from the original frame, as a patch for each block: see terrain_archive.cpp.
using TerrainVersion = std::vector<Bytes>;

class TerrainCanvas {
 public:
  static constexpr std::int32_t block_side = 32;

  /// The frame must outlive it.
  explicit TerrainCanvas(const Frame& source);

  /// It has none until the first call.
  void make_pixels();
  /// Makes it the original again, of no version.
  void wipe();
  const GeometryRef& mask(std::uint8_t threshold);
  /// Leaves the masks as they are to whoever else still holds them: the last step's contacts may.
  void part_from_mask();

  /// Pixels are RGBA bytes. After changing some, call note_change().
  void set_pixel(std::int32_t x, std::int32_t y, std::uint32_t pixel);
  /// Brings the masks up to date with an area of whole pixels.
  void note_change(const Bounds& area);

  /// Both, for a rectangle of whole pixels within the frame.
  void paint(const Rect& area, ByteView rgba);

  /// Brings `shown` up to date with what has been painted since.
  const TerrainVersion& commit();
  /// Repaints the blocks in which another version differs.
  void show(const std::shared_ptr<TerrainVersion>& version);

  const Frame& original;
  /// Of square blocks.
  const std::int32_t columns;
  /// For each block, 1 if it may differ from `shown`.
  std::vector<std::uint8_t> touched;
  /// Null stands for the original.
  std::shared_ptr<TerrainVersion> shown;
  /// Holds the pixels that have changed since the renderer last emptied this.
  Bounds unseen;
  Frame frame;

 private:
  [[nodiscard]] std::uint8_t* address(std::int32_t x, std::int32_t y) const;
  void copy_original(std::int32_t top, std::int32_t bottom);

  /// The frame's.
  std::shared_ptr<Picture> picture_ = std::make_shared<Picture>();
  struct MaskAt {
    std::uint8_t threshold = 0;
    Geometry* own = nullptr;
    GeometryRef shared;
  };
  std::vector<MaskAt> masks_;
  /// Holds all that may differ from the original.
  Bounds changed_;
};

/// A canvas of the frame that no terrain has. It may show what the last one left on it.
const std::shared_ptr<TerrainCanvas>& free_canvas(std::shared_ptr<TerrainCanvas>& spare, const Frame& original);

/// The RGBA bytes of a texel of a frame's own space, which are 0 where it was trimmed, and on a surface.
std::uint32_t texel_of(const Frame& frame, std::int32_t x, std::int32_t y);

}  // namespace graze::core
