// What takes the place of a game's plain step once it records, checks its steps or has a timeline.
#pragma once

#include "api/engine.h"
#include "history/recorder.h"

namespace graze::core {

class Timeline;

struct History final : Stepper {
  explicit History(World& of_world) : world(of_world) {}
  Status step() override;
  /// The step as a timeline sees it.
  Status step_world();

  World& world;
  StepFunction take = core::step;
  std::unique_ptr<Recorder> recorder;
  // Set together by timeline_of(), so that a game without a timeline links none of it.
  std::shared_ptr<Timeline> timeline;
  Status (*step_timeline)(History& history) = nullptr;
};

/// Both are made when first asked for. Ask for the timeline between steps, once the game has set itself up.
History& history_of(Engine& engine);
Timeline& timeline_of(Engine& engine);
/// Gives a C++ game the keeper of its Game::state(), unless it has one or is a script's.
void keep_state(Engine& engine);

}  // namespace graze::core
