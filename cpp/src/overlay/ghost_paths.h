// The two paths of a sprite from a step in the past: where it will go, and where it went.
#pragma once

#include <span>

#include "history/ghost.h"
#include "overlay/samples.h"

namespace graze::core::overlay {

class GhostPaths {
 public:
  GhostPaths(World& world, Timeline& timeline, const Samples& samples)
      : timeline_(timeline),
        samples_(samples),
        retuned_(world, timeline),
        recorded_(world, timeline, Ghost::Way::recorded) {}

  /// As Ghost::look_ahead().
  Status look_ahead(SpriteLink sprite, const std::function<bool()>& has_time);
  [[nodiscard]] const Ghost& ahead() const { return retuned_; }
  /// From the present step. Empty while it is not known, and where the ghost keeps to it.
  [[nodiscard]] std::span<const Vec2> went() const;
  [[nodiscard]] bool done() const { return retuned_.done() && !lacks_went(); }

  /// An edit or a step forward has replaced the recorded future. Where the sprite went is kept, to compare with.
  void note_rewrite() { rewritten_ = true; }
  void forget() { went_.clear(); }

 private:
  [[nodiscard]] std::uint32_t steps_ahead() const;
  [[nodiscard]] bool covers_present() const;
  [[nodiscard]] bool lacks_went() const;
  void add_went(const std::vector<Vec2>& path);

  Timeline& timeline_;
  const Samples& samples_;
  Ghost retuned_;
  Ghost recorded_;
  SpriteLink sprite_;
  std::vector<Vec2> went_;
  /// The steps that were looked at for it. It ends sooner if the sprite was removed.
  std::uint64_t first_ = 0;
  std::uint64_t last_ = 0;
  bool rewritten_ = false;
};

}  // namespace graze::core::overlay
