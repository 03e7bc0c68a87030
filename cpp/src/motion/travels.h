// How sprites have moved since bodies last gave way to them.
#pragma once

#include <vector>

#include "motion/motion_parts.h"

namespace graze::core {

enum class Moment : std::uint8_t {
  /// When the step began or, for a sprite that is marked, when it was.
  start,
  /// As if only its velocity, its spin and its tweens had moved it since then: what the game wrote is left out.
  steady_start,
};

class Travels {
 public:
  explicit Travels(const MotionParts& parts) : parts_(parts) {}

  /// From now on in this step, its moves and its ancestors' count from where they are.
  void mark(SpriteRecord& sprite);

  /// By itself or with an ancestor.
  [[nodiscard]] bool has_moved(const SpriteRecord& sprite) const;
  /// A flip does not count.
  [[nodiscard]] bool has_scaled(const SpriteRecord& sprite) const;
  /// Whether it has turned or scaled, so that its points have gone different ways.
  [[nodiscard]] bool has_warped(const SpriteRecord& sprite) const;
  /// How far it has carried a point of the world.
  [[nodiscard]] Vec2 at(const SpriteRecord& sprite, Vec2 point, Moment since = Moment::start) const;
  /// What world_transform() was.
  [[nodiscard]] Transform start_of(const SpriteRecord& sprite) const;
  /// Its present shape, where that would have been.
  [[nodiscard]] Collider collider_at_start(const SpriteRecord& sprite) const;

 private:
  struct Pose {
    Vec2 position;
    double angle = 0;
    Vec2 scale;
    friend bool operator==(const Pose&, const Pose&) = default;
  };
  /// What an earlier pose takes from the present one. A flip is no movement, so it carries nothing.
  enum class Keeping : std::uint8_t { nothing, flips, flips_and_angle };

  static Pose pose_of(const SpriteRecord& sprite);
  [[nodiscard]] Pose pose_then(const SpriteRecord& sprite, Moment moment) const;
  [[nodiscard]] Transform transform_then(const SpriteRecord& sprite, Moment moment, Keeping keeping) const;
  template <class Differs>
  bool any_change(const SpriteRecord& sprite, Differs differs) const;

  const MotionParts& parts_;
  /// By slot.
  std::vector<Pose> marks_;
};

}  // namespace graze::core
