// Trying a body's move without making it.
#include "collision/placed.h"
#include "motion/motion.h"
#include "sprites/pose.h"

namespace graze::core {
namespace {

/// How far a solid body's hull may stand out from its shape, which is what the index of sprites has.
constexpr double overhang = 64;

/// Runs a question on a copy of the sprite's body, among the solids that are near a way from it.
template <class Question>
bool ask(MotionCache& cache, QueryIndex& index, const SpriteParts& sprites, SpriteRecord& sprite, Vec2 way,
         Question question) {
  const Fit fit = fit_of(sprites.store, sprite);
  if (!fit.hull.box.has_area()) return false;
  // A walker may climb as far as it goes across.
  const Vec2 climb{0, std::fabs(way.x) * 2};
  const Bounds area = grown(swept(swept(fit.hull.box, fit.position, fit.position + way), -climb, climb), overhang);
  cache.asked.clear();
  for (const Slot slot : sprites_near(index, sprites, area)) {
    SpriteRecord& solid = sprites.store[slot];
    if (solid.solid != Solid::no && world_bounds(collider_of(sprites.store, solid)).overlaps(area))
      cache.asked.push_back(&solid);
  }
  cache.solid_index.build_at_rest(cache.asked);
  cache.group.clear();
  Body copy;
  copy.gravity = gravity_of(sprite);
  BodyMove move(cache.context, sprite, copy);
  return question(move);
}

}  // namespace

bool BodyMove::is_on_ground() {
  const Fit fit = fit_of(context_.parts.sprites, sprite_);
  if (!falls_ || velocity_.y * down_ < 0 || !fit.hull.box.has_area()) return false;
  around_.look_from(sprite_, fit.hull);
  Vec2 probe = fit.position;
  const std::optional<Impact> impact = around_.trace(probe, probe + down(4 * skin));
  return impact && supports(impact->normal);
}

bool BodyMove::is_blocked(Vec2 way) {
  const Fit fit = fit_of(context_.parts.sprites, sprite_);
  if (!fit.hull.box.has_area() || is_zero(way)) return false;
  on_ground_ = is_on_ground();
  hull_ = fit.hull;
  look();
  position_ = fit.position;
  const Vec2 target = position_ + way;
  if (!walks_ || !on_ground_ || way.y != 0) return around_.trace(position_, target) || around_.embedded(position_);
  // Slopes and low steps do not stop a walker.
  glide(target);
  return std::fabs(position_.x - target.x) > 2 * skin || around_.embedded(position_);
}

Result<bool> is_blocked(MotionCache& cache, QueryIndex& index, const SpriteParts& sprites, SpriteRecord& sprite,
                        Vec2 way) {
  GRAZE_TRY(check_point(way.x, way.y));
  return ask(cache, index, sprites, sprite, way, [=](BodyMove& move) { return move.is_blocked(way); });
}

bool is_grounded(MotionCache& cache, QueryIndex& index, const SpriteParts& sprites, SpriteRecord& sprite) {
  if (sprite.response == Response::cross) return false;
  if (sprite.body->fit || sprite.body->grounded) return sprite.body->grounded;
  return ask(cache, index, sprites, sprite, {}, [](BodyMove& move) { return move.is_on_ground(); });
}

}  // namespace graze::core
