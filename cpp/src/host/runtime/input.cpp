// What the page's input events call. See web/src/input.
#include <algorithm>

#include "host/runtime/call.h"

namespace graze::core {

GRAZE_CALL(controlOf) {
  std::string_view code;
  call.required("code", code);
  GRAZE_TRY(call.done());
  return call.reply(require_control(code));
}

/// False past the last control.
GRAZE_EXPORT(setControl) bool set_control(std::uint32_t control, std::uint8_t push, std::uint32_t pad) {
  if (control >= control_count || pad >= max_pads) return false;
  the_world().seating.push(machine_input(the_world()), static_cast<Control>(control), push, pad);
  return true;
}

GRAZE_EXPORT(plugPad) void plug_pad(std::uint32_t pad, bool is_plugged) {
  if (pad < max_pads) the_world().seating.plug(machine_input(the_world()), pad, is_plugged);
}

GRAZE_EXPORT(refreshPlayers) void refresh_players() { the_world().seating.refresh(machine_input(the_world())); }

/// A canvas without a size maps events to no point at all.
GRAZE_EXPORT(placePointer) void place_pointer(double x, double y) {
  if (std::fabs(x) <= max_number && std::fabs(y) <= max_number)
    the_world().seating.move_pointer(machine_input(the_world()), {x, y});
}

GRAZE_EXPORT(usesControl) bool uses_control(Control control) {
  World& world = the_world();
  if (world.page != nullptr && control < control_count && world.page->asked[control]) return true;
  return world.seating.binds(control) ||
         std::ranges::any_of(machine_input(world).actions(), [control](const Action& action) {
           return std::ranges::count(action.controls, control) > 0;
         });
}

GRAZE_EXPORT(usesWheel) bool uses_wheel() { return the_world().page != nullptr && the_world().page->asked_wheel; }
GRAZE_EXPORT(turnWheel) void turn_wheel(double x, double y) {
  the_world().seating.turn_wheel(machine_input(the_world()), {x, y});
}

}  // namespace graze::core
