// The order of a body's step, and what solids do to it before it moves.
#include "motion/body_move.h"

#include "collision/placed.h"
#include "sprites/pose.h"

namespace graze::core {
namespace {

constexpr int max_shove_hits = 4;
/// A little more than the steepest ground falls for each pixel walked.
constexpr double steepest_fall = 1.2;
/// A faster walker leaves the ground at a crest.
constexpr double max_hugging_speed = 16;
/// The part of its weight that slows a rolling body with no restitution.
constexpr double rolling_friction = 0.25;

}  // namespace

BodyMove::BodyMove(const MotionParts& parts, SpriteRecord& sprite, SolidIndex& around,
                   std::vector<SpriteRecord*>& nearby)
    : parts_(parts),
      sprite_(sprite),
      body_(*sprite.body),
      platformer_(sprite.mover && sprite.mover->type == MoverType::platformer ? sprite.mover.get() : nullptr),
      around_(around),
      nearby_(nearby),
      response_(sprite.response),
      falls_(body_.gravity != 0 || platformer_ != nullptr),
      walks_(falls_ && response_ == Response::slide),
      rebounding_(std::exchange(body_.rebounded, false)),
      down_(body_.gravity < 0 ? -1 : 1),
      space_(parent_transform(parts.sprites, sprite)) {
  position_ = space_.apply(position_of(sprite));
  motion_ = velocity_ = space_.turn(velocity_of(sprite));
}

void BodyMove::run() {
  const Vec2 unhindered = position_ + motion_;
  around_.look_from(sprite_);
  // What it stood on is overhead once gravity has been reversed.
  if (body_.upside_down != (down_ < 0)) leave_ground(body_);

  if (around_.hull.box.has_area()) {
    // It starts from where its parent had it, so that being dragged along is swept too.
    const Vec2 parent_travel =
        sprite_.parent == no_slot ? Vec2{} : travel_at(parts_, parts_.sprites[sprite_.parent], position_);
    position_ -= parent_travel;
    const double foot = around_.hull.reach(down(1));
    // Its hull may differ from the last step's, by a new frame, scale or angle.
    if (body_.grounded) position_ -= down(std::max(0.0, foot - body_.foot));
    on_ground_ = body_.grounded && velocity_.y * down_ >= 0;
    if (platformer_ != nullptr) fit_hull();
    ride(parent_travel);
    position_ = around_.way_out(position_, pushed_);
    travel();
    find_ground();
    if (body_.grounded) {
      body_.foot = foot;
      body_.upside_down = down_ < 0;
    }
    if (platformer_ != nullptr) update_crouch();
  } else {
    position_ = unhindered;
    forget_solids(sprite_);
  }
  body_.dropping = false;

  if (around_.obstacles.work.exhausted()) return;
  if (position_ != unhindered || !body_.touches.empty()) return write_back();
  // The same bits as a sprite that crosses solids, whatever its parents.
  sprite_.x += sprite_.vx;
  sprite_.y += sprite_.vy;
}

void BodyMove::set_height(double height) {
  Bounds& box = around_.hull.box;
  if (around_.hull.radius > 0) return;
  (down_ > 0 ? box.top : box.bottom) = down_ > 0 ? box.bottom - height : box.top + height;
}

/// Whatever frame the game shows, a platformer does not grow into a low ceiling.
void BodyMove::fit_hull() {
  MoverState& mover = *platformer_;
  double height = around_.hull.box.rect().height;
  mover.standing_height = mover.crouching || mover.wants_crouch ? std::max(mover.standing_height, height) : height;
  if (mover.crouching && mover.height > 0 && height > mover.height && around_.embedded(position_)) {
    height = mover.height;
    set_height(height);
  }
  mover.height = height;
}

void BodyMove::shove(Vec2 amount, const SpriteRecord& ignored) {
  Vec2 target = position_ + amount;
  for (int hits = 0; hits < max_shove_hits; ++hits) {
    const std::optional<Impact> impact = around_.trace(position_, target, {.ignored = &ignored});
    if (!impact) return;
    note_touch(*impact, impact->normal);
    target = with_part(target, impact->normal, impact->offset);
  }
}

/// Moving solids carry and push it, and it drops through its platform if it was asked to.
void BodyMove::ride(Vec2 parent_travel) {
  const Vec2 origin = position_;
  const Hull& hull = around_.hull;
  around_.find(grown(swept(hull.box, origin, origin), plain_step_height), nearby_);
  Vec2 carried;
  for (const SpriteRecord* ground : nearby_) {
    if (!falls_ || ground->id != body_.ground.id) continue;
    const Vec2 feet = origin + Vec2{hull.box.center().x, down_ * hull.reach(down(1))};
    carried = travel_at(parts_, *ground, feet);
    // Ground that tilts would dig into one of its corners, so it is set down again from just above.
    const bool tilts = walks_ && carried != travel_at(parts_, *ground, feet + Vec2{1, 0});
    shove(carried - down(tilts ? 1 : 0), *ground);
  }
  if (is_zero(carried)) motion_ += parent_travel;

  for (const SpriteRecord* solid : nearby_) {
    // Bodies that are both solid stop each other instead.
    if (sprite_.solid != Solid::yes || solid->response == Response::cross) yield_to(*solid, origin);
  }

  if (!body_.dropping) return;
  around_.trace(position_, position_ + Vec2{0, 1}, {.skips_one_ways = true});
  // A platform on its way down must not get under it again.
  const Vec2 sinking{0, std::max(0.0, carried.y)};
  velocity_ += sinking;
  motion_ += sinking;
  on_ground_ = false;
}

/// Seen from the solid, it is the body that has moved: from where it was, plus the solid's travel.
void BodyMove::yield_to(const SpriteRecord& solid, Vec2 origin) {
  const Vec2 travel = travel_at(parts_, solid, origin + around_.hull.box.center());
  if (is_zero(travel)) return;
  Vec2 seen = origin + travel;
  const std::optional<Impact> impact = around_.trace(seen, position_, {.only = &solid});
  if (!impact) return;

  const Vec2 normal = impact->normal;
  const double depth = impact->offset - dot(position_, normal);
  const bool lifts = walks_on(normal);
  pushed_ = normal;
  note_touch(*impact, normal);
  shove(lifts ? Vec2{0, depth / normal.y} : normal * depth, solid);

  const Vec2 before = velocity_;
  if (lifts && dot(before - travel, normal) < 0) {
    land(*impact);
  } else if (response_ == Response::bounce) {
    reflect(*impact, normal, 0);
  } else {
    block(*impact, normal);
  }
  motion_ += velocity_ - before;
  // The push has already taken it some of the way that it was going.
  motion_ -= normal * std::max(0.0, std::min(dot(motion_, normal), depth));
}

/// A walker that was on the ground keeps to it, down slopes and small steps.
void BodyMove::find_ground() {
  leave_ground(body_);
  body_.grounded = held_up_;
  if (!on_ground_) return;
  const double walked = std::min(std::fabs(motion_.x), max_hugging_speed);
  Vec2 probe = position_;
  const std::optional<Impact> impact =
      around_.trace(probe, probe + down(walks_ ? step_height_ + (walked * steepest_fall) : 4 * skin));
  if (!impact || !supports(impact->normal)) return;
  const SolidSource& source = impact->piece.source;
  body_.grounded = true;
  body_.on_one_way = source.one_way;
  if (source.sprite != nullptr) body_.ground = link_to(*source.sprite);
  if (walks_) {
    position_ = probe;
    land(*impact);
  }
  note_touch(*impact, facing_normal(*impact, down(1)));
}

void BodyMove::update_crouch() {
  MoverState& mover = *platformer_;
  if (mover.wants_crouch && body_.grounded) {
    mover.crouching = true;
  } else if (mover.crouching) {
    set_height(mover.standing_height);
    mover.crouching = around_.embedded(position_);
  }
}

void BodyMove::write_back() {
  if (resting_) {
    const double friction = std::max(0.0, 1 - body_.restitution) * std::fabs(body_.gravity) * rolling_friction;
    velocity_ = slowed(velocity_, length(velocity_), friction);
  }
  set_position(sprite_, canonical(space_.unapply(position_)));
  set_velocity(sprite_, canonical(space_.unturn(velocity_)));
  if (sprite_.mover && sprite_.mover->drifts()) update_drift(*sprite_.mover);
}

/// Its keys go on steering, so only the rest of its velocity remembers what it met.
void BodyMove::update_drift(MoverState& mover) {
  Vec2 drift = space_.turn(mover.drift);
  for (const BodyTouch& touch : body_.touches) {
    const Vec2 normal = walks_on(touch.normal) ? down(-1) : touch.normal;
    const double rebound = response_ == Response::bounce ? dot(velocity_, normal) : 0;
    if (dot(drift, normal) < rebound) drift = with_part(drift, normal, rebound);
    // A heading keeps its speed with no key held, which would cancel a rebound or a stop.
    const bool halts = mover.type == MoverType::heading && rebound > 0;
    if (halts || response_ == Response::stop) {
      mover.speed = 0;
      drift = velocity_;
    }
  }
  set_drift(sprite_, space_.unturn(drift));
}

}  // namespace graze::core
