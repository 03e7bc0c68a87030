// Everything that a player can press or push, by name and by number. Stored replays hold the numbers.
#pragma once

#include <graze/error.h>

#include <cstdint>
#include <optional>
#include <string_view>

namespace graze::core {

using Control = std::uint16_t;

/// Main, middle, secondary.
inline constexpr Control first_pointer_button = 0;
inline constexpr Control pointer_button_count = 3;
/// The standard mapping's 17 buttons in its order, then left, right, up and down of each stick.
inline constexpr Control first_pad_control = 3;
/// Left, right, up and down of the on-screen stick, then its buttons.
inline constexpr Control first_touch_control = 28;
inline constexpr Control first_key = 37;
inline constexpr Control enter_key = 42;
inline constexpr Control numpad_enter_key = 131;
/// No key: the page taps it when the game loses the keyboard. As input, that is recorded.
inline constexpr Control focus_lost = 220;
inline constexpr Control control_count = 221;

std::optional<Control> find_control(std::string_view code);
/// Of a keyboard that two players share.
bool is_on_left_half(Control key);
/// The error names the code, and the one that was probably meant.
Result<Control> require_control(std::string_view code);
std::string_view control_code(Control control);

}  // namespace graze::core
