// Which device is whose. It is the visitor's: the world gets only what each player means, as their input.
#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "input/input.h"

namespace graze::core {

inline constexpr std::size_t max_pads = 8;

/// What devices do goes straight to an Input's next step. What game code changes waits for update(), between steps,
/// so that a step which is run again leaves the same state.
class Seating {
 public:
  /// The keyboard's halves go to the first two players, and each pad to the first who has none.
  explicit Seating(std::size_t players);

  // What devices do.
  void push(Input& input, Control control, std::uint8_t amount, std::size_t pad = 0);
  void move_pointer(Input& input, Vec2 point) const;
  void turn_wheel(Input& input, Vec2 notches) const;
  void plug(Input& input, std::size_t pad, bool is_plugged);

  /// Turning it on frees every seat. A device then takes the first free one with its next press.
  void press_to_join(bool on);
  void vacate(std::size_t player);
  /// Online, all devices are one player's, or a spectator's. Without one, they go back to their seats.
  void give_all_to(std::optional<std::size_t> player) { only_ = player; }

  /// In place of the codes that all players share. Its keys are that player's, on either half.
  void bind(std::size_t player, std::string_view action, std::vector<Control> controls);
  /// Null if they have none of their own.
  [[nodiscard]] const std::vector<Control>* own_controls(std::size_t player, std::string_view action) const;
  [[nodiscard]] bool binds(Control control) const;

  void note_rebound(std::size_t action) { rebound_[action] = true; }

  /// Before each fresh step. A player is connected while the device that they used last is there.
  void update(Input& input);
  /// Makes every player's actions agree with the devices, whatever a script or a snapshot has set.
  void refresh(Input& input) const;
  /// A bit for each.
  [[nodiscard]] std::uint32_t pads_of(std::size_t player) const;

 private:
  static constexpr std::size_t left_keys = 0;
  static constexpr std::size_t right_keys = 1;
  static constexpr std::size_t touch = 2;
  static constexpr std::size_t first_pad = 3;
  static constexpr std::size_t device_count = first_pad + max_pads;
  static constexpr std::size_t nobody = max_players;

  struct OwnBinding {
    std::size_t player = 0;
    std::string action;
    std::vector<Control> controls;
  };

  [[nodiscard]] std::size_t device_of(Control control, std::size_t pad) const;
  [[nodiscard]] std::size_t owner_of(std::size_t device) const;
  [[nodiscard]] bool is_there(std::size_t device) const { return device < first_pad || plugged_[device - first_pad]; }
  [[nodiscard]] std::size_t free_seat() const;
  [[nodiscard]] std::size_t seat_for_pad() const;
  [[nodiscard]] std::uint8_t furthest(const Action& action, std::size_t player) const;
  /// Whether one of the controls that a player has for an action counts for them, on that device.
  [[nodiscard]] bool reaches(const Action& action, const std::vector<Control>& controls, Control control,
                             std::size_t pad, std::size_t player) const;
  [[nodiscard]] const std::vector<Control>& controls_of(const Action& action, std::size_t player) const;
  void refresh(Input& input, std::size_t player, std::size_t action) const;
  [[nodiscard]] bool is_connected(std::size_t player) const;
  void seat(std::size_t device, std::size_t player);

  enum class Joining : std::uint8_t { by_default, by_press, closed };

  std::size_t players_;
  Joining joining_ = Joining::by_default;
  std::optional<std::size_t> only_;
  std::array<std::size_t, device_count> owners_{};
  std::array<std::optional<std::size_t>, max_players> last_used_{};
  std::bitset<max_pads> plugged_;
  std::bitset<max_players> vacated_;
  /// What the computer held for them is let go.
  std::bitset<max_players> arrived_;
  std::bitset<max_actions> rebound_;
  std::bitset<control_count> left_half_;
  std::array<std::uint8_t, control_count> pushes_{};
  std::array<std::array<std::uint8_t, first_touch_control>, max_pads> pad_pushes_{};
  std::vector<OwnBinding> own_;
};

}  // namespace graze::core
