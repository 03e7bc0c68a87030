// Decoded pixels.
#pragma once

#include <graze/error.h>

#include <cstdint>
#include <memory>

#include "base/archive.h"

namespace graze::core {

inline constexpr int max_picture_side = 16384;
inline constexpr std::int64_t max_picture_pixels = std::int64_t{8192} * 8192;

struct Picture {
  std::int32_t width = 0;
  std::int32_t height = 0;
  /// Rows from the top, four bytes a pixel, alpha not premultiplied.
  Bytes rgba;
  /// Of the size and pixels that it was made with.
  std::uint64_t checksum = 0;
};

using PictureRef = std::shared_ptr<const Picture>;

/// Refuses a size past the limits, before anything is allocated for it.
Status check_picture_size(double width, double height);
Result<PictureRef> make_picture(double width, double height, Bytes rgba);

}  // namespace graze::core
