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

void pin(std::span<const ImageRef> images) {
  for (const ImageRef& image : images) image->is_pinned = true;
}

Status start_recording(Engine& engine) {
  GRAZE_TRY(require_idle(engine.world, "record"));
  // A match always records.
  if (engine.session) return {};
  History& history = engine.history;
  auto recorder = std::make_unique<Recorder>();
  GRAZE_TRY(recorder->start(engine.world));
  history.recorder = std::move(recorder);
  return {};
}

}  // namespace

Result<Bytes> core::recording_of(Engine& engine, std::vector<ImageRef>& images) {
  if (!engine.session) return engine.history.recording(images);
  GRAZE_TRY(require_idle(engine.world, "recording"));
  images = engine.session->rollback.replay_images();
  return engine.session->rollback.replay();
}

Result<std::vector<std::uint8_t>> Game::snapshot() {
  std::vector<ImageRef> images;
  Result<Bytes> file = take_snapshot(engine_->world, Purpose::snapshot, images);
  pin(images);
  return hand_over(*engine_, std::move(file));
}

Status Game::restore(std::span<const std::uint8_t> snapshot) {
  return engine_->hand_over(restore_snapshot(engine_->world, snapshot, nullptr));
}

Result<std::string> Game::hash() {
  Result<std::uint64_t> hash = hash_state(engine_->world);
  if (!hash.ok()) return engine_->hand_over(hash.status());
  return core::hash_text(*hash);
}

Status Game::record() { return engine_->hand_over(start_recording(*engine_)); }

Result<std::vector<std::uint8_t>> Game::recording() {
  std::vector<ImageRef> images;
  Result<Bytes> file = recording_of(*engine_, images);
  pin(images);
  return hand_over(*engine_, std::move(file));
}

Status Game::replay(std::span<const std::uint8_t> recording) {
  return engine_->hand_over(run_replay(engine_->world, recording, engine_->history.take));
}

void Game::set_check(bool on) { engine_->history.take = on ? core::checked_step : core::step; }

}  // namespace graze
