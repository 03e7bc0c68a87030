// A body's own motion, and its responses to what it meets.
#include "motion/body_move.h"

namespace graze::core {
namespace {

/// After this many in a step, a body stays where it is until the next.
constexpr int max_hits = 64;
/// The cosine of 50 degrees, the steepest slope that is ground.
constexpr double flattest_wall = 0.6427;

void add_touch(Body& body, const SolidSource& source, Vec2 normal) {
  const SpriteLink sprite = source.sprite != nullptr ? link_to(*source.sprite) : SpriteLink{};
  for (const BodyTouch& known : body.touches) {
    if (known.sprite.slot == sprite.slot && dot(known.normal, normal) > 0.999) return;
  }
  if (body.touches.size() == max_touches) body.touches.pop_back();
  body.touches.push_back({sprite, source.column, source.row, canonical(normal)});
}

}  // namespace

Vec2 BodyMove::down(double distance) const { return {0, distance * down_}; }

bool BodyMove::supports(Vec2 normal) const { return normal.y * down_ < -flattest_wall; }

bool BodyMove::walks_on(Vec2 normal) const { return walks_ && supports(normal); }

void BodyMove::note_touch(const Impact& impact, Vec2 normal) { add_touch(body_, impact.piece.source, normal); }

/// Walkers take a mask's texels as stairs. Anything else meets its smoothed surface, if it is heading into that.
Vec2 BodyMove::facing_normal(const Impact& impact, Vec2 motion) const {
  const Vec2 smooth = walks_ ? impact.normal : smooth_normal(parts_.sprites, around_.hull, position_, impact);
  return dot(smooth, motion) < -skin ? smooth : impact.normal;
}

double BodyMove::surface_speed(const Impact& impact, Vec2 normal, Moment since) const {
  const SpriteRecord* solid = impact.piece.source.sprite;
  return solid == nullptr ? 0 : dot(travel_at(parts_, *solid, position_ + around_.hull.box.center(), since), normal);
}

void BodyMove::land(const Impact& impact) {
  velocity_.y = 0;
  on_ground_ = true;
  step_height_ = impact.piece.source.step_height;
}

void BodyMove::block(const Impact& impact, Vec2 normal) {
  // It may follow a solid that is moving away.
  const double least = std::min(0.0, surface_speed(impact, normal, Moment::start));
  if (dot(velocity_, normal) < least) velocity_ = with_part(velocity_, normal, least);
  if (response_ == Response::stop) velocity_ = {};
}

double BodyMove::reflect(const Impact& impact, Vec2 normal, double depth) {
  const SpriteRecord* solid = impact.piece.source.sprite;
  double restitution = body_.restitution * (solid == nullptr ? 1 : solid->body->restitution);
  if (bumped_) restitution = std::min(restitution, 1.0);
  double surface = surface_speed(impact, normal, Moment::steady_start);
  double approach = -dot(velocity_, normal);
  // Pinched, it would gain speed at every hit. It keeps its own or takes what it would from rest, whichever is more.
  if (rebounding_ && surface > 0 && approach > 0) {
    (approach * restitution > surface * (1 + restitution) ? surface : approach) = 0;
  }
  const double closing = surface + approach;
  if (closing <= 0) return 0;
  rebounding_ = body_.rebounded = true;
  bumped_ = bumped_ || restitution > 1;

  // The velocity is that of the middle of the step. Bouncing with that, not the one at the impact, would add energy,
  // and the body would never settle.
  const double pull = dot(space_.y_axis, normal) * body_.gravity;
  const double lag = pull * (0.5 - time_left_);
  const double rebound = std::max(0.0, closing - lag) * restitution;
  if (rebound >= -pull) {
    velocity_ = with_part(velocity_, normal, surface + rebound - lag);
    return (depth * restitution) + (time_left_ * ((pull * time_left_ / 2) - (lag * restitution)));
  }
  velocity_ = with_part(velocity_, normal, 0);
  resting_ = true;
  on_ground_ = on_ground_ || supports(normal);
  return 0;
}

Vec2 BodyMove::bounce(const Impact& impact, Vec2 target) {
  const Vec2 normal = facing_normal(impact, target - position_);
  SpriteRecord* other = impact.piece.source.sprite;
  note_touch(impact, normal);
  held_up_ = held_up_ || supports(normal);
  double back = 0;
  if (other != nullptr && other->response == Response::bounce && sprite_.solid != Solid::no) {
    set_velocity(sprite_, space_.unturn(velocity_));
    exchange_impulse(parts_.sprites, sprite_, *other, -normal);
    velocity_ = space_.turn(velocity_of(sprite_));
    add_touch(*other->body, {&sprite_}, -normal);
    back = dot(velocity_, normal) * time_left_;
  } else {
    back = reflect(impact, normal, dot(position_ - target, normal));
  }
  return with_part(target, normal, dot(position_, normal) + std::max(0.0, back));
}

bool BodyMove::step_up(const Impact& wall, double target_x) {
  Vec2 place = position_;
  around_.trace(place, place - down(wall.piece.source.step_height));
  around_.trace(place, {target_x, place.y}, {.walking = true});
  if (std::fabs(place.x - position_.x) < 2 * skin) return false;
  const std::optional<Impact> landing = around_.trace(place, {place.x, position_.y});
  if (landing && !supports(landing->normal)) return false;
  position_ = place;
  return true;
}

Vec2 BodyMove::slide(const Impact& impact, Vec2 target) {
  const Vec2 normal = facing_normal(impact, target - position_);
  const double ahead = target.x - position_.x;
  if (walks_on(normal)) {
    // It keeps its speed across, whatever the slope.
    land(impact);
    target.y = position_.y - (ahead * normal.x / normal.y);
  } else if (walks_ && on_ground_ && ahead != 0 && ahead * normal.x <= 0) {
    if (step_up(impact, target.x)) return {target.x, position_.y};
    // A steep slope is a wall: pressing against it must not lift the walker.
    block(impact, {ahead < 0 ? 1.0 : -1.0, 0});
    target = position_;
  } else {
    block(impact, normal);
    on_ground_ = on_ground_ || supports(normal);
    target = response_ == Response::stop ? position_ : with_part(target, normal, dot(position_, normal));
  }
  note_touch(impact, normal);
  return target;
}

void BodyMove::travel() {
  Vec2 target = position_ + motion_;
  Vec2 last_normal;
  for (int hits = 0; hits < max_hits; ++hits) {
    const Vec2 start = position_;
    const std::optional<Impact> impact = around_.trace(position_, target, {.walking = walks_ && on_ground_});
    if (!impact) return;
    if (response_ == Response::bounce) {
      time_left_ *= std::min(1.0, length(target - position_) / length(target - start));
      target = bounce(*impact, target);
      continue;
    }
    target = slide(*impact, target);
    const Vec2 normal = impact->normal;
    if (walks_on(normal)) continue;

    // In a corner, sliding along one side leads into the other, or back the way it came.
    const Vec2 rest = target - position_;
    const bool pinched = dot(rest, last_normal) < -skin && length(position_ - start) < skin;
    if (pinched || dot(rest, motion_) < -skin * skin) {
      held_up_ = falls_ && motion_.y * down_ > 0 && (normal.y * down_ < 0 || last_normal.y * down_ < 0);
      velocity_ = {};
      return;
    }
    last_normal = normal;
  }
}

}  // namespace graze::core
