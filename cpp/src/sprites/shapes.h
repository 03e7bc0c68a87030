// What a sprite shows, and what it collides with.
#pragma once

#include "sprites/sprite_cache.h"

namespace graze::core {

void set_image(const SpriteParts& sprites, SpriteRecord& sprite, ImageRecord* image);
/// The index has been checked.
void show_frame(const SpriteParts& sprites, SpriteRecord& sprite, std::uint32_t frame);
// Both drop what was carved.
Status set_stretching(const SpriteParts& sprites, SpriteRecord& sprite, const Stretching& how);
void drop_stretching(const SpriteParts& sprites, SpriteRecord& sprite);
/// Giving a sprite its first boxes again, or those that it had in their place, brings back the tuned ones.
Status set_shape(const SpriteParts& sprites, SpriteRecord& sprite, const Shape& shape);
/// Whether it has the boxes that are tuned by its tag.
inline bool has_first_boxes(const SpriteRecord& sprite) {
  return sprite.shape == ShapeKind::boxes && !sprite.displaced_boxes;
}

/// Works out `frame`, `geometry` and a pivot's origin from the image, frame index, shape, terrain and tuning.
void refresh_shape(const SpriteParts& sprites, SpriteRecord& sprite);
void replace_geometry(SpriteCache& cache, SpriteRecord& sprite, const GeometryRef& geometry);

}  // namespace graze::core
