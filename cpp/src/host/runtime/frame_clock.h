// Turns the times of a display's frames into fixed steps, and a place between the last two at which to draw.
#pragma once

#include <algorithm>
#include <cmath>

namespace graze::core {

class FrameClock {
 public:
  static constexpr double steps_per_millisecond = 0.06;
  /// Below 12 frames a second, the game slows down.
  static constexpr double max_steps = 5;
  /// A longer gap, in milliseconds, is a hidden tab or a breakpoint, and is not caught up on at all.
  static constexpr double longest_frame = 500;
  /// A frame runs no more steps than fit in this many milliseconds, so that slow steps cannot call for ever more.
  static constexpr double step_budget = 33;

  /// The next frame runs one step, whenever it comes.
  void restart() { started_ = false; }

  /// Returns the steps that are due at `now`, in milliseconds. `speed` is 1 for real time, and 0 when paused.
  int advance(double now, double speed = 1) {
    const double elapsed = now - last_;
    last_ = now;
    const bool continues = started_ && elapsed >= 0 && elapsed <= longest_frame;
    started_ = true;
    if (!continues || speed <= 0) ahead_ = slack_ = 0;
    const double passed = (continues ? steady(elapsed * steps_per_millisecond) : 1) * std::max(speed, 0.0);
    const double due = std::ceil(passed - ahead_);
    const double allowed = std::clamp(std::floor(step_budget / step_cost_), 1.0, max_steps);
    ahead_ = due > allowed ? 0 : ahead_ + due - passed;
    return static_cast<int>(std::min(due, allowed));
  }

  /// Tells it how long one of the last frame's steps took, in milliseconds.
  void measure(double cost) { step_cost_ += (std::max(cost, least_cost) - step_cost_) / 4; }

  /// Where to draw: 0 at the step before last, 1 at the last.
  [[nodiscard]] double blend() const { return 1 - ahead_; }

 private:
  static constexpr double least_cost = 0.01;
  static constexpr double max_slack = 0.125;

  /// Browsers blur their timestamps. A little slack takes that up, so that a 60 Hz display gets exactly one step a
  /// frame. A real difference in rate uses the slack up, and then passes through whole.
  double steady(double steps) {
    const double whole = std::max(1.0, std::floor(steps + 0.25));
    const double surplus = slack_ + steps - whole;
    slack_ = std::clamp(surplus, -max_slack, max_slack);
    return std::max(0.0, whole + (surplus - slack_));
  }

  bool started_ = false;
  double last_ = 0;
  /// How far the last step lies past the time that is shown, in steps, from 0 up to 1.
  double ahead_ = 0;
  double slack_ = 0;
  double step_cost_ = least_cost;
};

}  // namespace graze::core
