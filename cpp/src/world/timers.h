// Timers. They are data that names an event, not closures, so they are saved and rewound with the world.
#pragma once

#include <graze/game.h>

#include <vector>

#include "base/chains.h"
#include "base/names.h"
#include "sprites/slot.h"

namespace graze::core {

struct World;

inline constexpr std::size_t max_timers = 1000000;
inline constexpr double max_timer_steps = 1e9;

struct Timer {
  Name event = no_name;
  /// If it has one, the timer ends with it.
  SpriteLink sprite;
  std::uint32_t steps_left = 0;
  /// 0 for a timer that fires once.
  std::uint32_t period = 0;
  /// Of a step, counted but not yet taken off.
  double part = 0;
  bool real_time = false;
};

/// For cancelling. It is built when first needed, and good until timers leave the list.
struct TimerIndex {
  void reset() {
    by_event.reset();
    by_slot.reset();
  }

  Chains by_event;
  Chains by_slot;
};

Status start_timer(World& world, int steps, bool repeats, std::string_view event, SpriteLink sprite,
                   const TimerOptions& options = {});
/// Of that sprite or, without one, all of that name.
void cancel_timers(World& world, Name event, SpriteLink sprite);
/// Raises the events that are due, in the order that their timers were started.
void run_timers(World& world);

void archive(StateArchive& archive, Timer& timer);
/// Of timers that have been read already: what few of them have.
void archive_rare(StateArchive& archive, std::vector<Timer>& timers);

}  // namespace graze::core
