// Two sprites rebounding off each other.
#include "math/figures.h"
#include "world/body.h"
#include "world/pose.h"
#include "world/world.h"

namespace graze::core {
namespace {

/// One side of a collision, seen in the world.
struct Party {
  Party(World& world, SpriteRecord& of) : sprite(of), space(parent_transform(world.state.sprites, of)) {
    if (const Body* body = sprite.body.get()) {
      give = 1 / body->mass;
      restitution = body->restitution;
      gravity = std::fabs(body->gravity);
    }
    const bool is_wall = sprite.solid != Solid::no && sprite.response == Response::cross;
    if (is_wall || space.determinant() == 0) give = 0;
  }

  [[nodiscard]] Vec2 velocity() const { return space.turn(velocity_of(sprite)); }

  void push(Vec2 impulse) const {
    if (give != 0) add_velocity(sprite, space.unturn(impulse) * give);
  }

  void shift(World& world, Vec2 amount) const {
    if (give == 0) return;
    set_position(sprite, position_of(sprite) + (space.unturn(amount) * give));
    note_moved(world, sprite);
  }

  SpriteRecord& sprite;
  /// The inverse of its mass, or 0 if nothing can move it.
  double give = 1;
  double restitution = 1;
  double gravity = 0;
  Transform space;
};

/// Parts them by the depth too.
void rebound(World& world, SpriteRecord& first, SpriteRecord& second, Vec2 normal, double depth) {
  const Party a(world, first);
  const Party b(world, second);
  const double give = a.give + b.give;
  if (give == 0) return;
  if (depth != 0) {
    a.shift(world, normal * -(depth / give));
    b.shift(world, normal * (depth / give));
  }

  const double closing = dot(a.velocity() - b.velocity(), normal);
  if (closing <= 0) return;
  double restitution = a.give * b.give == 0 ? a.restitution * b.restitution : std::min(a.restitution, b.restitution);
  // What gravity adds in a step or two is resting, not bouncing.
  if (closing < 2 * std::max(a.gravity, b.gravity)) restitution = 0;
  const Vec2 impulse = normal * ((1 + restitution) * closing / give);
  a.push(-impulse);
  b.push(impulse);
}

}  // namespace

void exchange_impulse(World& world, SpriteRecord& a, SpriteRecord& b, Vec2 normal) { rebound(world, a, b, normal, 0); }

Status bounce_contact(World& world, std::uint32_t index) {
  ContactState& contacts = world.state.contacts;
  SpriteRecord& a = world.state.sprites[contacts.pairs[index].a];
  SpriteRecord& b = world.state.sprites[contacts.pairs[index].b];
  const auto bit = static_cast<std::uint8_t>(1U << (index % 8));
  if (contacts.bounced.size() <= index / 8) contacts.bounced.resize((index / 8) + 1);
  if (!a.alive() || !b.alive() || (contacts.bounced[index / 8] & bit) != 0) return {};

  Overlap overlap;
  GRAZE_TRY(describe_contact(world, index, false, Detail::separation, overlap));
  contacts.bounced[index / 8] |= bit;
  rebound(world, a, b, overlap.normal, overlap.depth);
  return {};
}

}  // namespace graze::core
