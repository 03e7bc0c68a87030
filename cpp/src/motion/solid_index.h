// The step's solid sprites and tiles, as the surroundings of one body after another.
#pragma once

#include <vector>

#include "collision/space.h"
#include "motion/motion_parts.h"

namespace graze::core {

class SolidIndex final : public Surroundings {
 public:
  explicit SolidIndex(const MotionParts& parts) : parts_(parts) {}

  /// After all but the bodies have moved.
  void build(std::span<SpriteRecord* const> solids, std::size_t body_count);
  /// After a solid body has.
  void update(SpriteRecord& sprite);
  /// Before each body moves.
  void look_from(const SpriteRecord& body);
  /// Replaces `out` with the solid sprites that can stop the body, and that are in the area or have passed through it.
  void find(const Bounds& area, std::vector<SpriteRecord*>& out);

 private:
  bool gather(const Bounds& area, Gathering gathering) override;
  [[nodiscard]] Bounds bounds_of(const SpriteRecord& sprite) const;
  void let_stray(SpriteRecord& sprite);
  bool can_stop_body(const SpriteRecord& solid);
  void add_by_age(SpriteRecord& solid, std::vector<SpriteRecord*>& out);

  const MotionParts& parts_;
  const SpriteRecord* body_ = nullptr;
  bool body_is_fixed_ = false;
  bool uses_space_ = false;
  // Keys are indices in `solids_`.
  std::span<SpriteRecord* const> solids_;
  std::vector<Bounds> reaches_;
  /// All of them, unless the space narrows each search.
  std::vector<std::uint32_t> keys_;
  /// Those whose reach is unknown, which every search includes.
  std::vector<SpriteRecord*> strays_;
  std::vector<SpriteRecord*> found_;
  /// Stretched, it stands for each reach in the space.
  Result<Geometry> disc_ = make_circle(0.5);
  Space space_;
};

}  // namespace graze::core
