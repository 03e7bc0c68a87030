#include "sprites/image_record.h"

namespace graze::core {

const GeometryRef& ImageRecord::mask(std::uint32_t frame, std::uint8_t threshold) {
  static const GeometryRef none;
  if (is_repainted(frame)) return canvases[frame]->mask(threshold);
  if (!sheet->frames[frame].is_readable()) return none;
  std::vector<MaskAt>& masks = (*shapes_)[frame].masks;
  MaskAt* spare = nullptr;
  for (MaskAt& known : masks) {
    if (known.threshold == threshold) return known.geometry;
    if (known.geometry.use_count() == 1) spare = &known;
  }
  // A few are kept, for sprites that animate with different thresholds; a slider does not leave 256 behind.
  constexpr std::size_t kept = 4;
  if (spare == nullptr || masks.size() < kept) spare = &masks.emplace_back();
  spare->threshold = threshold;
  spare->geometry = std::make_shared<Geometry>(make_mask(sheet->frames[frame].colliding(), threshold));
  return spare->geometry;
}

const GeometryRef& ImageRecord::boxes(std::uint32_t frame) {
  GeometryRef& geometry = (*shapes_)[frame].boxes;
  const std::vector<Box>& own = sheet->frames[frame].boxes;
  // They were checked when the sheet was made.
  if (!geometry && !own.empty()) geometry = std::make_shared<Geometry>(*make_boxes(own));
  return geometry;
}

void ImageRecord::fill(SheetRef whole) {
  sheet = std::move(whole);
  shapes_ = std::make_shared<std::vector<FrameShapes>>(sheet->frames.size());
  canvases.clear();
  has_pixels_ = true;
}

void ImageRecord::fill_like(const ImageRecord& other) {
  sheet = other.sheet;
  shapes_ = other.shapes_;
  has_pixels_ = true;
}

void ImageRecord::drop_pixels() {
  auto empty = std::make_shared<Sheet>();
  empty->name = sheet->name;
  empty->checksum = sheet->checksum;
  empty->frames.emplace_back();
  fill(std::move(empty));
  has_pixels_ = false;
}

}  // namespace graze::core
