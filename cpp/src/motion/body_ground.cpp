// What a body stands on, and whether it has room to stand.
#include "motion/body_move.h"

namespace graze::core {
namespace {

/// A little more than the steepest ground falls for each pixel walked.
constexpr double steepest_fall = 1.2;
/// A faster walker leaves the ground at a crest.
constexpr double max_hugging_speed = 16;

}  // namespace

void BodyMove::set_height(double height) {
  Bounds& box = around_.hull.box;
  if (around_.hull.radius > 0) return;
  (down_ > 0 ? box.top : box.bottom) = down_ > 0 ? box.bottom - height : box.top + height;
}

/// Whatever frame the game shows, a platformer does not grow into a low ceiling.
void BodyMove::keep_crouch_height() {
  MoverState& mover = *platformer_;
  double height = hull_.box.rect().height;
  mover.standing_height = mover.crouching || mover.wants_crouch ? std::max(mover.standing_height, height) : height;
  if (mover.crouching && mover.height > 0 && height > mover.height && around_.embedded(position_)) {
    height = mover.height;
    set_height(height);
    hull_ = around_.hull;
  }
  mover.height = height;
}

void BodyMove::update_crouch() {
  MoverState& mover = *platformer_;
  if (mover.wants_crouch && body_.grounded) {
    mover.crouching = true;
  } else if (mover.crouching) {
    set_height(mover.standing_height);
    mover.crouching = around_.embedded(position_);
    around_.hull = hull_;
  }
}

/// Whether it lies between surfaces that are too steep to stand on, and cannot slide down any.
bool BodyMove::is_wedged() {
  if (!falls_ || !stayed_ || body_.touches.empty() || motion_.y * down_ <= 0) return false;
  Vec2 probe = position_;
  around_.slide(hull_, probe, probe + down(1));
  return (probe.y - position_.y) * down_ < stillness;
}

/// A walker that was on the ground keeps to it, down slopes and small steps.
void BodyMove::find_ground() {
  leave_ground(body_);
  const double walked = std::min(std::fabs(motion_.x + lent_.x), max_hugging_speed);
  const double depth = walks_ && !crushed_ ? step_height_ + (walked * steepest_fall) : 4 * skin;
  Vec2 probe = position_;
  const std::optional<Impact> impact =
      on_ground_ ? around_.trace(probe, probe + down(depth), {.keeps_ties = true}) : std::nullopt;
  if (impact && supports(impact->normal)) {
    const SolidSource& source = impact->piece.source;
    body_.grounded = true;
    body_.on_one_way = source.one_way;
    if (source.sprite != nullptr) body_.ground = link_to(*source.sprite);
    if (source.sprite != nullptr && platformer_ != nullptr && context_.pass == Pass::main) {
      platformer_->ground_rise = -carry_of(*source.sprite).y * down_;
    }
    if (walks_) {
      position_ = probe;
      land(*impact);
    }
    note_touches(*impact, facing_normal(*impact, down(1)));
  } else if (!held_up_ && is_wedged()) {
    body_.grounded = true;
    velocity_ = {};
  } else {
    body_.grounded = held_up_;
  }
  if (!body_.grounded) return;
  body_.foot = foot_;
  body_.upside_down = down_ < 0;
}

}  // namespace graze::core
