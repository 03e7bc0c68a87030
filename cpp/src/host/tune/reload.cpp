// Hands a run to the next version of its game, in another instance. The other side is web/src/dev.
#include "api/engine.h"
#include "history/timeline.h"
#include "host/runtime/call.h"

namespace graze::core {
namespace {

/// The stored values that the run's first set-up saw. Each later one sees them too, so that it can make the same world.
Store first_store;
Store true_store;

Status reply_bytes(Call& call, const Bytes& bytes) {
  call.reply(ByteView(bytes));
  return {};
}

}  // namespace

/// Before the set-up. It takes what this gave to the last version, if there was one.
GRAZE_CALL(beginVersion) {
  ByteView earlier;
  call.optional("store", earlier);
  GRAZE_TRY(call.done());
  World& world = the_world();
  first_store = world.visitor.store;
  if (!earlier.empty()) {
    Archive io(earlier);
    archive(io, first_store);
    GRAZE_TRY(io.take_fault());
    true_store = std::exchange(world.visitor.store, first_store);
    world.has_lent_store = true;
  }
  Bytes bytes;
  Archive io(&bytes);
  archive(io, first_store);
  return reply_bytes(call, bytes);
}

GRAZE_CALL(handOver) {
  GRAZE_TRY(go_offline(the_engine()));
  Result<Handover> handover = the_engine().history.timeline().hand_over();
  GRAZE_TRY(handover.status());
  Bytes bytes;
  Archive io(&bytes);
  handover->archive(io);
  return reply_bytes(call, bytes);
}

GRAZE_CALL(takeOver) {
  ByteView bytes;
  bool runs_again = false;
  call.required("run", bytes);
  call.required("runsAgain", runs_again);
  GRAZE_TRY(call.done());
  Handover handover;
  Archive io(bytes);
  handover.archive(io);
  GRAZE_TRY(io.take_fault());
  Result<Takeover> taken = the_engine().history.timeline().take_over(std::move(handover), runs_again);
  GRAZE_TRY(taken.status());

  World& world = the_world();
  world.has_lent_store = false;
  // What only this version stores in its set-up is new, and is kept.
  for (const Stored& value : std::exchange(world.visitor.store, true_store)) {
    if (find_stored(world, value.key) == nullptr) GRAZE_TRY(store_value(world, value));
  }
  const std::size_t object = call.open(Tag::object);
  call.put("ranAgain", taken->ran_again);
  call.put("remarks", taken->remarks);
  Call::close(object);
  return {};
}

}  // namespace graze::core
