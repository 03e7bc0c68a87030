// The keyboard, pointer and actions as scripts and pages use them. See web/src/api/input.ts.
#include "api/input.h"

#include "host/runtime/call.h"

namespace graze::core {

/// A signal as one number is the sum of those that hold, with the last times its push.
enum class SignalBit : std::uint8_t { down = 1, pressed = 2, released = 4, push = 8 };

GRAZE_EXPORT(readSignal) std::uint32_t read_signal(Source source) {
  const Signal signal = ask(the_world(), source);
  const auto part = [](SignalBit bit, std::uint32_t times) { return static_cast<std::uint32_t>(bit) * times; };
  return part(SignalBit::down, signal.down) + part(SignalBit::pressed, signal.pressed) +
         part(SignalBit::released, signal.released) + part(SignalBit::push, signal.push);
}

/// x and y in the world, then in the view.
GRAZE_EXPORT(readPointer) double read_pointer(std::uint32_t field) {
  const Vec2 screen = the_world().state.input.latched().pointer;
  const Vec2 point = field < 2 ? screen_to_world(the_world(), screen) : screen;
  return field % 2 == 0 ? point.x : point.y;
}

GRAZE_EXPORT(readWheel) double read_wheel(bool across) {
  return across ? ask_wheel(the_world()).x : ask_wheel(the_world()).y;
}

GRAZE_CALL(scrollPointer) {
  Vec2 notches;
  call.required("wheel", notches.y);
  call.optional("wheelX", notches.x);
  GRAZE_TRY(call.done());
  return the_game().pointer().scroll(notches.x, notches.y);
}

GRAZE_CALL(holdControl) {
  std::string_view code;
  bool down = false;
  call.required("code", code);
  call.required("down", down);
  GRAZE_TRY(call.done());
  return the_game().keyboard().set(code, down);
}

GRAZE_CALL(movePointer) {
  Vec2 point;
  call.required("screenX", point.x);
  call.required("screenY", point.y);
  GRAZE_TRY(call.done());
  return the_game().pointer().move(point.x, point.y);
}

GRAZE_CALL(dragging) {
  call.reply(the_game().pointer().dragging());
  return {};
}

GRAZE_CALL(actionOf) {
  std::string_view action;
  call.required("action", action);
  GRAZE_TRY(call.done());
  return call.reply(the_world().state.input.require_action(action));
}

GRAZE_CALL(bindAction) {
  std::string_view action;
  std::vector<std::string> codes;
  call.required("action", action);
  call.required("codes", codes);
  GRAZE_TRY(call.done());
  return the_game().actions().bind(action, codes);
}

GRAZE_CALL(actionCodes) {
  std::string_view action;
  call.required("action", action);
  GRAZE_TRY(call.done());
  call.reply(the_game().actions().codes(action));
  return {};
}

}  // namespace graze::core
