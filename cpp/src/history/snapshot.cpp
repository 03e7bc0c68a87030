#include "history/snapshot.h"

#include <algorithm>
#include <utility>

#include "base/checksum.h"
#include "history/envelope.h"
#include "sprites/file_notes.h"

namespace graze::core {
namespace {

Status write_state(World& world, bool whole, Bytes& out) {
  world.library.take_mentioned();
  Bytes game_data;
  GRAZE_TRY(save_game_data(world, game_data));
  if (whole) {
    pin_changed_contacts(world.contact_parts, world.state.sprites);
    world.saved_ticket = world.highest_ticket;
  }
  out.clear();
  write_sections(world, std::move(game_data), whole, out);
  return {};
}

double last_ticket(const State& state) { return static_cast<double>(state.next_id - 1) + state.ticket_offset; }

Status load_snapshot(World& world, ByteView file, FileNotes& notes, bool must_fit) {
  Result<ByteView> content = unwrap_file(FileKind::snapshot, file);
  GRAZE_TRY(content.status());
  GRAZE_TRY(read_files(world.library, *content, notes));
  LooseState loose;
  GRAZE_TRY(read_state(world, *content, loose));
  if (must_fit && !notes.misfits.empty()) return fail(ErrorCode::bad_file, {notes.misfits.front()});
  enter_state(world, loose);
  return {};
}

}  // namespace

Status save_game_data(World& world, Bytes& out) {
  out.clear();
  if (world.data == nullptr) return {};
  // A getter in a script's state is game code, which must not step or restore from here.
  const bool was_busy = std::exchange(world.busy, true);
  Status saved = world.data->save(out);
  world.busy = was_busy;
  return saved;
}

Status save_state(World& world, SavedState& out) {
  GRAZE_TRY(write_state(world, true, out.bytes));
  out.images = world.library.take_mentioned();
  out.memento = world.data == nullptr ? nullptr : world.data->remember();
  return {};
}

std::uint64_t hash_of(ByteView saved) { return checksum(hashed_sections(saved)); }

Result<std::uint64_t> hash_state(World& world) {
  Bytes bytes;
  GRAZE_TRY(write_state(world, false, bytes));
  return hash_of(bytes);
}

std::string hash_text(std::uint64_t hash) {
  std::string text;
  for (int shift = 60; shift >= 0; shift -= 4) text += "0123456789abcdef"[(hash >> shift) & 15U];
  return text;
}

Status read_state(World& world, ByteView saved, LooseState& out) {
  GRAZE_TRY(read_sections(world, saved, out));
  if (world.data != nullptr) return world.data->check(out.game_data);
  return out.game_data.empty() ? Status() : fail(ErrorCode::bad_file, {"it is of another game"});
}

void enter_state(World& world, LooseState& loose) {
  const SpriteStore& coming = loose.state.sprites;
  for (Slot slot = 0; world.data != nullptr && slot < world.state.sprites.size(); ++slot) {
    const SpriteRecord& sprite = world.state.sprites[slot];
    if (sprite.alive() && (slot >= coming.size() || coming[slot].ticket != sprite.ticket)) {
      world.data->forget(sprite);
    }
  }
  exchange_state(world, loose.state);
  world.saved_ticket = world.highest_ticket;
  if (world.data == nullptr) return;
  if (loose.memento) loose.memento->recall();
  const bool was_busy = std::exchange(world.busy, true);
  world.data->load(loose.game_data, loose.identities);
  world.busy = was_busy;
}

Status load_state(World& world, ByteView saved, const Memento* memento) {
  LooseState loose;
  GRAZE_TRY(read_state(world, saved, loose));
  if (memento != nullptr) memento->recall();
  enter_state(world, loose);
  return {};
}

void abandon_future(World& world) {
  world.state.ticket_offset += std::max(0.0, world.highest_ticket - last_ticket(world.state));
}

Result<Bytes> take_snapshot(World& world, Purpose purpose, std::vector<ImageRef>& images) {
  GRAZE_TRY(require_idle(world, "snapshot"));
  Bytes bytes;
  // No restore would use the stored values, and a snapshot may be passed to others.
  Store seen = std::exchange(world.state.store, world.state.hashed_visitor.store);
  Status written = write_state(world, true, bytes);
  world.state.store = std::move(seen);
  GRAZE_TRY(std::move(written));
  images = world.library.take_mentioned();
  GRAZE_TRY(write_files(world, images, purpose, bytes));
  return wrap_file(FileKind::snapshot, bytes);
}

Status restore_snapshot(World& world, ByteView file, std::vector<std::string>* misfits) {
  GRAZE_TRY(require_idle(world, "restore"));
  GRAZE_TRY(refuse_online(world, "restoring"));
  FileNotes notes;
  world.library.notes = &notes;
  Status loaded = load_snapshot(world, file, notes, misfits == nullptr);
  world.library.notes = nullptr;
  GRAZE_TRY(within(misfits == nullptr ? "snapshot" : "save", std::move(loaded)));
  if (misfits != nullptr) *misfits = std::move(notes.misfits);
  world.state.is_apart = false;
  abandon_future(world);
  meet_visitor(world);
  world.edited = true;
  return {};
}

}  // namespace graze::core
