// Changing a body's motion, and its place among solids.
#pragma once

#include <graze/error.h>
#include <graze/shape.h>

#include "contacts/contacts.h"
#include "math/vector.h"

namespace graze::core {

void set_solid(SpriteRecord& sprite, Solid solid);
void set_response(SpriteRecord& sprite, Response response);
/// What being pushable needs: it is solid, and a body.
void set_pushable(SpriteRecord& sprite);
bool hangs_from_body(const SpriteStore& sprites, const SpriteRecord& sprite);
void leave_ground(Body& body);
/// For a body that solids can no longer stop: it neither stands, crouches nor touches.
void forget_solids(SpriteRecord& sprite);

double gravity_of(const SpriteRecord& sprite);
/// Within max_number of 0.
double within_limit(double value);
Vec2 position_of(const SpriteRecord& sprite);
Vec2 velocity_of(const SpriteRecord& sprite);
// Both keep within max_number of 0.
void set_position(SpriteRecord& sprite, Vec2 position);
void set_velocity(SpriteRecord& sprite, Vec2 velocity);
/// The velocity, whose speed is given, after friction. It stops rather than turn round.
Vec2 slowed(Vec2 velocity, double speed, double friction);
/// For a sprite whose mover drifts, after its velocity has been set: the part that does not come from held keys.
void set_drift(SpriteRecord& sprite, Vec2 drift);
/// In such a way that every mover keeps it.
void add_velocity(SpriteRecord& sprite, Vec2 change);
Status apply_impulse(SpriteRecord& sprite, Vec2 impulse);

/// Lets two sprites rebound off each other, if they are closing along a unit vector of the world from a to b.
void exchange_impulse(const SpriteStore& sprites, SpriteRecord& a, SpriteRecord& b, Vec2 normal);
/// Parts the two sprites of one of the step's contacts, and lets them rebound. A second call does nothing.
Status bounce_contact(const ContactParts& contacts, const SpriteParts& sprites, std::uint32_t index);

}  // namespace graze::core
