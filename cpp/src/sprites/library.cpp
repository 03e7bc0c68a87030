#include "sprites/library.h"

#include <algorithm>

#include "base/checksum.h"
#include "sprites/stretch.h"

namespace graze::core {

namespace {

std::uint64_t identity_of(const Sheet& sheet, std::uint32_t copy) {
  return checksum(sheet.name, mix(sheet.checksum, copy));
}

}  // namespace

const ImageRecord* Library::find_like(const Sheet& sheet) const {
  const auto found = std::find_if(images_.rbegin(), images_.rend(), [&](const auto& image) {
    return image->sheet->checksum == sheet.checksum && image->sheet->name == sheet.name;
  });
  return found == images_.rend() ? nullptr : found->get();
}

std::uint32_t Library::next_lasting_copy(const Sheet& sheet) const {
  const ImageRecord* like = find_like(sheet);
  return like != nullptr ? like->copy + 1 : 0;
}

ImageRecord* Library::add(SheetRef sheet, Origin origin, std::uint32_t copy) {
  const auto [known, is_new] = ids_.try_emplace(identity_of(*sheet, copy), next_id_);
  ImageRecord* record = image_of_id(static_cast<std::uint32_t>(known->second));
  if (is_new) {
    const ImageRecord* like = find_like(*sheet);
    const auto is_twin = [&](const auto& image) {
      return image->sheet->checksum == sheet->checksum && image->lasts && image->copy == 0;
    };
    const auto twin =
        like != nullptr ? like->twin : static_cast<std::uint32_t>(std::ranges::count_if(images_, is_twin));
    record = images_.emplace_back(std::make_shared<ImageRecord>()).get();
    record->id = next_id_++;
    record->twin = twin;
    record->copy = copy;
    if (like != nullptr && like->has_pixels()) record->fill_like(*like);
  }
  if (!record->has_pixels()) record->fill(std::move(sheet));
  record->lasts = record->lasts || origin == Origin::set_up;
  record->is_freed = false;
  is_sweep_due = true;
  return record;
}

void Library::share_pictures(const Sheet& sheet) {
  for (const Frame& frame : sheet.frames) {
    const auto is_same = [&](const PictureRef& known) { return known->checksum == frame.picture->checksum; };
    const auto known = std::find_if(map_pictures_.rbegin(), map_pictures_.rend(), is_same);
    if (known == map_pictures_.rend()) {
      map_pictures_.push_back(frame.picture);
    } else {
      // The sheet stays the same in all but an address.
      const_cast<Frame&>(frame).picture = *known;
    }
  }
}

MapRecord* Library::add(TileMapRef map) {
  std::uint32_t twins = 0;
  for (const auto& record : maps_) {
    if (record->map->checksum != map->checksum) continue;
    if (record->map->name == map->name) return record.get();
    ++twins;
  }
  share_pictures(*map->sheet);
  MapRecord& record = *maps_.emplace_back(std::make_unique<MapRecord>());
  record.index = static_cast<std::uint32_t>(maps_.size() - 1);
  record.twin = twins;
  record.image = add(map->sheet, Origin::set_up);
  record.map = std::move(map);
  return &record;
}

ImageRecord* Library::image_of_id(std::uint32_t id) const {
  const auto found = std::ranges::partition_point(images_, [=](const auto& image) { return image->id < id; });
  return found != images_.end() && (*found)->id == id ? found->get() : nullptr;
}

ImageRecord* Library::find_image(AssetKey key) const {
  ImageRecord* found = nullptr;
  for (const auto& image : images_) {
    if (image->sheet->checksum != key.checksum || !image->has_pixels()) continue;
    if (found == nullptr || found->twin != key.twin || (image->twin == key.twin && image->lasts)) found = image.get();
  }
  return found;
}

MapRecord* Library::find_map(AssetKey key) const {
  MapRecord* found = nullptr;
  for (const auto& record : maps_) {
    if (record->map->checksum == key.checksum && record->twin <= key.twin) found = record.get();
  }
  return found;
}

void Library::mention(ImageRecord& image) {
  if (!std::exchange(image.is_mentioned, true)) mentioned_.emplace_back(&image);
}

std::vector<ImageRef> Library::take_mentioned() {
  for (const ImageRef& image : mentioned_) image->is_mentioned = false;
  return std::exchange(mentioned_, {});
}

bool Library::sweep() {
  take_mentioned();
  is_sweep_due = false;
  bool any = false;
  std::erase_if(images_, [&](const std::shared_ptr<ImageRecord>& image) {
    // The record itself stays for its handles, and a lasting one for the numbers of its twins.
    const bool is_known = image->is_held_by_script || image.use_count() > 1 || image->lasts;
    if (image->uses > 0 || (!image->is_freed && (is_known || image->is_pinned))) return false;
    any = any || image->has_pixels();
    if (is_known && image->has_pixels()) image->drop_pixels();
    if (!is_known) ids_.erase(identity_of(*image->sheet, image->copy));
    return !is_known;
  });
  return any;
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

GeometryRef Library::mask_of(const Stretch& stretch, const ImageRecord& image, std::uint32_t frame,
                             std::uint8_t threshold) {
  if (image.is_repainted(frame)) return std::make_shared<Geometry>(stretch.make_mask(threshold));
  const std::uint64_t key = mix(mix(mix(stretch.checksum(), image.sheet->checksum), frame), threshold);
  auto& [known, mask] = stretched_[key % stretched_.size()];
  if (std::exchange(known, key) != key || !mask) mask = std::make_shared<Geometry>(stretch.make_mask(threshold));
  return mask;
}

}  // namespace graze::core
