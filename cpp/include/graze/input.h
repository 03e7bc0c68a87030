// The player's input, as it was latched at the start of the step. Codes name physical keys, as KeyboardEvent.code does.
#pragma once

#include <graze/camera.h>

#include <string>
#include <string_view>
#include <vector>

namespace graze {

class Keyboard {
 public:
  [[nodiscard]] bool key(std::string_view code) const;
  [[nodiscard]] bool pressed(std::string_view code) const;
  [[nodiscard]] bool released(std::string_view code) const;
  /// What the page's events call. It counts from the next step.
  Status set(std::string_view code, bool down) const;

 private:
  friend struct detail::Access;
  detail::Engine* engine_ = nullptr;
};

/// The mouse, a pen or the first finger. Buttons are 0 (main), 1 (middle) and 2 (secondary).
class Pointer {
 public:
  /// In the world.
  [[nodiscard]] double x() const;
  [[nodiscard]] double y() const;
  /// In the view.
  [[nodiscard]] double screen_x() const;
  [[nodiscard]] double screen_y() const;
  [[nodiscard]] bool down(int button = 0) const;
  [[nodiscard]] bool pressed(int button = 0) const;
  [[nodiscard]] bool released(int button = 0) const;
  /// How far the wheel has turned since the step before, in notches: y is down, and x is right.
  [[nodiscard]] Vec2 wheel() const;
  /// The draggable sprite that it holds, if any.
  [[nodiscard]] Sprite dragging() const;
  /// What the page's events call. They count from the next step.
  Status move(double screen_x, double screen_y) const;
  Status set(int button, bool down) const;
  Status scroll(double notches_x, double notches_y) const;

 private:
  friend struct detail::Access;
  detail::Engine* engine_ = nullptr;
  /// Below 0 for the machine's.
  int player_ = -1;
};

/// Names for what the player means, each bound to keys, gamepad buttons, sticks and touch controls.
/// "left", "right", "up", "down", "jump" and "run" exist from the start, and the movers follow them.
class Actions {
 public:
  /// Makes the action, or replaces its codes. The first player's serve all who have none of their own.
  Status bind(std::string_view action, const std::vector<std::string>& codes) const;
  [[nodiscard]] std::vector<std::string> codes(std::string_view action) const;
  [[nodiscard]] bool down(std::string_view action) const;
  [[nodiscard]] bool pressed(std::string_view action) const;
  [[nodiscard]] bool released(std::string_view action) const;
  /// From 0 to 1: how far a stick or trigger is pushed.
  [[nodiscard]] double value(std::string_view action) const;

 private:
  friend struct detail::Access;
  detail::Engine* engine_ = nullptr;
  int player_ = 0;
};

class Player {
 public:
  [[nodiscard]] Actions actions() const;
  [[nodiscard]] Pointer pointer() const;
  /// See Game::set_split_screen().
  [[nodiscard]] Camera camera() const;
  /// Whether they have a device that is plugged in or, online, are in the match.
  [[nodiscard]] bool connected() const;
  /// Whether they are at this machine. Only the picture may depend on it.
  [[nodiscard]] bool local() const;
  /// From 0 to 1, for tests and computer players. It counts from the next step.
  Status set(std::string_view action, double amount) const;
  /// Shakes their pad, where the browser can. The strength is from 0 to 1.
  Status rumble(double strength = 1, int steps = 10) const;
  /// Frees their devices, for Game::press_to_join().
  void leave() const;

 private:
  friend struct detail::Access;
  detail::Engine* engine_ = nullptr;
  int player_ = 0;
};

}  // namespace graze
