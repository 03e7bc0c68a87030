// The step's solid sprites and tiles, as the surroundings of one body after another.
#pragma once

#include <vector>

#include "motion/box_grid.h"
#include "motion/surroundings.h"
#include "motion/travels.h"

namespace graze::core {

/// Each takes in those before it.
enum class Movers : std::uint8_t {
  /// Solids that are no bodies, but hang from one.
  towed,
  /// Solids that nothing stops.
  unstoppable,
  all,
};

/// Which solids a body sees where they were at the start.
enum class Past : std::uint8_t { none, unstoppable, all };

class SolidIndex final : public Surroundings {
 public:
  SolidIndex(const MotionParts& parts, const Travels& travels) : parts_(parts), travels_(travels) {}

  /// After all but the bodies have moved.
  void build(std::span<SpriteRecord* const> solids);
  /// For questions outside a step's motion: it takes no notice of how anything has moved.
  void build_at_rest(std::span<SpriteRecord* const> solids);
  /// After a body has, and its record says so: with its hull in the world. Solids that hang from it follow.
  void update(const SpriteRecord& body, const Hull& placed);
  [[nodiscard]] const Hull& hull_of(const SpriteRecord& solid_body) const;
  [[nodiscard]] bool any_moved(Movers movers) const { return least_moved_ && *least_moved_ <= movers; }

  /// Before each body moves.
  void look_from(const SpriteRecord& body, const Hull& own);
  [[nodiscard]] bool is_looking_from(const SpriteRecord& body) const { return body_ == &body; }
  void look_at(Past past);
  // Both replace `out` with solid sprites that can stop the body, and that are in the area or have passed through it.
  // The nearest come first, so that no dead heat is settled by which was spawned first.
  void find_moved(const Bounds& area, Movers movers, std::vector<SpriteRecord*>& out);
  void find_bodies(const Bounds& area, std::vector<SpriteRecord*>& out);

 private:
  struct Entry {
    /// Of a solid that is no body, these are only the bounds.
    Hull now;
    Hull start;
    /// What the grid has for it.
    Bounds reach;
    SpriteRecord* sprite = nullptr;
    /// While it is being sorted.
    double distance = 0;
    std::uint32_t node = 0;
    Movers kind = Movers::all;
    bool moved = false;
    bool fixed = false;

    [[nodiscard]] bool is_body() const { return kind == Movers::all; }
  };

  bool gather(const Bounds& area, Gathering gathering) override;
  void clear(std::size_t count);
  Entry& add(SpriteRecord& sprite);
  /// Returns all that it has passed through.
  Bounds measure(Entry& entry);
  void refile(Entry& entry);
  void update_towed(const SpriteRecord& parent);
  bool can_stop_body(const Entry& entry);
  void search(const Bounds& area);
  template <class Wanted>
  void find(const Bounds& area, Wanted wanted);
  void sort_found(Vec2 point);

  const MotionParts& parts_;
  const Travels& travels_;
  const SpriteRecord* body_ = nullptr;
  bool body_is_fixed_ = false;
  Past past_ = Past::none;
  /// The first kind of which any has moved.
  std::optional<Movers> least_moved_;
  /// By Body::solid_key.
  std::vector<Entry> entries_;
  BoxGrid grid_;
  /// All that the grid has in `searched_`, which mostly serves a body's whole turn.
  std::vector<std::uint32_t> keys_;
  Bounds searched_;
  std::vector<std::uint32_t> found_;
};

}  // namespace graze::core
