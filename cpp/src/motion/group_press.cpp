// Solid bodies that are shoved pass the shove on, so that a stack or a row moves as one.
#include "motion/group.h"
#include "motion/touches.h"

namespace graze::core {
namespace {

/// Of one body in a step. It keeps the cost of a jammed crowd in line with its size.
constexpr int max_shoves = 32;
constexpr int max_barriers = 8;
/// The sine of about 10 degrees. In a narrower wedge a body is crushed instead of squirted out.
constexpr double narrowest_wedge = 0.17;

}  // namespace

BodyMove* Group::shovable(const BodyMove& by, const Impact& impact) {
  if (!impact.piece.source.is_body || by.sprite_.solid == Solid::no) return nullptr;
  Member* member = member_of(impact.piece.source.sprite);
  return member != nullptr && member->move.begun_ && !member->move.is_shoving_ ? &member->move : nullptr;
}

/// Has the body that was met go the same way, as far as is left.
bool Group::pass_on(const Pressed& pressed, const Impact& impact) {
  const BodyMove& body = *pressed.body;
  BodyMove* other = shovable(body, impact);
  const Vec2 way = -impact.normal;
  if (other == nullptr || other->shoves_ >= max_shoves || dot(other->stuck_way_, way) > 0.9) {
    if (other != nullptr) stuck_.push_back(other);
    return false;
  }
  const Vec2 target = other->position_ + (pressed.push.target - body.position_);
  add_touch(other->body_, touch_of(context_.parts, {&body.sprite_}, way));
  pressed_.push_back({other, {way, dot(target, way), target}});
  return true;
}

/// Aims along a solid that does not give way, as far as it takes to reach the goal. False if that cannot be.
bool Group::turn_aside(Pressed& pressed, const Impact& impact, double longest) {
  BodyMove& body = *pressed.body;
  Push& push = pressed.push;
  const Vec2 normal = impact.normal;
  if (++pressed.hits > max_barriers) return false;
  const bool walks_into =
      body.walks_ && body.body_.grounded && !body.supports(normal) && push.normal.y * body.down_ < 0.5;
  if (walks_into && body.step_up(impact, push.target.x)) {
    push.target.y = body.position_.y;
    --pressed.hits;
    return true;
  }
  body.note_touches(impact, normal);
  const Vec2 along = perpendicular(normal) * std::copysign(1.0, dot(perpendicular(normal), push.normal));
  const double gain = dot(along, push.normal);
  if (gain < narrowest_wedge || dot(along, std::exchange(pressed.barrier, normal)) < -skin) return false;
  const double distance = (push.goal - dot(body.position_, push.normal)) / gain;
  push.target = body.position_ + (along * distance);
  return distance <= longest;
}

bool Group::press(BodyMove& body, const Push& push, std::span<SpriteRecord* const> ignored, BodyMove* behind) {
  const double longest = length(push.target - body.position_) / narrowest_wedge;
  const auto has_arrived = [](const Pressed& pressed) {
    return dot(pressed.body->position_, pressed.push.normal) >= pressed.push.goal - skin;
  };
  if (behind != nullptr) behind->is_shoving_ = true;
  const BodyMove* looking = behind;
  pressed_.assign(1, {&body, push});
  while (!pressed_.empty()) {
    Pressed& pressed = pressed_.back();
    BodyMove& move = *pressed.body;
    if (!std::exchange(move.is_shoving_, true) && pressed_.size() > 1) ++move.shoves_;
    if (std::exchange(looking, &move) != &move) move.look();
    const Sieve sieve{.ignored = ignored.first(&move == &body ? ignored.size() : 0), .keeps_ties = true};
    const std::optional<Impact> impact = context_.around.trace(move.position_, pressed.push.target, sieve);
    move.disturbed_ = true;
    move.elastic_ = false;
    if (impact && !has_arrived(pressed)) {
      move.publish();
      if (pass_on(pressed, *impact) || turn_aside(pressed, *impact, longest)) continue;
    }
    move.publish();
    if (!has_arrived(pressed) && (pressed_.size() > 1 || behind != nullptr)) {
      move.stuck_way_ = pressed.push.normal;
      stuck_.push_back(&move);
    }
    move.is_shoving_ = false;
    if (move.gone_ && move.is_member_) unsettled_.push_back(&move);
    pressed_.pop_back();
  }
  if (behind != nullptr) behind->is_shoving_ = false;
  return has_arrived({&body, push});
}

bool Group::lift(BodyMove& body, const Impact& impact, Vec2 place, Vec2 target) {
  BodyMove* rider = shovable(body, impact);
  const Vec2 way = -impact.normal;
  if (rider == nullptr || !rider->body_.grounded || !rider->supports(way) || body.rebounds_off(*rider) ||
      ++rider->shoves_ > max_shoves || dot(rider->stuck_way_, way) > 0.9) {
    return false;
  }
  const Vec2 raised = rider->position_ + Vec2{0, dot(target - place, way) / way.y};
  context_.around.update(body.sprite_, body.hull_.at(place));
  press(*rider, {way, dot(raised, way), raised}, {}, &body);
  body.look();
  return true;
}

void Group::crush_those_stuck() {
  for (BodyMove* move : stuck_) {
    if (is_zero(move->stuck_way_)) continue;
    move->crushed_ = true;
    if (move->gone_) unsettled_.push_back(move);
  }
  stuck_.clear();
}

}  // namespace graze::core
