// Two sprites rebounding off each other.
#include "math/figures.h"
#include "motion/body.h"
#include "motion/fit.h"
#include "sprites/pose.h"

namespace graze::core {
namespace {

/// One side of a collision, seen in the world.
struct Party {
  Party(const SpriteStore& sprites, SpriteRecord& of) : sprite(of), space(parent_transform(sprites, of)) {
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

  void shift(const SpriteStore& sprites, Vec2 amount) const {
    if (give != 0) shift_sprite(sprites, sprite, space.unturn(amount) * give);
  }

  SpriteRecord& sprite;
  /// The inverse of its mass, or 0 if nothing can move it.
  double give = 1;
  double restitution = 1;
  double gravity = 0;
  Transform space;
};

/// Parts them by the depth too.
void rebound(const SpriteStore& sprites, SpriteRecord& first, SpriteRecord& second, Vec2 normal, double depth) {
  const Party a(sprites, first);
  const Party b(sprites, second);
  const double give = a.give + b.give;
  if (give == 0) return;
  if (depth != 0) {
    a.shift(sprites, normal * -(depth / give));
    b.shift(sprites, normal * (depth / give));
  }

  const double closing = dot(a.velocity() - b.velocity(), normal);
  if (closing <= 0) return;
  double restitution = a.give * b.give == 0 ? a.restitution * b.restitution : std::min(a.restitution, b.restitution);
  // What gravity adds in a step or two is resting, not bouncing. Solid bodies that lose nothing can tell that better.
  if ((depth != 0 || restitution < 1) && closing < 2 * std::max(a.gravity, b.gravity)) restitution = 0;
  const Vec2 impulse = normal * ((1 + restitution) * closing / give);
  a.push(-impulse);
  b.push(impulse);
}

}  // namespace

void exchange_impulse(const SpriteStore& sprites, SpriteRecord& a, SpriteRecord& b, Vec2 normal) {
  rebound(sprites, a, b, normal, 0);
}

Status bounce_contact(const ContactParts& contacts, const SpriteParts& sprites, std::uint32_t index) {
  SpriteRecord& a = sprites.store[contacts.state.pairs[index].a];
  SpriteRecord& b = sprites.store[contacts.state.pairs[index].b];
  const auto bit = static_cast<std::uint8_t>(1U << (index % 8));
  if (contacts.state.bounced.size() <= index / 8) contacts.state.bounced.resize((index / 8) + 1);
  if (!a.alive() || !b.alive() || (contacts.state.bounced[index / 8] & bit) != 0) return {};

  Overlap overlap;
  GRAZE_TRY(describe_contact(contacts, index, false, Detail::separation, overlap));
  contacts.state.bounced[index / 8] |= bit;
  rebound(sprites.store, a, b, overlap.normal, overlap.depth);
  note_moved(sprites, a);
  note_moved(sprites, b);
  return {};
}

}  // namespace graze::core
