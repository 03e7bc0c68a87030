// Snapshots and replays, for a game's page.
#include "host/runtime/call.h"

namespace graze::core {
namespace {

Status reply_bytes(Call& call, Result<Bytes> bytes) {
  if (bytes.ok()) call.reply(ByteView(*bytes));
  return bytes.status();
}

}  // namespace

GRAZE_CALL(snapshot) { return reply_bytes(call, the_game().snapshot()); }

GRAZE_CALL(restore) {
  ByteView snapshot;
  call.required("snapshot", snapshot);
  GRAZE_TRY(call.done());
  return the_game().restore(snapshot);
}

GRAZE_CALL(hash) { return call.reply(the_game().hash()); }

GRAZE_CALL(record) { return the_game().record(); }

GRAZE_CALL(recording) { return reply_bytes(call, the_game().recording()); }

GRAZE_CALL(replay) {
  ByteView recording;
  call.required("recording", recording);
  GRAZE_TRY(call.done());
  return the_game().replay(recording);
}

GRAZE_CALL(setCheck) {
  bool on = false;
  call.required("check", on);
  GRAZE_TRY(call.done());
  the_game().set_check(on);
  return {};
}

}  // namespace graze::core
