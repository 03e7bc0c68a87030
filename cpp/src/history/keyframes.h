// The saved states of a timeline, from which any of its steps can be reached.
#pragma once

#include <vector>

#include "history/snapshot.h"

namespace graze::core {

inline constexpr std::uint64_t keyframe_interval = 15;

struct Keyframe {
  std::uint64_t step = 0;
  SavedState saved;
  /// It does not follow from the steps before it, so it cannot be left out.
  bool edit = false;
};

class Keyframes {
 public:
  [[nodiscard]] const std::vector<Keyframe>& all() const { return frames_; }
  /// The last one at or before the step, or null.
  [[nodiscard]] const Keyframe* latest(std::uint64_t step) const;
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  /// Takes the place of one at the same step.
  void put(Keyframe frame);
  void drop_from(std::uint64_t step);
  /// Gives up the one that will be missed least, but not the way to `current`. Returns false if none can go.
  bool shed(std::uint64_t current);

 private:
  [[nodiscard]] std::size_t count_before(std::uint64_t step) const;
  void erase(std::size_t index);

  std::vector<Keyframe> frames_;
  std::size_t bytes_ = 0;
};

}  // namespace graze::core
