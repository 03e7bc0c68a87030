// A game's step as it is taken: plainly or checked, recorded or not, and on a timeline or not.
#pragma once

#include <memory>

#include "history/recorder.h"
#include "history/timeline.h"

namespace graze::core {

class History {
 public:
  explicit History(World& world) : world_(world) {}

  Status step();
  /// Made when first asked for. Ask between steps, once the game has set itself up.
  Timeline& timeline();

  StepFunction take = core::step;
  std::unique_ptr<Recorder> recorder;

 private:
  Status step_world();

  World& world_;
  std::unique_ptr<Timeline> timeline_;
};

}  // namespace graze::core
