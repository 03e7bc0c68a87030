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
GRAZE_EXPORT(setControl) bool set_control(std::uint32_t control, std::uint8_t push) {
  if (control >= control_count) return false;
  the_world().state.input.set(static_cast<Control>(control), push);
  return true;
}

/// A canvas without a size maps events to no point at all.
GRAZE_EXPORT(placePointer) void place_pointer(double x, double y) {
  if (std::fabs(x) <= max_number && std::fabs(y) <= max_number) the_world().state.input.move_pointer({x, y});
}

GRAZE_EXPORT(usesControl) bool uses_control(Control control) {
  const World& world = the_world();
  if (world.page != nullptr && control < control_count && world.page->asked[control]) return true;
  return std::ranges::any_of(world.state.input.actions(), [control](const Action& action) {
    return std::ranges::count(action.controls, control) > 0;
  });
}

GRAZE_EXPORT(usesWheel) bool uses_wheel() { return the_world().page != nullptr && the_world().page->asked_wheel; }
GRAZE_EXPORT(turnWheel) void turn_wheel(double x, double y) { the_world().state.input.turn_wheel({x, y}); }

}  // namespace graze::core
