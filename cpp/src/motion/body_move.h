// One body's step among solids. All of it is worked out in the world's space.
#pragma once

#include <vector>

#include "motion/body.h"
#include "motion/body_hull.h"
#include "motion/solid_index.h"

namespace graze::core {

class BodyMove {
 public:
  /// `nearby` is working memory.
  BodyMove(const MotionParts& parts, SpriteRecord& sprite, SolidIndex& around, std::vector<SpriteRecord*>& nearby);
  void run();

 private:
  // What solids do to it: body_move.cpp.
  void fit_hull();
  void ride(Vec2 parent_travel);
  void yield_to(const SpriteRecord& solid, Vec2 origin);
  void shove(Vec2 amount, const SpriteRecord& ignored);
  void find_ground();
  void update_crouch();
  void set_height(double height);
  void write_back();
  void update_drift(MoverState& mover);

  // Its own motion: body_travel.cpp.
  void travel();
  /// Both return where the rest of the motion goes.
  Vec2 slide(const Impact& impact, Vec2 target);
  Vec2 bounce(const Impact& impact, Vec2 target);
  bool step_up(const Impact& wall, double target_x);
  /// Changes the velocity. Returns how far it is to go back, for having had `depth` more to go into the solid.
  double reflect(const Impact& impact, Vec2 normal, double depth);
  void block(const Impact& impact, Vec2 normal);
  void land(const Impact& impact);
  void note_touch(const Impact& impact, Vec2 normal);
  [[nodiscard]] Vec2 facing_normal(const Impact& impact, Vec2 motion) const;
  [[nodiscard]] double surface_speed(const Impact& impact, Vec2 normal, Moment since) const;
  [[nodiscard]] bool supports(Vec2 normal) const;
  /// Whether it is a walker, and this is ground.
  [[nodiscard]] bool walks_on(Vec2 normal) const;
  /// Straight towards its feet.
  [[nodiscard]] Vec2 down(double distance) const;

  const MotionParts& parts_;
  SpriteRecord& sprite_;
  Body& body_;
  /// Null unless it is a platformer.
  MoverState* platformer_;
  SolidIndex& around_;
  std::vector<SpriteRecord*>& nearby_;

  Response response_;
  bool falls_;
  /// It stands still on slopes, and keeps to them as it moves.
  bool walks_;
  /// It has bounced in the last step or already in this one, so it may be pinched.
  bool rebounding_;
  bool on_ground_ = false;
  /// Held up by something other than ground at the end of its move: a bounce, or a wedge between steep slopes.
  bool held_up_ = false;
  bool resting_ = false;
  /// A restitution above 1 has sped it up in this step.
  bool bumped_ = false;

  Vec2 position_;
  Vec2 velocity_;
  /// What it is to move by itself.
  Vec2 motion_;
  /// The way that a solid has pushed it.
  Vec2 pushed_;
  /// 1, or -1 if it falls upwards.
  double down_;
  /// The part of the step that is left.
  double time_left_ = 1;
  double step_height_ = plain_step_height;
  /// From its parent's space.
  Transform space_;
};

}  // namespace graze::core
