// Making, changing and removing sprites. Each change is checked first, and keeps what is derived up to date.
#pragma once

#include <span>
#include <string>

#include "world/world.h"

namespace graze::core {

/// A sprite has at most this many ancestors.
inline constexpr int max_depth = 256;

/// A sprite with every default.
Result<SpriteRecord*> create_sprite(World& world);
/// Undoes the create_sprite() of a sprite whose options were then refused.
void discard_sprite(World& world, SpriteRecord& sprite);
/// With its descendants.
void remove_sprite(World& world, SpriteRecord& sprite);
/// The next id, with a ticket for it.
std::pair<std::uint64_t, double> issue_ticket(World& world);

/// Null for no parent.
Status set_parent(World& world, SpriteRecord& sprite, SpriteRecord* parent);
/// Links a sprite whose `parent` is set into that parent's children.
void link_to_parent(const SpriteStore& sprites, SpriteRecord& sprite);
void set_image(World& world, SpriteRecord& sprite, ImageRecord* image);
/// The index has been checked.
void show_frame(World& world, SpriteRecord& sprite, std::uint32_t frame);
Status set_shape(World& world, SpriteRecord& sprite, const Shape& shape);
Status set_tag(World& world, SpriteRecord& sprite, std::string_view tag);
/// Null for all tags.
Status set_collides_with(World& world, SpriteRecord& sprite, const std::vector<std::string>* tags);
/// Works out `frame`, `geometry` and a pivot's origin from the image, frame index, shape, terrain and tuning.
void refresh_shape(World& world, SpriteRecord& sprite);
/// Forgets the way that it came, for sweeps and for drawing between steps.
inline void settle(SpriteRecord& sprite) {
  sprite.previous = {sprite.x, sprite.y};
  sprite.previous_angle = sprite.angle;
}

}  // namespace graze::core
