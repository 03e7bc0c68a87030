// What a sprite shows, and what it collides with.
#pragma once

#include "sprites/sprite_cache.h"

namespace graze::core {

void set_image(const SpriteParts& sprites, SpriteRecord& sprite, ImageRecord* image);
/// The index has been checked.
void show_frame(const SpriteParts& sprites, SpriteRecord& sprite, std::uint32_t frame);
Status set_shape(const SpriteParts& sprites, SpriteRecord& sprite, const Shape& shape);

/// Works out `frame`, `geometry` and a pivot's origin from the image, frame index, shape, terrain and tuning.
void refresh_shape(const SpriteParts& sprites, SpriteRecord& sprite);
void replace_geometry(SpriteCache& cache, SpriteRecord& sprite, const GeometryRef& geometry);

}  // namespace graze::core
