// Snapshots, hashes and replays.
#include "api/engine.h"

#include "history/check.h"
#include "history/snapshot.h"

namespace graze {

using namespace core;

namespace {

template <class T>
Result<T> hand_over(Engine& engine, Result<T> result) {
  if (result.ok()) return result;
  return engine.hand_over(result.status());
}

Status start_recording(Engine& engine) {
  GRAZE_TRY(require_idle(engine.world, "record"));
  History& history = engine.history;
  auto recorder = std::make_unique<Recorder>();
  GRAZE_TRY(recorder->start(engine.world));
  history.recorder = std::move(recorder);
  return {};
}

Result<Bytes> recording_of(Engine& engine) {
  GRAZE_TRY(require_idle(engine.world, "recording"));
  const History& history = engine.history;
  if (!history.recorder) return fail(ErrorCode::bad_state, {"there is no recording: call record() first"});
  return history.recorder->replay_file(engine.world);
}

}  // namespace

Result<std::vector<std::uint8_t>> Game::snapshot() { return hand_over(*engine_, take_snapshot(engine_->world)); }

Status Game::restore(std::span<const std::uint8_t> snapshot) {
  return engine_->hand_over(restore_snapshot(engine_->world, snapshot));
}

Result<std::string> Game::hash() {
  Result<std::uint64_t> hash = hash_state(engine_->world);
  if (!hash.ok()) return engine_->hand_over(hash.status());
  return core::hash_text(*hash);
}

Status Game::record() { return engine_->hand_over(start_recording(*engine_)); }

Result<std::vector<std::uint8_t>> Game::recording() { return hand_over(*engine_, recording_of(*engine_)); }

Status Game::replay(std::span<const std::uint8_t> recording) {
  return engine_->hand_over(run_replay(engine_->world, recording, engine_->history.take));
}

void Game::set_check(bool on) { engine_->history.take = on ? core::checked_step : core::step; }

}  // namespace graze
