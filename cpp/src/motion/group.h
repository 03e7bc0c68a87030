// The bodies that other bodies can meet: those that are solid, and those that solids hang from. They move one at a
// time and never overlap, in an order that follows from where they are and where they are going.
#pragma once

#include <array>
#include <vector>

#include "motion/body_move.h"

namespace graze::core {

class Group {
 public:
  /// The context may still be unmade.
  explicit Group(MoveContext* context) : context_(*context) {}

  void clear();
  /// Moves the members. `others` are the remaining bodies, which can push crates.
  void move(std::span<SpriteRecord* const> members, std::span<SpriteRecord* const> others);

  // Shoving one another: group_press.cpp.
  /// The solid body that a solid one has met, unless it cannot be moved now.
  BodyMove* shovable(const BodyMove& by, const Impact& impact);
  /// Moves a body, and the solid bodies in its way. Returns whether it got there. Any body can be pressed, but only a
  /// solid one passes that on. `behind` is held still.
  bool press(BodyMove& body, const Push& push, std::span<SpriteRecord* const> ignored, BodyMove* behind = nullptr);
  /// If what it has met on its way from `place` to the target stands on it: raises that, and returns true.
  bool lift(BodyMove& body, const Impact& impact, Vec2 place, Vec2 target);
  void begin_squeeze() { stuck_.clear(); }
  /// Those that presses could not move since then share the fate of the one behind them.
  void crush_those_stuck();

  // Crates: group_push.cpp.
  /// Whether it is a crate that has moved on, or that has yet to be pushed.
  bool gives_way(const Impact& impact, bool has_moved_on);

 private:
  struct Member {
    Member(MoveContext& context, SpriteRecord& sprite) : move(context, sprite, *sprite.body) {}

    BodyMove move;
    /// Its turn has come, once those that go before it have had theirs.
    bool is_due = false;
    bool in_chain = false;
    bool is_pushed = false;
    /// The furthest that it is pushed as a crate, in each direction.
    Vec2 lent_least;
    Vec2 lent_most;
    /// The first that it would meet head on, and when.
    Member* oncoming = nullptr;
    double meeting_time = 1;
  };
  struct Pressed {
    BodyMove* body = nullptr;
    Push push;
    /// Of the last solid that did not give way.
    Vec2 barrier{};
    int hits = 0;
  };
  /// A crate that is pushed, and how much of the push the gaps before it take up.
  struct Link {
    Member* member;
    Vec2 way;
    double push;
    double slack;
  };

  Member* member_of(const SpriteRecord* sprite);
  void add(SpriteRecord& sprite);
  void put_in_order();
  template <class Act>
  void in_order(Act act);
  void take_turns(Member& first);
  bool can_go_now(const Member& member);
  void call_leaders(Member& member);
  void call_carriers(const SpriteRecord& sprite);
  void note_meeting(Member& member, Member& other, bool other_leads);
  void meet_oncoming(Member& member);

  bool pass_on(const Pressed& pressed, const Impact& impact);
  static bool turn_aside(Pressed& pressed, const Impact& impact, double longest);

  void push_crates(std::span<SpriteRecord* const> others);
  void push_from(const BodyMove& pusher);
  void link_crates(const BodyMove& body, std::optional<Link> behind);

  MoveContext& context_;
  std::vector<Member> members_;
  // Stages that most steps can leave out.
  bool any_placed_ = false;
  bool any_reshaped_ = false;
  bool any_not_solid_ = false;
  bool any_pushable_ = false;
  /// By member.
  std::vector<std::array<double, 4>> ranks_;
  std::vector<std::uint32_t> order_;
  /// Those that may have been moved since their turns.
  std::vector<BodyMove*> unsettled_;
  // Stacks of its own, as a row of bodies may be longer than the call stack is deep.
  std::vector<Member*> due_;
  std::vector<Pressed> pressed_;
  std::vector<BodyMove*> stuck_;
  std::vector<Link> chain_;
  std::vector<SpriteRecord*> neighbours_;
};

}  // namespace graze::core
