// Tuning files, replays and presets, into the workbench and out of it.
#include "formats/tuning.h"
#include "overlay/tuning_merge.h"
#include "overlay/workbench.h"
#include "tuning/tuning_archive.h"
#include "tuning/tuning_convert.h"

namespace graze::core::overlay {

std::string Workbench::tuning_text() const {
  return write_tuning(file_of_tuning(world.tuning_parts, editor.present()));
}

void Workbench::export_tuning() {
  timeline.catch_up();
  if (!shell.write_tuning(tuning_text())) download_tuning();
}

void Workbench::download_tuning() {
  timeline.catch_up();
  shell.download("tuning.json", bytes_of_text(tuning_text()));
  tell(R"(Exported. Players get it with <graze-game tuning="tuning.json">.)");
}

void Workbench::import_tuning(std::string_view file_name, ByteView bytes) {
  Result<TuningFile> file = read_tuning(file_name, bytes);
  if (!expect(file.status())) return;
  Result<Tuning> tuning = tuning_of_file(world.tuning_parts, *file);
  if (!expect(within(file_name, tuning.status()))) return;
  census.take(world);
  const std::string unmatched = census.unmatched(world.names, *tuning);
  tell(join({"Imported ", file_name, unmatched.empty() ? "." : ". ", unmatched}),
       unmatched.empty() ? Notice::Kind::news : Notice::Kind::warning);
  editor.replace(*tuning);
  finish_edit();
}

void Workbench::export_replay() {
  Result<Bytes> replay = session() != nullptr ? session()->rollback.replay() : timeline.export_replay();
  if (expect(replay.status())) shell.download("game.replay", *replay);
}

void Workbench::import_replay(std::string_view file_name, ByteView bytes) {
  Result<LoadedReplay> replay = timeline.load_replay(bytes);
  if (!expect(within(file_name, replay.status()))) return;
  transport.pause();
  paths.forget();
  const bool has_other_tuning = !same_tuning(replay->tuning, editor.present());
  const bool would_lose_changes = has_other_tuning && editor.any_changed();
  tell(join({"Loaded ", file_name,
             would_lose_changes ? ". It was recorded with another tuning, and yours is kept."
             : has_other_tuning ? ", with the tuning that it was recorded with."
                                : ".",
             replay->is_older ? " An earlier release of Graze made it, so its input may lead elsewhere now." : ""}),
       would_lose_changes || replay->is_older ? Notice::Kind::warning : Notice::Kind::news);
  if (would_lose_changes) {
    notice.offered = replay->tuning;
  } else {
    editor.replace(replay->tuning);
  }
  finish_edit();
}

void Workbench::take_offered_tuning() {
  if (const std::optional<Tuning> offered = std::exchange(notice, {}).offered) editor.replace(*offered);
}

void Workbench::save_preset(const std::string& name) {
  timeline.catch_up();
  expect(presets.save(name, tuning_text()));
}

void Workbench::load_preset(const std::string& name) {
  Result<TuningFile> file = read_tuning(name, bytes_of_text(presets.all().at(name)));
  if (!expect(file.status())) return;
  TuningEntries entries;
  const std::string left_out = names_in(merge_tuning(world, *file, entries));
  editor.replace(tuning_of(world.names, entries));
  if (left_out.empty()) return;
  tell(join({"Left out of ", name, ", as they no longer fit the game: ", left_out}), Notice::Kind::warning);
}

}  // namespace graze::core::overlay
