// Decoded pixels.
#pragma once

#include <graze/error.h>

#include <cstdint>
#include <memory>

#include "base/archive.h"

namespace graze::core {

inline constexpr int max_picture_side = 16384;
/// Every GPU, and every canvas, takes this.
inline constexpr int max_surface_side = 2048;
inline constexpr std::int64_t max_picture_pixels = std::int64_t{8192} * 8192;

struct Picture {
  std::int32_t width = 0;
  std::int32_t height = 0;
  /// Rows from the top, four bytes a pixel, alpha not premultiplied.
  Bytes rgba;
  /// Of the size and pixels that it was made with.
  std::uint64_t checksum = 0;

  /// Its pixels are the renderer's alone.
  [[nodiscard]] bool is_surface() const { return rgba.empty(); }
};

using PictureRef = std::shared_ptr<const Picture>;

/// Refuses a size past the limits, before anything is allocated for it.
Status check_picture_size(double width, double height);
Status check_pixel_bytes(double width, double height, std::size_t bytes);
Result<PictureRef> make_picture(double width, double height, Bytes rgba);
/// The number tells it from others of its size.
Result<PictureRef> make_surface(double width, double height, std::uint64_t number);

}  // namespace graze::core
