// Pausing, slowing, seeking and playing: what the timeline's buttons do.
#pragma once

#include <graze/game.h>

#include "history/timeline.h"
#include "overlay/shell.h"

namespace graze::core::overlay {

class Transport {
 public:
  Transport(Game& game, Timeline& timeline, Shell& shell) : game_(game), timeline_(timeline), shell_(shell) {}

  /// 1 for real time, and less for slow motion.
  double rate = 1;

  /// For the frame loop, which asks before each step.
  [[nodiscard]] double speed() const { return paused_ || replay_ended() ? 0 : rate; }
  [[nodiscard]] bool paused() const { return paused_; }
  [[nodiscard]] bool in_past() const { return timeline_.current() < timeline_.last(); }

  void pause();
  /// In the past, this plays the recorded input, and pauses where it ends.
  void play();
  /// Gives the game to the player, and drops the recorded future.
  void play_on();
  /// These pause. A step outside the timeline stands for its nearest end.
  Status seek(double step);
  /// In an inherited past, at least to the next step that can be shown.
  Status move_by(double steps);
  Status step_forward();
  /// After each frame's steps.
  void update();

 private:
  [[nodiscard]] bool replay_ended() const { return replaying_ && !timeline_.playing_recorded(); }

  Game& game_;
  Timeline& timeline_;
  Shell& shell_;
  bool paused_ = false;
  bool replaying_ = false;
};

}  // namespace graze::core::overlay
