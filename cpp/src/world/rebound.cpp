// Two sprites rebounding off each other.
#include "world/body.h"
#include "world/pose.h"
#include "world/world.h"

namespace graze::core {
namespace {

/// One side of a collision, seen in the world.
class Party {
 public:
  Party(const SpriteStore& sprites, SpriteRecord& sprite) : sprite_(sprite) {
    if (sprite.parent != no_slot) space_ = parent_transform(sprites, sprite);
    const bool fixed = (sprite.solid != Solid::no && sprite.response == Response::cross) || space_.determinant() == 0;
    give_ = fixed ? 0 : sprite.body ? 1 / sprite.body->mass : 1;
  }

  /// The inverse of its mass, or 0 if nothing can move it.
  [[nodiscard]] double give() const { return give_; }
  [[nodiscard]] double restitution() const { return sprite_.body ? sprite_.body->restitution : 1; }
  [[nodiscard]] double gravity() const { return std::fabs(gravity_of(sprite_)); }
  [[nodiscard]] Vec2 velocity() const { return space_.turn({sprite_.vx, sprite_.vy}); }

  void push(Vec2 impulse) const {
    if (give_ != 0) add_velocity(sprite_, share(impulse));
  }

  void shift(World& world, Vec2 amount) const {
    if (give_ == 0) return;
    const Vec2 moved = share(amount);
    sprite_.x = within_limit(sprite_.x + moved.x);
    sprite_.y = within_limit(sprite_.y + moved.y);
    note_moved(world, sprite_);
  }

 private:
  [[nodiscard]] Vec2 share(Vec2 amount) const {
    return (sprite_.parent == no_slot ? amount : space_.unturn(amount)) * give_;
  }

  SpriteRecord& sprite_;
  Transform space_;
  double give_ = 0;
};

void rebound(const Party& a, const Party& b, Vec2 normal) {
  const double closing = dot(a.velocity() - b.velocity(), normal);
  if (closing <= 0 || a.give() + b.give() == 0) return;
  double restitution =
      a.give() * b.give() == 0 ? a.restitution() * b.restitution() : std::min(a.restitution(), b.restitution());
  // What gravity adds in a step or two is resting, not bouncing.
  if (closing < 2 * std::max(a.gravity(), b.gravity())) restitution = 0;
  const Vec2 impulse = normal * ((1 + restitution) * closing / (a.give() + b.give()));
  a.push(-impulse);
  b.push(impulse);
}

}  // namespace

void exchange_impulse(World& world, SpriteRecord& a, SpriteRecord& b, Vec2 normal) {
  rebound(Party(world.state.sprites, a), Party(world.state.sprites, b), normal);
}

Status bounce_contact(World& world, std::uint32_t index) {
  const SpriteStore& sprites = world.state.sprites;
  const Pair pair = world.state.contacts.pairs[index];
  if (!sprites[pair.a].alive() || !sprites[pair.b].alive()) return {};
  const Party a(sprites, sprites[pair.a]);
  const Party b(sprites, sprites[pair.b]);
  if (a.give() + b.give() == 0) return {};

  Overlap overlap;
  GRAZE_TRY(describe_contact(world, index, false, Detail::separation, overlap));
  const Vec2 parting = overlap.normal * (overlap.depth / (a.give() + b.give()));
  a.shift(world, -parting);
  b.shift(world, parting);
  rebound(a, b, overlap.normal);
  return {};
}

}  // namespace graze::core
