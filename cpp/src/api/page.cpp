#include "api/loading.h"

namespace graze {

using core::Access;

namespace {

template <class Value>
Status change_loudness(core::Engine& engine, Value core::Loudness::* part, Value value) {
  core::Loudness loudness = engine.world.loudness;
  loudness.*part = value;
  return engine.hand_over(core::set_loudness(engine.world, loudness));
}

const core::Loudness& loudness_of(core::Engine& engine) {
  engine.expect(core::refuse_if_shared(engine.world, "the volume", "read it in a draw callback, or from the page"));
  return engine.world.loudness;
}

void ask_saves(core::World& world, core::SaveRequest request, std::string_view slot, SavesCallback done) {
  if (!core::is_fresh(world)) return;
  if (world.page != nullptr) return world.page->ask_saves(request, slot, std::move(done));
  if (done) done(core::fail(ErrorCode::unsupported, {"save slots need a page: without one, use snapshot()"}));
}

}  // namespace

Result<Sound> Game::load_sound(std::string_view path) {
  std::string name = core::normalise_path(path);
  const core::File file = core::files_of(*engine_).open(name);
  GRAZE_TRY(engine_->hand_over(core::within(path, core::check_file(file))));
  if (core::Page* page = engine_->world.page) page->add_sound(name, file.bytes);
  return Access::sound(std::move(name));
}

Status Game::play(const Sound& sound, const SoundOptions& options) {
  return engine_->hand_over(core::play_sound(engine_->world, Access::path_of(sound), options, false));
}

Status Game::sustain(const Sound& sound, const SoundOptions& options) {
  return engine_->hand_over(core::play_sound(engine_->world, Access::path_of(sound), options, true));
}

Status Game::music(const Sound& sound, const SoundOptions& options) {
  return engine_->hand_over(core::set_music(engine_->world, Access::path_of(sound), options));
}

Status Game::stop_sound(const Sound& sound, double fade) {
  return engine_->hand_over(core::stop_sound(engine_->world, Access::path_of(sound), fade));
}

double Game::volume() const { return loudness_of(*engine_).volume; }
double Game::music_volume() const { return loudness_of(*engine_).music; }
double Game::effects_volume() const { return loudness_of(*engine_).effects; }
bool Game::muted() const { return loudness_of(*engine_).muted; }
Status Game::set_volume(double volume) { return change_loudness(*engine_, &core::Loudness::volume, volume); }
Status Game::set_music_volume(double volume) { return change_loudness(*engine_, &core::Loudness::music, volume); }
Status Game::set_effects_volume(double volume) { return change_loudness(*engine_, &core::Loudness::effects, volume); }
void Game::set_muted(bool muted) { change_loudness(*engine_, &core::Loudness::muted, muted); }

Status Game::emit(std::string_view event, double detail) {
  Status status = core::check_event_name(event);
  if (status.ok()) status = core::check_number("detail", detail);
  core::Page* page = core::live_page(engine_->world);
  if (status.ok() && page != nullptr) page->emit(event, detail);
  return engine_->hand_over(std::move(status));
}

double Game::stored(std::string_view key, double fallback) const {
  engine_->expect(core::check_may_read_stored(engine_->world));
  const core::Stored* value = core::find_stored(engine_->world, key);
  return value == nullptr || value->is_text ? fallback : value->number;
}

Status Game::store(std::string_view key, double value) {
  return engine_->hand_over(core::store_value(engine_->world, {.key = std::string(key), .number = value}));
}

void Game::save(std::string_view slot, SavesCallback done) {
  ask_saves(engine_->world, core::SaveRequest::save, slot, std::move(done));
}

void Game::load_save(std::string_view slot, SavesCallback done) {
  ask_saves(engine_->world, core::SaveRequest::load, slot, std::move(done));
}

void Game::saves(SavesCallback done) { ask_saves(engine_->world, core::SaveRequest::list, {}, std::move(done)); }

void Game::delete_save(std::string_view slot, SavesCallback done) {
  ask_saves(engine_->world, core::SaveRequest::erase, slot, std::move(done));
}

}  // namespace graze
