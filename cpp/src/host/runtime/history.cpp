// Snapshots and replays, for a game's page.
#include "host/runtime/call.h"

namespace graze::core {
namespace {

/// The bytes, and what keeps their images until it is given to releaseImages, or 0.
Status reply_file(Call& call, Result<Bytes> file, std::vector<ImageRef>& images) {
  GRAZE_TRY(file.status());
  const auto* kept = images.empty() ? nullptr : new std::vector<ImageRef>(std::move(images));
  const std::size_t list = call.open(Tag::list);
  call.reply(static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(kept)));
  call.reply(ByteView(*file));
  Call::close(list);
  return {};
}

}  // namespace

GRAZE_EXPORT(releaseImages) void release_images(const std::vector<ImageRef>* kept) {
  delete kept;
  the_world().library.is_sweep_due = true;
}

GRAZE_CALL(snapshot) {
  std::vector<ImageRef> images;
  return reply_file(call, take_snapshot(the_world(), Purpose::snapshot, images), images);
}

GRAZE_CALL(restore) {
  ByteView snapshot;
  call.required("snapshot", snapshot);
  GRAZE_TRY(call.done());
  return the_game().restore(snapshot);
}

GRAZE_CALL(makeSave) {
  std::vector<ImageRef> images;
  Result<Bytes> file = take_snapshot(the_world(), Purpose::save, images);
  if (file.ok()) call.reply(ByteView(*file));
  return file.status();
}

/// Gives what no longer fits.
GRAZE_CALL(loadSave) {
  ByteView save;
  call.required("save", save);
  GRAZE_TRY(call.done());
  std::vector<std::string> misfits;
  GRAZE_TRY(restore_snapshot(the_world(), save, &misfits));
  call.reply(misfits);
  return {};
}

GRAZE_CALL(hash) { return call.reply(the_game().hash()); }

GRAZE_CALL(record) { return the_game().record(); }

GRAZE_CALL(recording) {
  std::vector<ImageRef> images;
  return reply_file(call, recording_of(the_engine(), images), images);
}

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
