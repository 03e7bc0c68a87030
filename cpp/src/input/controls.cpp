#include "input/controls.h"

#include <algorithm>
#include <array>
#include <string>

#include "base/fail.h"

namespace graze::core {
namespace {

// A control's number is its place here, so new ones go at the end. Each code is followed by a space.
constexpr std::string_view codes =
    "PointerMain PointerMiddle PointerSecondary "
    "PadSouth PadEast PadWest PadNorth PadLeftBumper PadRightBumper PadLeftTrigger PadRightTrigger PadSelect "
    "PadStart PadLeftStick PadRightStick PadUp PadDown PadLeft PadRight PadHome StickLeft StickRight StickUp "
    "StickDown RightStickLeft RightStickRight RightStickUp RightStickDown "
    "TouchLeft TouchRight TouchUp TouchDown TouchA TouchB TouchX TouchY TouchStart "
    "ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab Backspace ShiftLeft ShiftRight ControlLeft "
    "ControlRight AltLeft AltRight MetaLeft MetaRight KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL "
    "KeyM KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ Digit0 Digit1 Digit2 Digit3 Digit4 "
    "Digit5 Digit6 Digit7 Digit8 Digit9 Backquote Backslash BracketLeft BracketRight Comma Equal Minus Period Quote "
    "Semicolon Slash IntlBackslash IntlRo IntlYen CapsLock ContextMenu Delete End Help Home Insert PageDown PageUp "
    "NumLock Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 NumpadAdd "
    "NumpadBackspace NumpadClear NumpadClearEntry NumpadComma NumpadDecimal NumpadDivide NumpadEnter NumpadEqual "
    "NumpadHash NumpadMemoryAdd NumpadMemoryClear NumpadMemoryRecall NumpadMemoryStore NumpadMemorySubtract "
    "NumpadMultiply NumpadParenLeft NumpadParenRight NumpadStar NumpadSubtract F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 "
    "F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 Fn FnLock PrintScreen ScrollLock Pause Convert KanaMode "
    "Lang1 Lang2 Lang3 Lang4 Lang5 NonConvert BrowserBack BrowserFavorites BrowserForward BrowserHome "
    "BrowserRefresh BrowserSearch BrowserStop Eject LaunchApp1 LaunchApp2 LaunchMail MediaPlayPause MediaSelect "
    "MediaStop MediaTrackNext MediaTrackPrevious Power Sleep AudioVolumeDown AudioVolumeMute AudioVolumeUp WakeUp "
    "Hyper Super Turbo Abort Resume Suspend Again Copy Cut Find Open Paste Props Select Undo Hiragana Katakana "
    "FocusLost ";

static_assert(std::ranges::count(codes, ' ') == control_count);

/// Takes the first code off a list.
std::string_view take_code(std::string_view& list) {
  std::size_t size = 0;
  while (list[size] != ' ') ++size;
  std::string_view code = list;
  code.remove_suffix(list.size() - size);
  list.remove_prefix(size + 1);
  return code;
}

bool same_but_for_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char left, char right) { return (left | 0x20) == (right | 0x20); });
}

/// For what KeyboardEvent.key, or another engine, would call the key.
std::string_view probably_meant(std::string_view code) {
  static constexpr std::array<std::array<const char*, 2>, 6> affixes{
      {{"", ""}, {"Key", ""}, {"Digit", ""}, {"Arrow", ""}, {"", "Left"}, {"", "ape"}}};
  if (code == " ") return "Space";
  for (const auto& [before, after] : affixes) {
    const std::string guess = join({before, code, after});
    for (std::string_view rest = codes; !rest.empty();) {
      if (const std::string_view known = take_code(rest); same_but_for_case(known, guess)) return known;
    }
  }
  return {};
}

}  // namespace

std::optional<Control> find_control(std::string_view code) {
  std::string_view rest = codes;
  for (Control control = 0; control < control_count; ++control) {
    if (take_code(rest) == code) return control;
  }
  return std::nullopt;
}

bool is_on_left_half(Control key) {
  std::string_view left =
      "KeyQ KeyW KeyE KeyR KeyT KeyA KeyS KeyD KeyF KeyG KeyZ KeyX KeyC KeyV KeyB Digit1 Digit2 Digit3 Digit4 Digit5 "
      "Space Tab Escape CapsLock Backquote IntlBackslash ShiftLeft ControlLeft AltLeft MetaLeft FocusLost ";
  const std::string_view code = control_code(key);
  while (!left.empty()) {
    if (take_code(left) == code) return true;
  }
  return false;
}

Result<Control> require_control(std::string_view code) {
  if (const auto control = find_control(code)) return *control;
  const std::string_view meant = probably_meant(code);
  if (meant.empty()) return fail(ErrorCode::unknown_name, {"unknown key code '", code, "'"});
  return fail(ErrorCode::unknown_name, {"unknown key code '", code, "': did you mean '", meant, "'?"});
}

std::string_view control_code(Control control) {
  std::string_view rest = codes;
  for (Control skipped = 0; skipped < control; ++skipped) take_code(rest);
  return take_code(rest);
}

}  // namespace graze::core
