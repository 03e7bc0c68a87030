// Making and removing sprites, and the changes to one that reach several parts of the world.
#pragma once

#include <span>
#include <string>

#include "motion/body.h"
#include "sprites/family.h"
#include "sprites/pose.h"
#include "sprites/properties.h"
#include "sprites/shapes.h"
#include "world/world.h"

namespace graze::core {

/// A sprite with every default.
Result<SpriteRecord*> create_sprite(World& world);
/// Undoes the create_sprite() of a sprite whose options were then refused.
void discard_sprite(World& world, SpriteRecord& sprite);
/// With its descendants.
void remove_sprite(World& world, SpriteRecord& sprite);
/// The next id, with a ticket for it.
std::pair<std::uint64_t, double> issue_ticket(World& world);

Status set_tag(World& world, SpriteRecord& sprite, std::string_view tag);

/// Checks the value, which is as to_number() gives it, stores it, and does what follows from it.
Status set_prop(World& world, SpriteRecord& sprite, Prop prop, double value);
Result<int> paint_terrain(World& world, SpriteRecord& sprite, Vec2 center, double radius, Color color);

}  // namespace graze::core
