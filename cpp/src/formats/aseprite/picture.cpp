#include "formats/aseprite/picture.h"

#include <algorithm>

#include "formats/aseprite/painter.h"

namespace graze::core {

Result<PictureRef> paint_first_frame(ByteView bytes, Budget& budget) {
  Result<aseprite::File> file = aseprite::parse(bytes, budget);
  GRAZE_TRY(file.status());
  file->frames.resize(1);
  aseprite::Painter painter(*file, budget);
  const aseprite::Selection shown = painter.visible_layers();
  GRAZE_TRY(budget.pixels.take(1.0 * file->width * file->height));
  GRAZE_TRY(painter.reserve(file->frames[0], shown));
  GRAZE_TRY(painter.prepare(shown));
  Result<aseprite::Canvas> canvas = painter.paint(file->frames[0], shown);
  GRAZE_TRY(canvas.status());
  Bytes rgba(std::size_t{4} * file->width * file->height);
  const std::size_t row_bytes = std::size_t{4} * canvas->width;
  for (std::int32_t row = 0; row < canvas->height; ++row) {
    const std::size_t start = (static_cast<std::size_t>(canvas->y + row) * file->width) + canvas->x;
    std::ranges::copy(canvas->bytes().subspan(row * row_bytes, row_bytes), &rgba[4 * start]);
  }
  return make_picture(file->width, file->height, std::move(rgba));
}

}  // namespace graze::core
