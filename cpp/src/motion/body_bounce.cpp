// How a body rebounds, and comes to rest.
#include "motion/body_move.h"
#include "motion/group.h"
#include "motion/touches.h"

namespace graze::core {
namespace {

// The part of its energy that a body may be off by. Errors mostly cancel, but those of bodies that trade energy add up.
constexpr double drift_alone = 0.0075;
constexpr double drift_among_bodies = 0.001;

double kinetic(Vec2 velocity) { return dot(velocity, velocity) / 2; }

}  // namespace

double BodyMove::reflect(const Impact& impact, Vec2 normal, double depth) {
  const SpriteRecord* solid = impact.piece.source.sprite;
  double restitution = body_.restitution * (solid == nullptr ? 1 : solid->body->restitution);
  if (bumped_) restitution = std::min(restitution, 1.0);
  double surface = surface_speed(impact, normal, Moment::steady_start);
  double approach = -dot(velocity_, normal);
  elastic_ = elastic_ && restitution == 1 && surface == 0;
  const double pull = dot(space_.y_axis, normal) * body_.gravity;
  const bool is_steady =
      supports(normal) && surface != 0 && std::fabs(std::exchange(body_.ground_speed, surface) - surface) < skin;
  // One that has come to rest on steady ground is carried by it, so its velocity is already relative to that ground.
  if (is_steady && body_.rests_on_lift && solid != nullptr && link_to(*solid) == body_.ground) surface = 0;
  if (supports(normal)) body_.rests_on_lift = false;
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
  // On ground that sinks, the sweep has also taken it the way that the ground went.
  const double time_left = is_steady && surface < 0 ? std::min(1.0, depth / closing) : time_left_;
  const double lag = pull * (0.5 - time_left);
  const double rebound = std::max(0.0, closing - lag) * restitution;
  if (rebound >= -pull) {
    velocity_ = with_part(velocity_, normal, surface + rebound - lag);
    return (depth * restitution) + (time_left * ((pull * time_left / 2) - (lag * restitution)));
  }
  come_to_rest(normal);
  if (is_steady) body_.rests_on_lift = true;
  return 0;
}

void BodyMove::come_to_rest(Vec2 normal) {
  velocity_ = with_part(velocity_, normal, 0);
  resting_on_ = normal;
  on_ground_ = on_ground_ || supports(normal);
}

bool BodyMove::rebounds_off(const BodyMove& other) const {
  return response_ == Response::bounce && other.response_ == Response::bounce && sprite_.solid != Solid::no;
}

/// Passing its weight on to one that is held up would keep a whole pile trembling.
bool BodyMove::rests_on(const BodyMove& other, Vec2 normal) const {
  const double gentle = 2 * length(gravity());
  const bool is_above = normal.y * down_ < -skin;
  if (gentle == 0 || !other.body_.grounded) return false;
  // It has just been pushed that way, to no effect.
  if (is_above && other.stayed_ && -dot(other.motion_ - other.gravity(), normal) > gentle / 8) return true;
  const bool leans = is_above || std::min(body_.restitution, other.body_.restitution) < 1;
  return leans && -dot(velocity_, normal) < gentle && dot(other.velocity_, normal) < gentle;
}

void BodyMove::take_velocity() {
  const Vec2 before = std::exchange(velocity_, space_.turn(velocity_of(sprite_)));
  energy_ += kinetic(velocity_ + (gravity() / 2)) - kinetic(before + (gravity() / 2));
  if (!gone_) motion_ += (velocity_ - before) * time_left_;
  disturbed_ = true;
}

void BodyMove::rebound_off(BodyMove& other, Vec2 normal) {
  for (BodyMove* party : {this, &other}) set_velocity(party->sprite_, party->space_.unturn(party->velocity_));
  exchange_impulse(context_.parts.sprites, sprite_, other.sprite_, -normal);
  if (std::min(body_.restitution, other.body_.restitution) != 1) elastic_ = other.elastic_ = false;
  take_velocity();
  other.take_velocity();
  add_touch(other.body_, touch_of(context_.parts, {&sprite_}, -normal));
}

Vec2 BodyMove::bounce(const Impact& impact, Vec2 target) {
  const Vec2 normal = facing_normal(impact, target - position_);
  note_touches(impact, normal);
  held_up_ = held_up_ || supports(normal);
  BodyMove* other = context_.group.shovable(*this, impact);
  double back = 0;
  if (other == nullptr || !rebounds_off(*other)) {
    back = reflect(impact, normal, dot(position_ - target, normal));
  } else if (rests_on(*other, normal)) {
    const double restitution = std::min({body_.restitution, other->body_.restitution, 1.0});
    const double closing = -dot(velocity_, normal);
    elastic_ = elastic_ && restitution == 1;
    if (closing * restitution >= 2 * length(gravity())) {
      velocity_ = with_part(velocity_, normal, closing * restitution);
    } else if (closing > 0) {
      come_to_rest(normal);
    }
  } else {
    rebound_off(*other, normal);
    back = dot(velocity_, normal) * time_left_;
  }
  return with_part(target, normal, dot(position_, normal) + std::max(0.0, back));
}

/// A step is straight and a flight is curved, so each bounce is a little off. With a restitution of 1 that would add
/// up.
void BodyMove::keep_energy() {
  if (!elastic_ || body_.gravity == 0) body_.surplus = 0;
  if (!elastic_ || body_.gravity == 0 || body_.touches.empty()) return;
  const Vec2 all = velocity_ + (gravity() / 2);
  body_.surplus += kinetic(all) - dot(gravity(), position_) - energy_;
  if (std::fabs(body_.surplus) <= kinetic(all) * (is_member_ ? drift_among_bodies : drift_alone)) return;
  // One that lies on a surface can only go faster or slower along it. What cannot be put right now waits for a bounce.
  const bool lies = !is_zero(resting_on_);
  const Vec2 free = lies ? with_part(all, resting_on_, 0) : all;
  if (is_zero(velocity_) || (lies && resting_on_.x == 0) || kinetic(free) == 0) return;
  const double wanted = kinetic(free) - body_.surplus;
  body_.surplus = std::max(0.0, -wanted);
  velocity_ += free * (std::sqrt(std::max(0.0, wanted) / kinetic(free)) - 1);
}

}  // namespace graze::core
