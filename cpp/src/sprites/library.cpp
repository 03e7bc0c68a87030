#include "sprites/library.h"

namespace graze::core {

const GeometryRef& ImageRecord::mask(std::uint32_t frame, std::uint8_t threshold) {
  std::vector<MaskAt>& masks = shapes_[frame].masks;
  MaskAt* spare = nullptr;
  for (MaskAt& known : masks) {
    if (known.threshold == threshold) return known.geometry;
    if (known.geometry.use_count() == 1) spare = &known;
  }
  // A few are kept, for sprites that animate with different thresholds; a slider does not leave 256 behind.
  constexpr std::size_t kept = 4;
  if (spare == nullptr || masks.size() < kept) spare = &masks.emplace_back();
  spare->threshold = threshold;
  spare->geometry = std::make_shared<Geometry>(make_mask(sheet->frames[frame], threshold));
  return spare->geometry;
}

const GeometryRef& ImageRecord::boxes(std::uint32_t frame) {
  GeometryRef& geometry = shapes_[frame].boxes;
  const std::vector<Box>& own = sheet->frames[frame].boxes;
  // They were checked when the sheet was made.
  if (!geometry && !own.empty()) geometry = std::make_shared<Geometry>(*make_boxes(own));
  return geometry;
}

ImageRecord* Library::add(SheetRef sheet) {
  for (const auto& image : images_) {
    if (image->sheet->checksum == sheet->checksum && image->sheet->name == sheet->name) return image.get();
  }
  const auto index = static_cast<std::uint32_t>(images_.size());
  return images_.emplace_back(std::make_unique<ImageRecord>(index, std::move(sheet))).get();
}

MapRecord* Library::add(TileMapRef map) {
  for (const auto& record : maps_) {
    if (record->map->checksum == map->checksum && record->map->name == map->name) return record.get();
  }
  MapRecord& record = *maps_.emplace_back(std::make_unique<MapRecord>());
  record.index = static_cast<std::uint32_t>(maps_.size() - 1);
  record.image = add(map->sheet);
  record.map = std::move(map);
  return &record;
}

Result<GeometryRef> Library::geometry_of(const Shape& shape) {
  if (shape.kind < ShapeKind::boxes) return GeometryRef();
  Result<Geometry> made = shape.kind == ShapeKind::boxes    ? make_boxes(shape.box_list)
                          : shape.kind == ShapeKind::circle ? make_circle(shape.radius)
                                                            : make_polygon(shape.points);
  if (!made) return made.status();
  GeometryRef& recent = recent_[made->checksum % recent_.size()];
  if (!recent || recent->checksum != made->checksum) recent = std::make_shared<Geometry>(std::move(*made));
  return recent;
}

}  // namespace graze::core
