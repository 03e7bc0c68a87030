// Parents and children.
#pragma once

#include "sprites/sprite_cache.h"

namespace graze::core {

/// A sprite has at most this many ancestors.
inline constexpr int max_depth = 256;

/// Null for no parent.
Status set_parent(const SpriteParts& sprites, SpriteRecord& sprite, SpriteRecord* parent);
/// Links a sprite whose `parent` is set into that parent's children.
void link_to_parent(const SpriteStore& sprites, SpriteRecord& sprite);
void unlink_from_parent(const SpriteStore& sprites, SpriteRecord& sprite);

}  // namespace graze::core
