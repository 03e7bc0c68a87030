#include "assets/picture.h"

#include <algorithm>

#include "base/checksum.h"
#include "base/fail.h"

namespace graze::core {

Status check_picture_size(double width, double height) {
  GRAZE_TRY(check_integer("width", width, 1, max_number));
  GRAZE_TRY(check_integer("height", height, 1, max_number));
  if (width <= max_picture_side && height <= max_picture_side && width * height <= max_picture_pixels) return {};
  return fail(ErrorCode::limit, {"an image of ", width, " by ", height, " is past the limit of ", max_picture_side,
                                 " pixels a side and ", max_picture_pixels, " in all"});
}

Status check_pixel_bytes(double width, double height, std::size_t bytes) {
  if (static_cast<double>(bytes) == width * height * 4) return {};
  return fail(ErrorCode::invalid_argument,
              {"data must hold ", width * height * 4, " bytes (width * height * 4), not ", bytes});
}

Result<PictureRef> make_picture(double width, double height, Bytes rgba) {
  GRAZE_TRY(check_picture_size(width, height));
  GRAZE_TRY(check_pixel_bytes(width, height, rgba.size()));
  auto picture = std::make_shared<Picture>();
  picture->width = static_cast<std::int32_t>(width);
  picture->height = static_cast<std::int32_t>(height);
  picture->checksum = checksum(rgba, static_cast<std::uint64_t>(picture->width));
  picture->rgba = std::move(rgba);
  return PictureRef(std::move(picture));
}

Result<PictureRef> make_surface(double width, double height, std::uint64_t number) {
  GRAZE_TRY(check_picture_size(width, height));
  if (std::max(width, height) > max_surface_side) {
    return fail(ErrorCode::limit,
                {"a surface of ", width, " by ", height, " is past the limit of ", max_surface_side, " pixels a side"});
  }
  return PictureRef(
      std::make_shared<Picture>(Picture{static_cast<std::int32_t>(width), static_cast<std::int32_t>(height), Bytes(),
                                        mix_numbers(number, {width, height})}));
}

}  // namespace graze::core
