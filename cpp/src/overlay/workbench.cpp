#include "overlay/workbench.h"

#include <algorithm>

#include "api/engine.h"
#include "formats/tuning.h"
#include "overlay/tuning_merge.h"
#include "tuning/tuning_convert.h"

namespace graze::core::overlay {
namespace {

constexpr std::string_view changes_key = "changes";
constexpr std::string_view layers_key = "layers";
constexpr std::string_view preset_prefix = "preset/";
constexpr double notice_milliseconds = 5000;

/// How likely it is that a sprite is the one that the player steers.
int prominence(const World& world, const SpriteRecord& sprite) {
  const bool followed = link_to(sprite) == world.state.camera.target;
  return (sprite.mover ? 4 : 0) + (followed ? 2 : 0) + (sprite.response != Response::cross ? 1 : 0);
}

}  // namespace

Workbench::Workbench(Game& of_game, Shell& of_shell, const std::vector<Stored>& stored)
    : game(of_game),
      world(Access::engine(of_game).world),
      shell(of_shell),
      editor(world),
      timeline(resume(stored)),
      transport(game, timeline, shell),
      samples(world, shell),
      ghost(world, timeline) {
  for (const auto& [key, text] : stored) {
    if (key == layers_key && text.size() == layer_count) layers_ = text;
    if (key.starts_with(preset_prefix)) put_preset({key.substr(preset_prefix.size()), text});
  }
}

Workbench::~Workbench() { world.watcher = nullptr; }

Timeline& Workbench::resume(const std::vector<Stored>& stored) {
  for (const auto& [key, text] : stored) {
    if (key != changes_key) continue;
    Result<TuningFile> changes = read_tuning("The stored changes were left out", bytes_of_text(text));
    if (expect(changes.status())) editor.resume(*changes);
  }
  return Access::engine(game).history.timeline();
}

void Workbench::update(bool shown) {
  transport.update();
  editor.retry_waiting();
  world.watcher = shown ? &samples : nullptr;
  if (!shown) return;
  guess_selection();
  samples.watched = selected() == nullptr ? SpriteLink{} : link_to(*selected());
  if (!notice.is_error && shell.now() > notice.since + notice_milliseconds) notice = {};
}

void Workbench::finish_edit() {
  editor.finish();
  if (!editor.take_unsaved()) return;
  const TuningFile changes = editor.changes();
  keep(changes_key, changes == TuningFile{} ? "" : write_tuning(changes));
}

void Workbench::keep(std::string_view key, std::string_view text) {
  if (shell.store(key, text) || std::exchange(told_of_storage_, true)) return;
  expect(fail(ErrorCode::limit, {"The browser's storage is blocked or full, so changes and presets will not survive "
                                 "a reload. Export the tuning to keep it."}));
}

void Workbench::tell(std::string text) { notice = {std::move(text), false, shell.now()}; }

bool Workbench::expect(const Status& status) {
  if (!status.ok()) notice = {std::string(status.message()), true};
  return status.ok();
}

SpriteRecord* Workbench::selected() const {
  SpriteRecord* chosen = world.state.sprites.find(chosen_);
  return chosen != nullptr ? chosen : world.state.sprites.find(guessed_);
}

void Workbench::guess_selection() {
  const SpriteStore& sprites = world.state.sprites;
  if (sprites.find(chosen_) != nullptr) return;
  const SpriteRecord* best = sprites.find(guessed_);
  int best_rank = best == nullptr ? -1 : prominence(world, *best);
  sprites.each([&](const SpriteRecord& sprite) {
    const int rank = prominence(world, sprite);
    if (rank <= best_rank || (rank == 0 && sprite.vx == 0 && sprite.vy == 0)) return;
    best_rank = rank;
    guessed_ = link_to(sprite);
  });
}

void Workbench::show(Layer layer, bool shown) {
  layers_[static_cast<std::size_t>(layer)] = shown ? '1' : '0';
  shell.store(layers_key, layers_);
}

std::string Workbench::tuning_text() const {
  return write_tuning(file_of_tuning(world.tuning_parts, world.state.tuning));
}

void Workbench::export_tuning() {
  shell.download("tuning.json", bytes_of_text(tuning_text()));
  tell(R"(Exported. Players get it with <graze-game tuning="tuning.json">.)");
}

void Workbench::import_tuning(std::string_view file_name, ByteView bytes) {
  Result<TuningFile> file = read_tuning(file_name, bytes);
  if (!expect(file.status())) return;
  Result<Tuning> tuning = tuning_of_file(world.tuning_parts, *file);
  if (!expect(within(file_name, tuning.status()))) return;
  tell(join({"Imported ", file_name, "."}));
  editor.replace(std::move(*tuning));
  finish_edit();
}

void Workbench::export_replay() {
  Result<Bytes> replay = timeline.export_replay();
  if (expect(replay.status())) shell.download("game.replay", *replay);
}

void Workbench::import_replay(std::string_view file_name, ByteView bytes) {
  const Tuning before = world.state.tuning;
  if (!expect(within(file_name, timeline.load_replay(bytes)))) return;
  tell(join({"Loaded ", file_name, ", with the tuning that it was recorded with."}));
  transport.pause();
  recorded_way = {};
  editor.adopt(before);
  finish_edit();
}

void Workbench::put_preset(Preset preset) {
  const auto place = std::ranges::lower_bound(presets_, preset.name, {}, &Preset::name);
  if (place != presets_.end() && place->name == preset.name) {
    *place = std::move(preset);
  } else {
    presets_.insert(place, std::move(preset));
  }
}

void Workbench::save_preset(std::string_view name) {
  if (presets_.size() >= max_presets && std::ranges::count(presets_, name, &Preset::name) == 0) {
    expect(fail(ErrorCode::limit, {"A game may have at most ", max_presets, " presets."}));
    return;
  }
  put_preset({std::string(name), tuning_text()});
  keep(join({preset_prefix, name}), tuning_text());
}

void Workbench::load_preset(const Preset& preset) {
  Result<TuningFile> file = read_tuning(preset.name, bytes_of_text(preset.text));
  if (!expect(file.status())) return;
  Tuning tuning;
  const std::string left_out = names_in(merge_tuning(world, *file, tuning));
  editor.replace(std::move(tuning));
  if (left_out.empty()) return;
  expect(fail(ErrorCode::unknown_name, {"Left out of ", preset.name, ", as they no longer fit the game: ", left_out}));
}

void Workbench::remove_preset(std::size_t index) {
  keep(join({preset_prefix, presets_[index].name}), "");
  presets_.erase(presets_.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace graze::core::overlay
