// A body's own motion, and its responses to what it meets.
#include "world/body_move.h"
#include "world/world.h"

namespace graze::core {
namespace {

/// After this many in a step, a body stays where it is until the next.
constexpr int max_hits = 64;
/// The cosine of 50 degrees, the steepest slope that is ground.
constexpr double flattest_wall = 0.6427;

void add_touch(Body& body, const BodyTouch& touch) {
  for (const BodyTouch& known : body.touches) {
    if (known.sprite == touch.sprite && dot(known.normal, touch.normal) > 0.999) return;
  }
  if (body.touches.size() == max_touches) body.touches.pop_back();
  body.touches.push_back(touch);
}

}  // namespace

bool BodyMove::supports(Vec2 normal) const { return normal.y * down_ < -flattest_wall; }

void BodyMove::note_touch(const Impact& impact, Vec2 normal) {
  const SolidSource& source = impact.source;
  add_touch(body_, {source.slot == no_slot ? SpriteLink{} : link_to(sprites_[source.slot]), source.column, source.row,
                    normal + Vec2{}});
}

/// Walkers take a mask's texels as stairs. Anything else meets its smoothed surface, if it is heading into that.
Vec2 BodyMove::facing_normal(const Impact& impact, Vec2 motion) const {
  const Vec2 smooth = walks_ ? impact.normal : around_.smooth_normal(impact);
  return dot(smooth, motion) < -skin ? smooth : impact.normal;
}

Vec2 BodyMove::surface_velocity(const Impact& impact) const {
  if (impact.source.slot == no_slot) return {};
  return travel_at(sprites_, sprites_[impact.source.slot], position_ + around_.hull.box.center());
}

double BodyMove::restitution(const Impact& impact) const {
  return body_.restitution * (impact.source.slot == no_slot ? 1 : sprites_[impact.source.slot].body->restitution);
}

void BodyMove::land(const Impact& impact) {
  velocity_.y = 0;
  on_ground_ = true;
  step_height_ = impact.source.step_height();
}

void BodyMove::block(const Impact& impact, Vec2 normal) {
  // It may follow a solid that is moving away.
  const double least = std::min(0.0, dot(surface_velocity(impact), normal));
  if (dot(velocity_, normal) < least) velocity_ = with_part(velocity_, normal, least);
  if (sprite_.response == Response::stop) velocity_ = {};
}

double BodyMove::reflect(const Impact& impact, Vec2 normal) {
  const double surface = dot(surface_velocity(impact), normal);
  const double closing = surface - dot(velocity_, normal);
  if (closing <= 0) return -max_number;
  // The velocity is that of the middle of the step. Bouncing with that, not the one at the impact, would add energy,
  // and the body would never settle.
  const double pull = dot(space_.y_axis, normal) * body_.gravity;
  const double lag = pull * (0.5 - time_left_);
  const double rebound = std::max(0.0, closing - lag) * restitution(impact);
  if (rebound >= -pull) {
    velocity_ = with_part(velocity_, normal, surface + rebound - lag);
    return time_left_ * ((pull * time_left_ / 2) - (lag * restitution(impact)));
  }
  velocity_ = with_part(velocity_, normal, 0);
  resting_ = true;
  on_ground_ = on_ground_ || supports(normal);
  return -max_number;
}

void BodyMove::bounce(const Impact& impact, Vec2& target) {
  const Vec2 normal = facing_normal(impact, target - position_);
  const double depth = dot(position_ - target, normal);
  SpriteRecord* other = impact.source.slot == no_slot ? nullptr : &sprites_[impact.source.slot];
  note_touch(impact, normal);
  held_up_ = held_up_ || supports(normal);
  double back = 0;
  if (other != nullptr && other->response == Response::bounce && sprite_.solid != Solid::no) {
    set_velocity(sprite_, space_.unturn(velocity_));
    exchange_impulse(world_, sprite_, *other, -normal);
    velocity_ = space_.turn(velocity_of(sprite_));
    add_touch(*other->body, {link_to(sprite_), 0, 0, -normal});
    back = dot(velocity_, normal) * time_left_;
  } else {
    back = (depth * restitution(impact)) + reflect(impact, normal);
  }
  target = with_part(target, normal, dot(position_, normal) + std::max(0.0, back));
}

bool BodyMove::step_up(const Impact& wall, Vec2& target) {
  Vec2 place = position_;
  around_.trace(place, place - Vec2{0, wall.source.step_height() * down_});
  around_.trace(place, {target.x, place.y}, {.walking = true});
  if (std::fabs(place.x - position_.x) < 2 * skin) return false;
  const std::optional<Impact> landing = around_.trace(place, {place.x, position_.y});
  if (landing && !supports(landing->normal)) return false;
  position_ = place;
  target.y = place.y;
  return true;
}

void BodyMove::slide(const Impact& impact, Vec2& target) {
  const Vec2 normal = facing_normal(impact, target - position_);
  const double ahead = target.x - position_.x;
  if (walks_ && supports(normal)) {
    // It keeps its speed across, whatever the slope.
    land(impact);
    target.y = position_.y - (ahead * normal.x / normal.y);
  } else if (walks_ && on_ground_ && ahead != 0 && ahead * normal.x <= 0) {
    if (step_up(impact, target)) return;
    // A steep slope is a wall: pressing against it must not lift the walker.
    block(impact, {ahead < 0 ? 1.0 : -1.0, 0});
    target = position_;
  } else {
    block(impact, normal);
    on_ground_ = on_ground_ || supports(normal);
    target = sprite_.response == Response::stop ? position_ : with_part(target, normal, dot(position_, normal));
  }
  note_touch(impact, normal);
}

void BodyMove::travel() {
  Vec2 target = position_ + motion_;
  Vec2 last_normal;
  for (int hits = 0; hits < max_hits; ++hits) {
    const Vec2 start = position_;
    const std::optional<Impact> impact = around_.trace(position_, target, {.walking = walks_ && on_ground_});
    if (!impact) return;
    if (sprite_.response == Response::bounce) {
      time_left_ *= std::min(1.0, length(target - position_) / length(target - start));
      bounce(*impact, target);
      continue;
    }
    slide(*impact, target);
    if (walks_ && supports(impact->normal)) continue;

    // In a corner, sliding along one side leads into the other, or back the way it came.
    const Vec2 rest = target - position_;
    const bool pinched = dot(rest, last_normal) < -skin && length(position_ - start) < skin;
    if (pinched || dot(rest, motion_) < -skin * skin) {
      held_up_ = falls_ && motion_.y * down_ > 0 && std::min(impact->normal.y * down_, last_normal.y * down_) < 0;
      velocity_ = {};
      return;
    }
    last_normal = impact->normal;
  }
}

}  // namespace graze::core
