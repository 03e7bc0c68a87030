// What solids that move do to a body: they carry it, and push it.
#include "collision/placed.h"
#include "motion/body_move.h"
#include "motion/group.h"

namespace graze::core {
namespace {

constexpr int max_shove_hits = 4;

/// What is left of a move, for one that has already gone some way.
double remainder_of(double wanted, double gone) {
  return wanted - std::clamp(gone, std::min(wanted, 0.0), std::max(wanted, 0.0));
}

}  // namespace

void BodyMove::find_nearby(Movers movers) {
  around_.find_moved(grown(swept(hull_.box, origin_, position_), plain_step_height), movers, context_.nearby);
}

Vec2 BodyMove::carry_of(const SpriteRecord& ground, Vec2 offset, Moment since) const {
  const Vec2 feet = origin_ + Vec2{hull_.box.center().x, down_ * hull_.reach(down(1))};
  return context_.travels.at(ground, feet + offset, since);
}

Vec2 BodyMove::carry_left(const SpriteRecord& ground) const {
  const Vec2 all = carry_of(ground);
  return {remainder_of(all.x, position_.x - origin_.x), remainder_of(all.y, position_.y - origin_.y)};
}

/// One that is spawned on a moving platform rides it from the first step.
void BodyMove::adopt_ground() {
  if (!falls_ || body_.grounded || velocity_.y * down_ < 0) return;
  around_.look_at(past());
  Vec2 probe = position_;
  const std::optional<Impact> impact = around_.trace(probe, probe + down(4 * skin));
  around_.look_at(Past::none);
  const SpriteRecord* ground = impact && supports(impact->normal) ? impact->piece.source.sprite : nullptr;
  if (ground == nullptr || (ground->response == Response::cross && !context_.travels.has_moved(*ground))) return;
  body_.grounded = true;
  body_.ground = link_to(*ground);
}

bool BodyMove::shove(Vec2 amount, std::span<SpriteRecord* const> ignored) {
  Vec2 target = position_ + amount;
  disturbed_ = disturbed_ || !is_zero(amount);
  for (int hits = 0; hits < max_shove_hits; ++hits) {
    const std::optional<Impact> impact = around_.trace(position_, target, {.ignored = ignored, .keeps_ties = true});
    if (!impact) break;
    if (context_.group.shovable(*this, *impact) != nullptr) return true;
    note_touches(*impact, impact->normal);
    target = with_part(target, impact->normal, impact->offset);
  }
  return false;
}

void BodyMove::ride() {
  if (!falls_) return;
  const SpriteRecord* ground = context_.parts.sprites.find(body_.ground);
  if (ground == nullptr) return;
  carry_due_ = is_member_ && (ground->response != Response::cross || hangs_from_body(context_.parts.sprites, *ground));
  if (carry_due_ || std::ranges::find(context_.nearby, ground) == context_.nearby.end()) return;
  carried_ = carry_of(*ground);
  // Ground that tilts would dig into one of its corners, so it is set down again from just above.
  const bool tilts = walks_ && carried_ != carry_of(*ground, {1, 0});
  // The solids that have moved come next, each as seen from itself.
  carry_due_ = shove(carried_ - down(tilts ? 1 : 0), context_.nearby);
  elastic_ = elastic_ && is_zero(carried_);
  if (context_.pass == Pass::late && platformer_ != nullptr) platformer_->late_rise -= carried_.y * down_;
}

/// The rest of a solid body's ride, once the bodies under it and ahead of it have moved.
void BodyMove::ride_on() {
  find_nearby(Movers::towed);
  SpriteRecord* ground = context_.parts.sprites.find(body_.ground);
  if (carry_due_ && ground != nullptr && ground->solid != Solid::no && !crushed_) {
    carried_ = carry_of(*ground);
    const Vec2 rest = carry_left(*ground);
    if (length(rest) > skin) {
      glide(position_ + rest);
      disturbed_ = true;
    }
    elastic_ = elastic_ && is_zero(carried_);
    if (context_.pass == Pass::late && platformer_ != nullptr) platformer_->late_rise = -carried_.y * down_;
  }
  if (context_.nearby.empty()) return;
  yield_to_nearby();
  get_clear();
}

/// Seen from the solid, it is the body that has moved: from where it was, plus the solid's travel.
std::optional<Impact> BodyMove::relative_impact(const SpriteRecord& solid, Vec2 place) {
  const Travels& travels = context_.travels;
  const Vec2 start = origin_ + travels.at(solid, origin_ + hull_.box.center());
  Vec2 seen = start;
  const Sieve only{.only = &solid};
  std::optional<Impact> impact = around_.trace(seen, place, only);
  if (impact || !travels.has_warped(solid)) return impact;

  // The hull has not turned or shrunk with the solid, so it starts a little way inside.
  const Witness middle{hull_.scaled(0.25), start, true};
  const std::optional<Impact> side = around_.parting(start, middle, only);
  if (!side || (side->piece.source.one_way && !is_above(solid))) return std::nullopt;
  seen = with_part(start, side->normal, side->offset);
  impact = around_.trace(seen, place, only);
  // A turn that only grazes it is left to get_clear().
  const bool grazes = impact && !side->piece.source.one_way && !travels.has_scaled(solid) &&
                      impact->offset - dot(place, impact->normal) < hull_.breadth(impact->normal) / 4;
  return grazes ? std::nullopt : impact;
}

/// Whether it was clear of a one-way platform at the start.
bool BodyMove::is_above(const SpriteRecord& platform) {
  around_.look_at(Past::all);
  const bool was_inside =
      around_.parting(origin_, {hull_.scaled(0.25), origin_, true}, {.only = &platform}).has_value();
  around_.look_at(Past::none);
  return !was_inside;
}

void BodyMove::yield_to_nearby() {
  for (std::size_t index = 0; index < context_.nearby.size(); ++index) yield_to(index);
}

void BodyMove::yield_to(std::size_t index) {
  const SpriteRecord& solid = *context_.nearby[index];
  const Vec2 travel = context_.travels.at(solid, origin_ + hull_.box.center());
  if (is_zero(travel) && !context_.travels.has_warped(solid)) return;
  const std::optional<Impact> impact = relative_impact(solid, position_);
  if (!impact) return;

  const Vec2 normal = impact->normal;
  const double depth = impact->offset - dot(position_, normal);
  const bool lifts = walks_on(normal);
  const Vec2 amount = lifts ? Vec2{0, depth / normal.y} : normal * depth;
  const Push push{normal, impact->offset, position_ + amount};
  // Those that are still to come cannot block it, as it may not be on its side of them yet.
  const auto ignored = std::span(context_.nearby).subspan(index);
  pushed_ = normal;
  elastic_ = false;
  note_touch(*impact, normal);
  if (shove(amount, ignored)) context_.group.press(*this, push, ignored);
  squeezed_ = squeezed_ || (dot(position_, normal) < push.goal - (2 * skin) && !impact->piece.source.one_way);

  const Vec2 before = velocity_;
  if (lifts && dot(before - travel, normal) < 0) {
    land(*impact);
  } else if (response_ == Response::bounce) {
    reflect(*impact, normal, 0);
  } else {
    block(*impact, normal);
  }
  if (context_.pass == Pass::late) return;
  motion_ += velocity_ - before;
  // The push has already taken it some of the way that it was going.
  motion_ -= normal * std::max(0.0, std::min(dot(motion_, normal), depth));
}

/// A jump is as high from rising ground as from still ground.
void BodyMove::add_lift_to_jump() {
  MoverState& mover = *platformer_;
  const SpriteRecord* ground = context_.parts.sprites.find(body_.ground);
  const double late_rise = std::max(0.0, std::exchange(mover.late_rise, 0));
  if (!std::exchange(mover.took_off, false) || ground == nullptr) return;
  const auto rise_of = [&](Vec2 travel) { return std::max(0.0, (parent_travel_.y - travel.y) * down_); };
  // What the game writes counts only if it did so in the last step too: a single hop is no speed.
  const double steady = rise_of(carry_of(*ground, {}, Moment::steady_start));
  const double rise = std::min(rise_of(carried_), std::max(steady, mover.ground_rise)) + late_rise;
  if (rise <= skin) return;
  velocity_ -= down(rise);
  motion_ -= down(late_rise);
  mover.lent_rise += std::fabs(space_.unturn(down(rise)).y);
  disturbed_ = true;
}

void BodyMove::drop() {
  around_.trace(position_, position_ + Vec2{0, 1}, {.skips_one_ways = true});
  // A platform on its way down must not get under it again.
  const Vec2 sinking{0, std::max(0.0, carried_.y)};
  velocity_ += sinking;
  motion_ += sinking;
  on_ground_ = false;
}

}  // namespace graze::core
