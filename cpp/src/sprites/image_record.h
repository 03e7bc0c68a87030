// An image as a game has it: its sheet, the shapes made from that, and who still needs it.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "assets/sheet.h"
#include "collision/geometry.h"
#include "sprites/terrain_canvas.h"

namespace graze::core {

/// A C++ game's handles share it with the library.
class ImageRecord : public std::enable_shared_from_this<ImageRecord> {
 public:
  /// As the game has repainted it, if it has.
  [[nodiscard]] const Frame& frame(std::uint32_t index) const {
    return is_repainted(index) ? canvases[index]->frame : sheet->frames[index];
  }
  [[nodiscard]] bool is_repainted(std::uint32_t index) const { return index < canvases.size() && canvases[index]; }
  /// Both make a frame's shape when it is first needed. Boxes are null if the frame has none, and a surface's mask is.
  const GeometryRef& mask(std::uint32_t frame, std::uint8_t threshold);
  const GeometryRef& boxes(std::uint32_t frame);

  [[nodiscard]] bool has_pixels() const { return has_pixels_; }
  void fill(SheetRef whole);
  /// With the sheet and the shapes of another that has the same content.
  void fill_like(const ImageRecord& other);
  /// Leaves a sheet of one empty frame, with the name and the checksum.
  void drop_pixels();

  SheetRef sheet;
  /// Never given to another.
  std::uint32_t id = 0;
  /// Which of the lasting images with its content it is. With the checksum, that stands for it in a saved state.
  std::uint32_t twin = 0;
  /// Tells apart those that were made from the same pixels, so that each can be repainted alone. No hash takes it in.
  std::uint32_t copy = 0;
  /// By frame, as far as the last that the world's state has repainted.
  std::vector<std::shared_ptr<TerrainCanvas>> canvases;
  /// The number of ImageRefs.
  std::uint32_t uses = 0;
  /// It was loaded from a file, or made while setting up. A snapshot from another run may need it, so it waits for
  /// free().
  bool lasts = false;
  /// So does one that a C++ game has a snapshot of, as nothing tells when that is dropped.
  bool is_pinned = false;
  bool is_held_by_script = false;
  /// The game has called free(). Its pixels go when the last use does.
  bool is_freed = false;
  bool is_mentioned = false;

 private:
  struct MaskAt {
    std::uint8_t threshold = 0;
    GeometryRef geometry;
  };
  struct FrameShapes {
    std::vector<MaskAt> masks;
    GeometryRef boxes;
  };
  std::shared_ptr<std::vector<FrameShapes>> shapes_;
  bool has_pixels_ = false;
};

inline bool is_surface(const ImageRecord& image) {
  return image.has_pixels() && !image.sheet->frames.empty() && !image.sheet->frames[0].is_readable();
}

/// A use of an image, by a state or by a saved one. It keeps the pixels, and must not outlast the library.
class ImageRef {
 public:
  // NOLINTBEGIN(google-explicit-constructor)
  ImageRef(ImageRecord* record = nullptr) : record_(record) {
    if (record_ != nullptr) ++record_->uses;
  }
  operator ImageRecord*() const { return record_; }
  // NOLINTEND(google-explicit-constructor)
  ImageRef(const ImageRef& other) : ImageRef(other.record_) {}
  ImageRef& operator=(ImageRef other) noexcept {
    std::swap(record_, other.record_);
    return *this;
  }
  ~ImageRef() {
    if (record_ != nullptr) --record_->uses;
  }

  ImageRecord* operator->() const { return record_; }

 private:
  ImageRecord* record_;
};

}  // namespace graze::core
