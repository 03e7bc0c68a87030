// What the plots show: for each recent step of the timeline, the time in its phases and the speed of one sprite.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "history/timeline.h"
#include "overlay/shell.h"

namespace graze::core::overlay {

inline constexpr std::size_t phase_count = static_cast<std::size_t>(Phase::done);

using PhaseTimes = std::array<float, phase_count>;

struct Sample {
  /// The one that it led to.
  std::uint64_t step = 0;
  /// The id of the sprite that was looked for, or 0.
  std::uint64_t sprite = 0;
  /// None if that sprite was not there.
  std::optional<float> speed{};
  Vec2 place{};
  /// Whether it was taken under an earlier version of the game.
  bool is_earlier = false;
  /// None unless the step was played.
  std::optional<PhaseTimes> milliseconds{};
};

class Samples final : public PhaseWatcher {
 public:
  Samples(const World& world, Timeline& timeline, Shell& shell) : world_(world), timeline_(timeline), shell_(shell) {}

  /// It may be null.
  void watch(const SpriteRecord* sprite);
  void begin(Phase phase) override;
  /// Runs those of the last so many steps again that lack the watched sprite's speed.
  Status measure_past(std::uint64_t steps);
  void drop_after(std::uint64_t step);
  /// Reading takes those of an earlier version of the game, from a step on.
  void archive(Archive& io, std::uint64_t from);
  /// Where the watched sprite went from a step on, under that version. Empty if that is not known.
  [[nodiscard]] std::vector<Vec2> earlier_path(std::uint64_t from) const;
  /// Null if nothing is known of that step.
  [[nodiscard]] const Sample* at(std::uint64_t step) const;

 private:
  Sample& place_of(std::uint64_t step);
  void note_speed(std::uint64_t step);

  const World& world_;
  Timeline& timeline_;
  Shell& shell_;
  SpriteLink watched_;
  std::uint64_t watched_id_ = 0;
  std::vector<Sample> ring_{4096};
  PhaseTimes times_{};
  double phase_began_ = 0;
};

}  // namespace graze::core::overlay
