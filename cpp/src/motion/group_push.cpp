// Pushable bodies. Each is lent a move for one step, which it makes before its pusher does, so it walks over slopes
// and steps as any body would, and stops when the push does.
#include "collision/placed.h"
#include "motion/group.h"

namespace graze::core {
namespace {

/// A longer row does not move.
constexpr std::size_t max_chain = 256;
/// A pusher first has to come up to a crate: from further off, there may be a wall between them.
constexpr double arms_length = 0.5;
/// The cosine of the widest angle at which a push is passed on.
constexpr double widest_push = 0.3;

}  // namespace

bool Group::gives_way(const Impact& impact, bool has_moved_on) {
  const Member* crate = impact.piece.source.is_body ? member_of(impact.piece.source.sprite) : nullptr;
  return crate != nullptr && crate->move.sprite_.pushable && (has_moved_on || !crate->is_pushed);
}

void Group::push_crates(std::span<SpriteRecord* const> others) {
  for (const Member& member : members_) push_from(member.move);
  for (SpriteRecord* sprite : others) push_from(BodyMove(context_, *sprite, *sprite->body));
  for (Member& member : members_) member.move.lent_ = member.lent_least + member.lent_most;
}

/// Adds the crates that the body would move: the pusher, or a crate that is in the chain already.
void Group::link_crates(const BodyMove& body, std::optional<Link> behind) {
  const Hull hull = body.hull_.at(body.position_);
  const double range = behind ? behind->push - behind->slack : arms_length;
  context_.around.look_from(body.sprite_, body.hull_);
  context_.around.find_bodies(grown(hull.box, range), neighbours_);
  for (const SpriteRecord* sprite : neighbours_) {
    Member* crate = member_of(sprite);
    if (crate == nullptr || !sprite->pushable || sprite->solid != Solid::yes || crate->in_chain) continue;
    const Gap gap = gap_between(hull, context_.around.hull_of(*sprite));
    const double slack = std::max(0.0, gap.width);
    // Neighbours that only share a corner slide past each other.
    const Hull ahead = hull.at((behind ? behind->way : normalized(body.intent())) * (slack + 1e-3));
    if (slack >= range || gap_between(ahead, context_.around.hull_of(*sprite)).width > -2 * skin) continue;
    if (behind) {
      if (dot(gap.way, behind->way) < widest_push) continue;
      chain_.push_back({crate, behind->way, behind->push, behind->slack + slack});
    } else {
      const bool is_under = body.falls_ && body.supports(-gap.way);
      const double push = dot(body.intent(), gap.way) - std::max(0.0, dot(crate->move.intent(), gap.way)) - slack;
      if (is_under || push <= skin || body.rebounds_off(crate->move)) continue;
      chain_.push_back({crate, gap.way, push, 0});
    }
    crate->in_chain = true;
  }
}

void Group::push_from(const BodyMove& pusher) {
  if (is_zero(pusher.intent()) || !pusher.hull_.box.has_area() || pusher.body_.crushed) return;
  chain_.clear();
  link_crates(pusher, std::nullopt);
  for (std::size_t i = 0; i < chain_.size() && chain_.size() <= max_chain; ++i)
    link_crates(chain_[i].member->move, chain_[i]);

  // The crates lie in the order of their distances, so their masses add up alike whichever was spawned first.
  double mass = pusher.body_.mass;
  for (const Link& link : chain_) mass += link.member->move.body_.mass;
  const double share = chain_.size() <= max_chain ? pusher.body_.mass / mass : 0;
  for (const Link& link : chain_) {
    Member& crate = *link.member;
    const Vec2 lent = link.way * std::max(0.0, (link.push * share) - link.slack);
    crate.lent_least = min_of(crate.lent_least, lent);
    crate.lent_most = max_of(crate.lent_most, lent);
    crate.in_chain = false;
    crate.is_pushed = true;
  }
}

}  // namespace graze::core
