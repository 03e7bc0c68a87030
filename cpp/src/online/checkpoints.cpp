#include "online/checkpoints.h"

#include <algorithm>

namespace graze::core::online {
namespace {

constexpr std::size_t small_state_bytes = 8'000;
constexpr Step searched_steps = 192;

}  // namespace

Status Checkpoints::save(World& world) {
  Checkpoint made{.step = world.state.step, .saved = {}};
  if (!all_.empty()) made.saved.bytes.reserve(all_.back().saved.bytes.size() + 64);
  GRAZE_TRY(save_state(world, made.saved));
  made.hash = hash_of(made.saved.bytes);
  made.pending = world.state.input.pending();
  all_.push_back(std::move(made));
  return {};
}

void Checkpoints::drop_from(Step step) {
  while (!all_.empty() && all_.back().step >= step) all_.pop_back();
}

void Checkpoints::thin(Step confirmed) {
  const Checkpoint* needed = latest(confirmed);
  const Step first_needed = needed != nullptr ? needed->step : 0;
  // Small ones go in batches, to spare moving the rest at each step.
  if (are_small() && first_needed % check_interval != 0) return;
  std::erase_if(all_, [&](const Checkpoint& each) {
    const bool is_spare = each.saved.bytes.size() > small_state_bytes && each.step % check_interval != 0;
    return each.step + (is_spare ? 0 : searched_steps) < first_needed;
  });
}

const Checkpoint* Checkpoints::latest(Step step) const {
  const auto after = std::ranges::upper_bound(all_, step, {}, &Checkpoint::step);
  return after == all_.begin() ? nullptr : &after[-1];
}

const Checkpoint* Checkpoints::at(Step step) const {
  const Checkpoint* found = latest(step);
  return found != nullptr && found->step == step ? found : nullptr;
}

bool Checkpoints::are_small() const { return all_.empty() || all_.back().saved.bytes.size() <= small_state_bytes; }

Result<Bytes> pack_state(const World& world, const Checkpoint& checkpoint) {
  std::vector<ImageRef> made = checkpoint.saved.images;
  std::erase_if(made, [](const ImageRef& image) { return image->lasts && image->has_pixels(); });
  std::vector<FileNote> notes = note_whole_files(world.library, made);
  notes.resize(made.size());
  Bytes bytes;
  Archive io(&bytes);
  io.list(notes, [&](FileNote& note) { archive_note(io, note); });
  bytes.insert(bytes.end(), checkpoint.saved.bytes.begin(), checkpoint.saved.bytes.end());
  if (bytes.size() <= max_snapshot_bytes) return bytes;
  return fail(ErrorCode::limit,
              {"the state takes more than ", max_snapshot_bytes, " bytes, so it cannot be sent to a peer"});
}

Status unpack_state(World& world, ByteView packed, UnpackedState& out) {
  constexpr std::size_t max_made_images = 4096;
  Archive io(packed);
  io.list(out.notes.all, [&](FileNote& note) { archive_note(io, note); }, max_made_images);
  out.bytes = io.unread();
  GRAZE_TRY(io.take_fault());
  for (FileNote& note : out.notes.all) {
    if (find_file(world.library, note) && note.image != nullptr) out.images.emplace_back(note.image);
  }
  world.library.is_sweep_due = true;
  world.library.notes = &out.notes;
  Status read = read_state(world, out.bytes, out.loose);
  world.library.notes = nullptr;
  return read;
}

}  // namespace graze::core::online
