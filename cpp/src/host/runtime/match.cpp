// A match, for a page. The other side is web/src/api/match.ts.
#include "online/match.h"

#include "host/runtime/call.h"

namespace graze::core {

GRAZE_IMPORT(matchSend) void match_send(int peer, const std::uint8_t* bytes, std::size_t size);
GRAZE_IMPORT(matchNow) double match_now();

namespace {

Match the_match() { return Access::facet<Match>(the_engine()); }

}  // namespace

GRAZE_CALL(checkCanJoin) {
  return the_engine().match == nullptr && the_engine().session ? Status() : online::check_can_join(the_world());
}

GRAZE_CALL(join) {
  JoinOptions options{.now = match_now};
  std::uint32_t nonce = 0;
  call.required("player", options.player);
  call.required("nonce", nonce);
  call.required("game", options.game);
  GRAZE_TRY(call.done());
  options.nonce = static_cast<std::uint16_t>(nonce);
  options.send = [](int peer, ByteView bytes) { match_send(peer, bytes.data(), bytes.size()); };
  return the_game().join(std::move(options)).status();
}

GRAZE_CALL(matchReceive) {
  int peer = 0;
  ByteView bytes;
  call.required("peer", peer);
  call.required("data", bytes);
  GRAZE_TRY(call.done());
  the_match().receive(peer, bytes);
  return {};
}

GRAZE_CALL(matchLeave) { return the_match().leave(); }
GRAZE_EXPORT(matchAway) void match_away(bool is_away) { the_match().set_away(is_away); }
GRAZE_EXPORT(matchStatus) MatchStatus match_status() { return the_match().status(); }
GRAZE_EXPORT(matchPing) double match_ping() { return the_match().ping(); }
GRAZE_EXPORT(matchConfirmed) double match_confirmed() { return the_match().confirmed(); }

// These need a match.
GRAZE_EXPORT(matchDesyncs) std::uint32_t match_desyncs() { return the_engine().match->desync.count; }

GRAZE_CALL(matchProblem) {
  call.reply(the_match().problem());
  return {};
}

GRAZE_CALL(matchDesync) {
  const online::Desync& desync = the_engine().match->desync;
  const std::size_t object = call.open(Tag::object);
  call.put("message", desync.message);
  call.put("replay", ByteView(desync.replay));
  Call::close(object);
  return {};
}

GRAZE_CALL(matchHash) {
  double step = 0;
  call.required("step", step);
  GRAZE_TRY(call.done());
  GRAZE_TRY(check_integer("step", step, 0, max_number));
  const online::Rollback& rollback = the_engine().match->rollback;
  const online::Checkpoint* found = rollback.checkpoints().at(static_cast<online::Step>(step));
  found != nullptr && found->step <= rollback.confirmed() ? call.reply(hash_text(found->hash)) : call.reply_null();
  return {};
}

GRAZE_CALL(matchPeers) {
  const online::Match& match = *the_engine().match;
  const std::size_t list = call.open(Tag::list);
  for (std::size_t index = 0; index < online::max_peers; ++index) {
    if (!match.is_live(index)) continue;
    const std::size_t object = call.open(Tag::object);
    call.put("player", static_cast<double>(index));
    call.put("ping", match.peer(index).ping_milliseconds);
    call.put("away", match.peer(index).report.is_away);
    Call::close(object);
  }
  Call::close(list);
  return {};
}

GRAZE_CALL(matchCounts) {
  const online::Match& match = *the_engine().match;
  const std::size_t object = call.open(Tag::object);
  call.put("frames", static_cast<double>(match.ticks));
  call.put("waits", static_cast<double>(match.waits));
  call.put("rollbacks", static_cast<double>(match.rollback.counts.rollbacks));
  call.put("stepsRunAgain", static_cast<double>(match.rollback.counts.steps_run_again));
  call.put("bytesSent", static_cast<double>(match.bytes_sent));
  call.put("delay", static_cast<double>(match.delay));
  Call::close(object);
  return {};
}

}  // namespace graze::core
