// The order in which solid bodies move.
#include "motion/group.h"

#include <numeric>

#include "collision/placed.h"

namespace graze::core {
namespace {

/// The lowest go first, so few are left under any body. A snapshot may even have them stand on one another in a ring.
constexpr int max_unmoved_carriers = 64;

}  // namespace

Group::Member* Group::member_of(const SpriteRecord* sprite) {
  if (sprite == nullptr || !sprite->body || sprite->body->member_key >= members_.size()) return nullptr;
  Member& member = members_[sprite->body->member_key];
  return &member.move.sprite_ == sprite ? &member : nullptr;
}

void Group::clear() {
  members_.clear();
  ranks_.clear();
  stuck_.clear();
  unsettled_.clear();
  any_placed_ = any_reshaped_ = any_not_solid_ = any_pushable_ = false;
}

void Group::add(SpriteRecord& sprite) {
  sprite.body->member_key = static_cast<std::uint32_t>(members_.size());
  BodyMove& move = members_.emplace_back(context_, sprite).move;
  move.is_member_ = true;
  // Lowest first, and then furthest along its own way, which is the same in a mirror image.
  const Vec2 middle = move.position_ + move.hull_.box.center();
  const double ahead = move.intent().x == 0 ? 0 : std::copysign(1.0, move.intent().x) * middle.x;
  ranks_.push_back({-middle.y * move.down_, -ahead, std::fabs(middle.x), middle.x});

  any_not_solid_ = any_not_solid_ || sprite.solid == Solid::no;
  any_pushable_ = any_pushable_ || sprite.pushable;
  if (sprite.parent != no_slot) unsettled_.push_back(&move);
  // These begin when their turns come, after what they hang from or must give way to.
  if (sprite.solid == Solid::no || hangs_from_body(context_.parts.sprites, sprite)) return;
  move.begun_ = true;
  any_placed_ = any_placed_ || move.start_.placed;
  if (!move.take_shape_in_place()) any_reshaped_ = true;
}

void Group::put_in_order() {
  order_.resize(members_.size());
  std::iota(order_.begin(), order_.end(), 0);
  std::ranges::sort(order_, Order([this](std::uint32_t a, std::uint32_t b) {
                      for (std::size_t i = 0; i < ranks_[a].size(); ++i) {
                        if (ranks_[a][i] != ranks_[b][i]) return ranks_[a][i] < ranks_[b][i];
                      }
                      return members_[a].move.sprite_.id < members_[b].move.sprite_.id;
                    }));
}

template <class Act>
void Group::in_order(Act act) {
  for (const std::uint32_t key : order_) {
    if (!context_.around.obstacles.work.exhausted()) act(members_[key], members_[key].move);
  }
}

void Group::move(std::span<SpriteRecord* const> members, std::span<SpriteRecord* const> others) {
  clear();
  members_.reserve(members.size());
  for (SpriteRecord* sprite : members) add(*sprite);
  if (any_pushable_ && context_.pass == Pass::main) push_crates(others);
  put_in_order();

  // It is for one that the game has put on another to get out of it.
  if (any_placed_) {
    in_order([](Member&, BodyMove& move) {
      if (!move.begun_ || !move.start_.placed) return;
      move.take_shape();
      move.give_way(Movers::unstoppable);
    });
  }
  if (any_reshaped_) {
    in_order([](Member&, BodyMove& move) {
      if (move.begun_) move.take_shape();
    });
  }
  if (context_.around.any_moved(Movers::unstoppable)) {
    in_order([](Member&, BodyMove& move) {
      if (move.begun_) move.give_way(Movers::unstoppable);
    });
  }
  in_order([this](Member& member, BodyMove& move) {
    if (move.sprite_.solid != Solid::no) take_turns(member);
  });
  if (any_not_solid_) in_order([this](Member& member, BodyMove&) { take_turns(member); });
  if (any_not_solid_ || context_.around.any_moved(Movers::towed)) {
    in_order([this](Member&, BodyMove& move) {
      move.give_way_again(move.sprite_.solid == Solid::no ? Movers::all : Movers::towed);
      unsettled_.push_back(&move);
    });
  }
  for (BodyMove* move : unsettled_) move->remember();
}

void Group::take_turns(Member& first) {
  if (first.is_due) return;
  due_.assign(1, &first);
  while (!due_.empty() && !context_.around.obstacles.work.exhausted()) {
    Member& member = *due_.back();
    BodyMove& move = member.move;
    if (!std::exchange(member.is_due, true)) {
      call_leaders(member);
      if (const SpriteRecord* ground = context_.parts.sprites.find(move.body_.ground)) call_carriers(*ground);
      if (move.sprite_.parent != no_slot) call_carriers(context_.parts.sprites[move.sprite_.parent]);
      continue;
    }
    due_.pop_back();
    if (move.gone_) continue;
    if (!move.begun_) move.take_pose();
    move.take_shape();
    move.give_way(move.sprite_.solid == Solid::no ? Movers::all : Movers::unstoppable);
    meet_oncoming(member);
    move.go();
    move.remember();
  }
}

/// The sprite, or the nearest of its ancestors that is a member.
void Group::call_carriers(const SpriteRecord& sprite) {
  if (Member* member = member_of(&sprite)) {
    if (!member->is_due) due_.push_back(member);
  } else if (sprite.parent != no_slot) {
    call_carriers(context_.parts.sprites[sprite.parent]);
  }
}

/// False if it, or a body that carries it, is already waiting for others.
bool Group::can_go_now(const Member& member) {
  const Member* below = &member;
  for (int depth = 0; below != nullptr && !below->move.gone_ && depth < max_unmoved_carriers; ++depth) {
    if (below->is_due) return false;
    below = member_of(context_.parts.sprites.find(below->move.body_.ground));
  }
  return true;
}

/// Of two that may meet, the one in front goes first, as their combined motion has it.
void Group::call_leaders(Member& member) {
  BodyMove& move = member.move;
  const auto heading_of = [this](const BodyMove& body) {
    const SpriteRecord* ground =
        body.carry_due_ || !body.gave_way_ ? context_.parts.sprites.find(body.body_.ground) : nullptr;
    if (ground == nullptr) return body.intent();
    const Member* carrier = member_of(ground);
    const Vec2 to_come = carrier == nullptr || carrier->move.gone_ ? Vec2{} : carrier->move.intent();
    return body.intent() + body.carry_left(*ground) + Vec2{to_come.x, 0};
  };
  const Vec2 heading = heading_of(move);
  if (is_zero(heading) || !move.hull_.box.has_area()) return;
  const Hull hull = move.hull_.at(move.position_);
  // A slope may turn it any way, and one that comes towards it shortens the gap.
  const double range = length(heading);
  move.look();
  context_.around.find_bodies(grown(hull.box, 2 * range), neighbours_);
  // The nearest is called last, so it goes first.
  for (auto next = neighbours_.rbegin(); next != neighbours_.rend(); ++next) {
    Member* other = member_of(*next);
    if (other == nullptr || other->move.gone_) continue;
    const Gap gap = gap_between(hull, context_.around.hull_of(**next));
    const double own = dot(heading, gap.way);
    const double its = dot(heading_of(other->move), gap.way);
    const bool leads = own + its > 0 && gap.width < range && can_go_now(*other);
    if (leads) due_.push_back(other);
    if (own > 0 && its < 0 && gap.width > skin && gap.width < own - its) note_meeting(member, *other, leads);
  }
}

/// For whichever of the two goes first.
void Group::note_meeting(Member& member, Member& other, bool other_leads) {
  const BodyMove& move = member.move;
  const Vec2 closing = move.motion_ - other.move.motion_;
  Vec2 place = move.position_;
  if (!context_.around.trace(place, place + closing, {.only = &other.move.sprite_})) return;
  const double time = length(place - move.position_) / length(closing);
  Member& first = other_leads ? other : member;
  if (time > first.meeting_time) return;
  first.oncoming = other_leads ? &member : &other;
  first.meeting_time = time;
}

/// Brings the other to where they meet, so that going first gains it no ground.
void Group::meet_oncoming(Member& member) {
  BodyMove* other = member.oncoming != nullptr ? &member.oncoming->move : nullptr;
  if (other == nullptr || !other->begun_ || other->gone_ || other->crushed_ || other->time_left_ < 1) return;
  const Vec2 part = other->motion_ * member.meeting_time;
  const Vec2 from = other->position_;
  other->look();
  if (other->walks_) {
    other->glide(from + part);
  } else if (context_.around.trace(other->position_, from + part)) {
    other->position_ = from;
    return;
  }
  other->origin_ += other->position_ - from;
  other->motion_ -= part;
  other->time_left_ = 1 - member.meeting_time;
  other->disturbed_ = true;
  other->publish();
}

}  // namespace graze::core
