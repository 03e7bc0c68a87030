// A body's own motion, and how it slides and walks along what it meets.
#include <tuple>

#include "motion/body_hull.h"
#include "motion/body_move.h"
#include "motion/group.h"
#include "motion/touches.h"

namespace graze::core {
namespace {

/// After this many in a step, a body stays where it is until the next.
constexpr int max_hits = 64;
/// The cosine of 50 degrees, the steepest slope that is ground.
constexpr double flattest_wall = 0.6427;

}  // namespace

Vec2 BodyMove::down(double distance) const { return {0, distance * down_}; }

bool BodyMove::supports(Vec2 normal) const { return normal.y * down_ < -flattest_wall; }

bool BodyMove::walks_on(Vec2 normal) const { return walks_ && supports(normal); }

bool BodyMove::wedges(Vec2 first, Vec2 second) const {
  const double rise = (first.y * std::fabs(second.x)) + (second.y * std::fabs(first.x));
  return first.x * second.x < 0 && rise * down_ < 0;
}

void BodyMove::note_touch(const Impact& impact, Vec2 normal) {
  add_touch(body_, touch_of(context_.parts, impact.piece.source, normal));
}

void BodyMove::note_touches(const Impact& impact, Vec2 normal) {
  note_touch(impact, normal);
  for (const Impact& tie : around_.obstacles.ties()) {
    if (is_same_solid(tie.piece.source, impact.piece.source)) continue;
    add_tied_touch(body_, touch_of(context_.parts, tie.piece.source, tie.normal));
  }
}

/// Walkers take a mask's texels as stairs. Anything else meets its smoothed surface, if it is heading into that.
Vec2 BodyMove::facing_normal(const Impact& impact, Vec2 motion) const {
  const Vec2 smooth = walks_ ? impact.normal : smooth_normal(context_.parts.sprites, hull_, position_, impact);
  return dot(smooth, motion) < -skin ? smooth : impact.normal;
}

double BodyMove::surface_speed(const Impact& impact, Vec2 normal, Moment since) const {
  const SpriteRecord* solid = impact.piece.source.sprite;
  return solid == nullptr ? 0 : dot(context_.travels.at(*solid, position_ + hull_.box.center(), since), normal);
}

void BodyMove::land(const Impact& impact) {
  velocity_.y = 0;
  on_ground_ = true;
  step_height_ = impact.piece.source.step_height;
}

void BodyMove::block(const Impact& impact, Vec2 normal) {
  // It may follow a solid that is moving away.
  const double least = std::min(0.0, surface_speed(impact, normal, Moment::start));
  const bool pushes_on = !supports(normal) && context_.group.gives_way(impact, least < -skin);
  if (dot(velocity_, normal) < least && !pushes_on) velocity_ = with_part(velocity_, normal, least);
  if (response_ == Response::stop) velocity_ = {};
}

std::optional<Impact> BodyMove::advance(Vec2& position, Vec2 target, const Sieve& sieve) {
  while (true) {
    const std::optional<Impact> impact = around_.trace(position, target, sieve);
    if (!impact || !is_member_ || !context_.group.lift(*this, *impact, position, target)) return impact;
  }
}

bool BodyMove::step_up(const Impact& wall, double target_x) {
  Vec2 place = position_;
  const Vec2 raised = place - down(wall.piece.source.step_height);
  // Those who stand on it are not jolted at every wall that it leans on.
  const bool is_low = dot(raised, down(1)) + hull_.reach(down(1)) <= -wall.piece.hull.reach(down(-1));
  is_low && !is_shoving_ ? advance(place, raised, {}) : around_.trace(place, raised);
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
  note_touches(impact, normal);
  return target;
}

void BodyMove::glide(Vec2 target) {
  const auto own = std::tuple(response_, velocity_, motion_, held_up_);
  const bool was_on_ground = on_ground_;
  response_ = Response::slide;
  motion_ = target - position_;
  on_ground_ = on_ground_ && motion_.y * down_ >= 0;
  elastic_ = false;
  travel(target);
  std::tie(response_, velocity_, motion_, held_up_) = own;
  on_ground_ = was_on_ground;
}

void BodyMove::travel(Vec2 target) {
  Vec2 last_normal;
  for (int hits = 0; hits < max_hits; ++hits) {
    const Vec2 start = position_;
    const std::optional<Impact> impact = advance(position_, target,
                                                 {.walking = walks_ && on_ground_,
                                                  .keeps_ties = true,
                                                  .corners_by_age = !falls_ && response_ != Response::bounce});
    if (!impact) return;
    if (response_ == Response::bounce) {
      time_left_ *= std::min(1.0, length(target - position_) / length(target - start));
      target = bounce(*impact, target);
      // With too little speed to climb out of a hollow, it would only rock from side to side for ever.
      if (falls_ && wedges(last_normal, impact->normal) && length(velocity_) <= 2 * length(gravity())) {
        held_up_ = true;
        elastic_ = elastic_ && body_.restitution == 1;
        velocity_ = {};
        return;
      }
      last_normal = impact->normal;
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
