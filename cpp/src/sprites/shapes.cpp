#include "sprites/shapes.h"

#include <utility>

#include "base/fail.h"

namespace graze::core {
namespace {

/// What a designer put in place of the sprite's boxes, or null.
const GeometryRef* tuned_boxes(const SpriteParts& sprites, const SpriteRecord& sprite) {
  for (const BoxesOverride& boxes : sprites.tuned_boxes) {
    const bool of_its_tag = has_first_boxes(sprite) && boxes.image == no_name && boxes.tag == sprite.tag;
    const bool of_its_frame = sprite.shape == ShapeKind::frame_boxes && boxes.image != no_name &&
                              boxes.frame == sprite.frame_index &&
                              sprites.names.text(boxes.image) == sprite.image->sheet->name;
    if (of_its_tag || of_its_frame) return &boxes.geometry;
  }
  return nullptr;
}

GeometryRef geometry_for(const SpriteParts& sprites, SpriteRecord& sprite) {
  const bool from_frame = sprite.shape == ShapeKind::pixels || sprite.shape == ShapeKind::frame_boxes;
  if (from_frame && sprite.image == nullptr) return {};
  if (const GeometryRef* tuned = tuned_boxes(sprites, sprite)) return *tuned;
  if (!from_frame) return sprite.own_geometry;
  if (sprite.shape == ShapeKind::frame_boxes) return sprite.image->boxes(sprite.frame_index);
  if (sprite.terrain) return sprite.terrain->mask(sprite.alpha_threshold);
  if (const Stretch* stretch = stretch_of(sprite); stretch != nullptr && stretch->source->is_readable()) {
    if (sprite.frame->full_width * sprite.frame->full_height == 0) return {};
    return sprites.library.mask_of(*stretch, *sprite.image, sprite.frame_index, sprite.alpha_threshold);
  }
  return sprite.image->mask(sprite.frame_index, sprite.alpha_threshold);
}

}  // namespace

void replace_geometry(SpriteCache& cache, SpriteRecord& sprite, const GeometryRef& geometry) {
  if (sprite.geometry == geometry) return;
  if (std::exchange(sprite.placed, false)) cache.retired.push_back(std::move(sprite.geometry));
  sprite.geometry = geometry;
  cache.any_shapes = true;
  cache.wake(sprite.slot);
}

void refresh_shape(const SpriteParts& sprites, SpriteRecord& sprite) {
  sprite.frame = nullptr;
  Vec2 pivot{0.5, 0.5};
  if (sprite.image != nullptr) {
    const Frame& frame = sprite.image->frame(sprite.frame_index);
    if (sprite.terrain) sprite.terrain->show();
    sprite.frame = sprite.terrain ? &sprite.terrain->frame() : &frame;
    if (Stretch* stretch = stretch_of(sprite)) {
      stretch->show(frame);
      sprite.frame = &stretch->shown;
    }
    pivot = frame.pivot;
  }
  if (!sprite.own_origin_x) sprite.origin_x = pivot.x;
  if (!sprite.own_origin_y) sprite.origin_y = pivot.y;
  replace_geometry(sprites.cache, sprite, geometry_for(sprites, sprite));
  note_moved(sprites, sprite);
}

void set_image(const SpriteParts& sprites, SpriteRecord& sprite, ImageRecord* image) {
  if (sprite.image == image) return;
  sprite.terrain.reset();
  sprite.image = image;
  sprite.frame_index = 0;
  sprite.playback = {};
  refresh_shape(sprites, sprite);
}

void show_frame(const SpriteParts& sprites, SpriteRecord& sprite, std::uint32_t frame) {
  if (sprite.frame_index == frame) return;
  sprite.terrain.reset();
  sprite.frame_index = frame;
  refresh_shape(sprites, sprite);
}

Status set_stretching(const SpriteParts& sprites, SpriteRecord& sprite, const Stretching& how) {
  GRAZE_TRY(check_stretching(how));
  std::unique_ptr<Stretch>& stretch = extras_of(sprite).stretch;
  const bool only_scrolls = stretch && stretch->checksum() == Stretch{how}.checksum();
  if (!stretch) stretch = std::make_unique<Stretch>();
  stretch->how = how;
  sprite.terrain.reset();
  if (!only_scrolls) refresh_shape(sprites, sprite);
  return {};
}

void drop_stretching(const SpriteParts& sprites, SpriteRecord& sprite) {
  sprite.extras->stretch.reset();
  sprite.terrain.reset();
  refresh_shape(sprites, sprite);
}

Status set_shape(const SpriteParts& sprites, SpriteRecord& sprite, const Shape& shape) {
  Result<GeometryRef> geometry = sprites.library.geometry_of(shape);
  if (!geometry) return within("shape", geometry.status());
  auto& displaced = sprite.displaced_boxes;
  if (has_first_boxes(sprite))
    displaced = std::make_unique<SpriteRecord::DisplacedBoxes>(sprite.own_geometry, sprite.geometry);
  if (displaced && shape.kind == ShapeKind::boxes) {
    const std::uint64_t given = (*geometry)->checksum;
    if (given == displaced->first->checksum || given == displaced->last_read->checksum) {
      *geometry = std::exchange(displaced, nullptr)->first;
    }
  }
  sprite.shape = shape.kind;
  sprite.own_geometry = std::move(*geometry);
  refresh_shape(sprites, sprite);
  return {};
}

}  // namespace graze::core
