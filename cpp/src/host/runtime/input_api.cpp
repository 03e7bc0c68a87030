// The keyboard, pointer and actions as scripts and pages use them. See web/src/api/input.ts.
#include "api/input.h"

#include "host/runtime/call.h"

namespace graze::core {

/// A signal as one number is the sum of those that hold, with the last times its push.
enum class SignalBit : std::uint8_t { down = 1, pressed = 2, released = 4, push = 8 };

namespace {

std::uint32_t as_number(const Signal& signal) {
  const auto part = [](SignalBit bit, std::uint32_t times) { return static_cast<std::uint32_t>(bit) * times; };
  return part(SignalBit::down, signal.down) + part(SignalBit::pressed, signal.pressed) +
         part(SignalBit::released, signal.released) + part(SignalBit::push, signal.push);
}

/// A call starts with the number of its player, which JavaScript has checked.
template <class Handle>
Handle next_facet(Call& call) {
  int player = 0;
  call.required("player", player);
  return Access::facet<Handle>(the_engine(), player);
}

}  // namespace

GRAZE_EXPORT(readControl) std::uint32_t read_control(Control control) {
  return as_number(ask_control(the_engine(), control));
}

GRAZE_EXPORT(readAction) std::uint32_t read_action(Source action, int player) {
  return as_number(ask_action(the_engine(), action, player));
}

GRAZE_EXPORT(readButton) std::uint32_t read_pointer_button(Control button, int player) {
  return as_number(ask_button(the_engine(), button, player));
}

/// x and y in the world, then in the view.
GRAZE_EXPORT(readPointer) double read_pointer(std::uint32_t field, int player) {
  const Vec2 point = field < 2 ? pointer_in_world(the_engine(), player) : ask_pointer(the_engine(), player).pointer;
  return field % 2 == 0 ? point.x : point.y;
}

GRAZE_EXPORT(readWheel) double read_wheel(bool across, int player) {
  const Vec2 wheel = ask_wheel(the_engine(), player);
  return across ? wheel.x : wheel.y;
}

GRAZE_CALL(scrollPointer) {
  const auto pointer = next_facet<Pointer>(call);
  Vec2 notches;
  call.required("wheel", notches.y);
  call.optional("wheelX", notches.x);
  GRAZE_TRY(call.done());
  return pointer.scroll(notches.x, notches.y);
}

GRAZE_CALL(holdButton) {
  const auto pointer = next_facet<Pointer>(call);
  int button = 0;
  bool down = false;
  call.required("button", button);
  call.required("down", down);
  GRAZE_TRY(call.done());
  return pointer.set(button, down);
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
  const auto pointer = next_facet<Pointer>(call);
  Vec2 point;
  call.required("screenX", point.x);
  call.required("screenY", point.y);
  GRAZE_TRY(call.done());
  return pointer.move(point.x, point.y);
}

GRAZE_CALL(dragging) {
  call.reply(next_facet<Pointer>(call).dragging());
  return {};
}

GRAZE_CALL(actionOf) {
  std::string_view action;
  call.required("action", action);
  GRAZE_TRY(call.done());
  return call.reply(the_world().state.input.require_action(action));
}

GRAZE_CALL(bindAction) {
  const auto actions = next_facet<Actions>(call);
  std::string_view action;
  std::vector<std::string> codes;
  call.required("action", action);
  call.required("codes", codes);
  GRAZE_TRY(call.done());
  return actions.bind(action, codes);
}

GRAZE_CALL(actionCodes) {
  const auto actions = next_facet<Actions>(call);
  std::string_view action;
  call.required("action", action);
  GRAZE_TRY(call.done());
  call.reply(actions.codes(action));
  return {};
}

GRAZE_EXPORT(playerCount) int player_count() { return the_game().players(); }
GRAZE_EXPORT(playerConnected) bool player_connected(int player) { return the_game().player(player).connected(); }
GRAZE_EXPORT(playerLocal) bool player_local(int player) { return the_game().player(player).local(); }
GRAZE_EXPORT(playerLeave) void player_leave(int player) { the_game().player(player).leave(); }

GRAZE_CALL(checkPlayer) {
  int player = 0;
  call.required("player", player);
  GRAZE_TRY(call.done());
  return check_player(the_world().state.input, player);
}

GRAZE_CALL(setAction) {
  const auto player = next_facet<Player>(call);
  std::string_view action;
  double amount = 0;
  call.required("action", action);
  call.required("amount", amount);
  GRAZE_TRY(call.done());
  return player.set(action, amount);
}

GRAZE_CALL(rumble) {
  const auto player = next_facet<Player>(call);
  double strength = 1;
  int steps = 10;
  call.optional("strength", strength);
  call.optional("steps", steps);
  GRAZE_TRY(call.done());
  return player.rumble(strength, steps);
}

GRAZE_CALL(pressToJoin) { return pass_to_game(call, "on", &Game::press_to_join); }

}  // namespace graze::core
