// What the frame loop of web/src/session/loop.ts calls.
#include "host/runtime/call.h"
#include "host/runtime/frame_clock.h"

namespace graze::core {
namespace {

FrameClock frame_clock;

}  // namespace

GRAZE_EXPORT_STATUS(step) step_once() { return the_game().step(); }

GRAZE_EXPORT(steps) double steps_taken() { return the_game().steps(); }

GRAZE_EXPORT(clock_restart) void clock_restart() { frame_clock.restart(); }

GRAZE_EXPORT(clock_advance) int clock_advance(double now, double speed) {
  const online::Session* session = the_engine().session.get();
  return frame_clock.advance(now, session != nullptr ? session->speed() : speed);
}

GRAZE_EXPORT(clock_measure) void clock_measure(double cost) { frame_clock.measure(cost); }

GRAZE_EXPORT(clock_blend) double clock_blend() {
  const online::Session* session = the_engine().session.get();
  return session != nullptr && session->is_waiting ? 1 : frame_clock.blend();
}

}  // namespace graze::core
