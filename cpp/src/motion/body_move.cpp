// The order of a body's step.
#include "motion/body_move.h"

#include "motion/body_hull.h"
#include "motion/mover.h"
#include "sprites/pose.h"

namespace graze::core {
namespace {

/// The part of its weight that slows a rolling body with no restitution.
constexpr double rolling_friction = 0.25;

/// Exactly `to`, unless something else has moved it since `from`.
double end_of_tween(double now, double from, double to) { return from == to ? now : to + (now - from); }

}  // namespace

BodyMove::BodyMove(MoveContext& context, SpriteRecord& sprite, Body& body)
    : context_(context),
      around_(context.around),
      sprite_(sprite),
      body_(body),
      platformer_(sprite.mover && sprite.mover->type == MoverType::platformer ? sprite.mover.get() : nullptr),
      start_(start_of(context.parts.sprites, context.travels, sprite, body)),
      hull_(start_.fit.hull),
      local_(position_of(sprite)),
      down_(body.gravity < 0 ? -1 : 1),
      response_(sprite.response == Response::cross ? Response::slide : sprite.response),
      falls_(body.gravity != 0 || platformer_ != nullptr),
      walks_(falls_ && response_ == Response::slide) {
  take_pose();
}

void BodyMove::take_pose() {
  const SpriteStore& sprites = context_.parts.sprites;
  if (sprite_.parent != no_slot) space_ = parent_transform(sprites, sprite_);
  position_ = space_.apply(start_.local);
  velocity_ = space_.turn(velocity_of(sprite_));
  motion_ = context_.pass == Pass::main ? velocity_ : Vec2{};
  unhindered_ = space_.apply(local_);
  tweened_ = unhindered_ - position_;
  unhindered_ += motion_;
  // It starts from where its parent had it, so that being dragged along is swept too.
  if (sprite_.parent != no_slot) parent_travel_ = context_.travels.at(sprites[sprite_.parent], position_);
  position_ -= parent_travel_;
  origin_ = position_;
}

void BodyMove::run() {
  take_shape();
  give_way(Movers::all);
  go();
  remember();
}

void BodyMove::look() { around_.look_from(sprite_, hull_); }

void BodyMove::publish() {
  if (!is_member_ || around_.obstacles.work.exhausted()) return;
  if (position_ != origin_ || sprite_.parent == no_slot) set_position(sprite_, canonical(space_.unapply(position_)));
  around_.update(sprite_, hull_.at(position_));
}

/// For one that is just as it last fitted, which nothing else need wait for.
bool BodyMove::take_shape_in_place() {
  const bool is_same = !start_.placed && position_ == start_.fit.position && wanted_hull() == hull_;
  if (is_same) take_shape(hull_);
  return is_same;
}

Hull BodyMove::wanted_hull() const {
  return context_.pass == Pass::main && !start_.placed ? hull_of(context_.parts.sprites, sprite_) : hull_;
}

void BodyMove::take_shape() {
  if (!shaped_) take_shape(wanted_hull());
}

void BodyMove::take_shape(const Hull& wanted) {
  begun_ = shaped_ = true;
  const bool is_main = context_.pass == Pass::main;
  if (start_.placed) body_.pressed = {};
  // One that is held inside a solid has no room for another shape.
  const bool may_change = is_zero(body_.pressed);
  if (may_change) hull_ = wanted;
  crushed_ = crushed_ || hull_ != wanted;
  if (!hull_.box.has_area()) return;
  look();
  // What it stood on is overhead once gravity has been reversed.
  if (body_.upside_down != (down_ < 0)) leave_ground(body_);
  foot_ = hull_.reach(down(1));
  if (is_main) {
    rebounding_ = std::exchange(body_.rebounded, false);
    energy_ = (dot(velocity_ - (gravity() / 2), velocity_ - (gravity() / 2)) / 2) - dot(gravity(), position_);
    // Its hull may differ from the last step's, by a new frame, scale or angle.
    if (body_.grounded) position_ -= down(std::max(0.0, foot_ - body_.foot));
    if (!body_.fit) adopt_ground();
    if (platformer_ != nullptr && may_change) keep_crouch_height();
    if (!start_.placed) refit();
  } else {
    follow_shift();
  }
  on_ground_ = body_.grounded && velocity_.y * down_ >= 0;
  if (position_ != origin_ || hull_ != start_.fit.hull || crushed_) publish();
  origin_ = position_;
}

void BodyMove::give_way(Movers movers) {
  if (std::exchange(gave_way_, true) || !hull_.box.has_area()) return;
  if (is_member_) look();
  find_nearby(movers);
  ride();
  yield_to_nearby();
  if (context_.pass == Pass::main || disturbed_) get_clear();
  if (position_ != origin_) publish();
}

void BodyMove::go() {
  gone_ = true;
  const bool is_main = context_.pass == Pass::main;
  if (!hull_.box.has_area()) {
    position_ = unhindered_;
    forget_solids(sprite_);
    return is_main ? finish() : void();
  }
  if (is_member_) {
    if (!around_.is_looking_from(sprite_)) look();
    ride_on();
  }
  if (is_zero(carried_)) motion_ += parent_travel_;
  if (!is_main && !disturbed_ && !shifted_ && is_zero(motion_)) return;

  if (is_main) {
    if (platformer_ != nullptr) add_lift_to_jump();
    if (body_.dropping && !crushed_) drop();
    body_.dropping = false;
  }
  if (crushed_) {
    velocity_ = motion_ = lent_ = {};
  } else {
    if (!is_zero(tweened_)) {
      const Vec2 from = space_.apply(start_.local);
      const Vec2 to = space_.apply(local_);
      glide({end_of_tween(position_.x, from.x, to.x), end_of_tween(position_.y, from.y, to.y)});
    }
    if (!is_zero(lent_)) glide(position_ + lent_);
    const Vec2 before = position_;
    is_main ? travel(position_ + motion_) : glide(position_ + motion_);
    stayed_ = length(position_ - before) < stillness;
    if (response_ == Response::bounce && is_main) keep_energy();
  }
  if (is_main || !is_zero(carried_)) find_ground();
  if (platformer_ != nullptr && is_main) update_crouch();
  finish();
}

void BodyMove::give_way_again(Movers movers) {
  if (!hull_.box.has_area() || crushed_) return;
  look();
  find_nearby(movers);
  if (context_.nearby.empty()) return;
  const Vec2 before = position_;
  yield_to_nearby();
  get_clear();
  if (position_ != before) finish();
}

void BodyMove::finish() {
  if (around_.obstacles.work.exhausted()) return;
  if (position_ != unhindered_ || !body_.touches.empty() || disturbed_) {
    write_back();
  } else if (context_.pass == Pass::main) {
    // The same bits as a sprite that crosses solids, whatever its parents.
    sprite_.x = local_.x + sprite_.vx;
    sprite_.y = local_.y + sprite_.vy;
  }
  if (is_member_) around_.update(sprite_, hull_.at(position_));
}

void BodyMove::remember() {
  body_.tweened = false;
  if (around_.obstacles.work.exhausted()) return;
  const bool is_main = context_.pass == Pass::main;
  body_.crushed = crushed_ || (body_.crushed && !is_main);
  if (!hull_.box.has_area() || (!is_main && !disturbed_ && !shifted_ && is_zero(parent_travel_))) return;
  const Vec2 left_at = sprite_.parent == no_slot
                           ? position_of(sprite_)
                           : parent_transform(context_.parts.sprites, sprite_).apply(position_of(sprite_));
  body_.fit = Fit{position_, hull_, left_at};
}

void BodyMove::write_back() {
  if (!is_zero(std::exchange(resting_on_, {}))) {
    const double friction = std::max(0.0, 1 - body_.restitution) * std::fabs(body_.gravity) * rolling_friction;
    velocity_ = slowed(velocity_, length(velocity_), friction);
  }
  set_position(sprite_, canonical(space_.unapply(position_)));
  // What a callback has written to the velocity is not to be taken for the solver's doing.
  if (context_.pass == Pass::late) {
    if (velocity_ == space_.turn(velocity_of(sprite_))) return;
    if (sprite_.mover) heed_written_velocity(sprite_);
  }
  set_velocity(sprite_, canonical(space_.unturn(velocity_)));
  if (platformer_ != nullptr) platformer_->last_velocity = velocity_of(sprite_);
  if (sprite_.mover && sprite_.mover->drifts()) update_drift(*sprite_.mover);
}

/// Its keys go on steering, so only the rest of its velocity remembers what it met.
void BodyMove::update_drift(MoverState& mover) {
  Vec2 drift = crushed_ ? Vec2{} : space_.turn(mover.drift);
  for (const BodyTouch& touch : std::span(body_.touches).first(body_.leading_touches)) {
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
