// What the plots show: for each recent step, the time in its phases and the speed of one sprite.
#pragma once

#include <array>
#include <vector>

#include "overlay/shell.h"
#include "world/world.h"

namespace graze::core::overlay {

inline constexpr std::size_t phase_count = static_cast<std::size_t>(Phase::done);

struct Sample {
  /// The number of steps taken, with this one.
  std::uint64_t step = 0;
  /// The id of the sprite whose speed this is, or 0.
  std::uint64_t sprite = 0;
  float speed = 0;
  std::array<float, phase_count> milliseconds{};
};

class Samples final : public PhaseWatcher {
 public:
  Samples(const World& world, Shell& shell) : world_(world), shell_(shell) {}

  SpriteLink watched;

  void begin(Phase phase) override;
  /// Null if that step was not watched, or was too long ago.
  [[nodiscard]] const Sample* at(std::uint64_t step) const;

 private:
  const World& world_;
  Shell& shell_;
  std::vector<Sample> ring_{4096};
  Sample open_;
  double phase_began_ = 0;
};

}  // namespace graze::core::overlay
