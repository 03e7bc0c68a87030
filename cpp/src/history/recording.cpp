#include "history/recording.h"

#include <algorithm>
#include <cstring>

#include "base/room.h"
#include "history/envelope.h"
#include "history/world_archive.h"
#include "tuning/tuning_archive.h"

namespace graze::core {
namespace {

struct Settings {
  Tuning tuning;
  std::uint64_t ticket_offset = 0;
};

void archive_settings(WorldArchive& io, Settings& settings) {
  archive(io, settings.tuning, io.world.params);
  io.varint(settings.ticket_offset, std::uint64_t{1} << 50U);
}

Status finish_reading(Archive& io) {
  io.require(io.unread().empty(), "a length");
  return io.take_fault();
}

Bytes write_settings(World& world, Settings settings) {
  Bytes bytes;
  WorldArchive io(&bytes, world, world.state);
  archive_settings(io, settings);
  return bytes;
}

Status read_settings(World& world, ByteView mark, Settings& out) {
  WorldArchive io(mark, world, world.state);
  archive_settings(io, out);
  return finish_reading(io);
}

Status read_input(const Mark& mark, InputFrame& out) {
  Archive io{ByteView(mark.bytes)};
  archive_change(io, out, {});
  return finish_reading(io);
}

void archive_recording(Archive& io, Recording& recording) {
  std::uint64_t steps = recording.last - recording.first;
  io.fields(recording.seed, recording.last_hash);
  io.varint(recording.first, std::uint64_t{1} << 50U);
  io.varint(steps, max_replay_steps);
  recording.last = recording.first + steps;
  for (Track* track : {&recording.hashes, &recording.states, &recording.settings, &recording.inputs}) {
    std::uint64_t earliest = recording.first;
    io.list(track->marks, [&](Mark& mark) {
      std::uint64_t skipped = mark.step - earliest;
      io.varint(skipped, steps);
      mark.step = earliest + skipped;
      earliest = mark.step + 1;
      io.require(mark.step <= recording.last, "a step");
      io.field(mark.bytes);
    });
  }
}

// A hash at least every so often means that a short file cannot ask for a long run.
void check_hashes(Archive& io, const Recording& recording) {
  std::uint64_t covered = recording.first;
  for (const Mark& mark : recording.hashes.marks) {
    io.require(mark.bytes.size() == sizeof(std::uint64_t) && mark.step - covered <= hash_interval, "a hash");
    covered = mark.step;
  }
  io.require(recording.last - covered <= hash_interval, "a hash");
}

Status read_recording(World& world, ByteView file, Recording& out) {
  Result<ByteView> content = unwrap_file(FileKind::replay, file);
  GRAZE_TRY(content.status());
  GRAZE_TRY(check_room(content->size()));
  world.library.take_mentioned();
  Archive io(*content);
  archive_recording(io, out);
  check_hashes(io, out);
  io.require(out.states.at(out.first) != nullptr, "the start");
  GRAZE_TRY(finish_reading(io));
  for (const Mark& mark : out.states.marks) {
    LooseState loose;
    GRAZE_TRY(read_state(world, mark.bytes, loose));
  }
  out.images = world.library.take_mentioned();
  for (const Mark& mark : out.settings.marks) {
    Settings settings;
    GRAZE_TRY(read_settings(world, mark.bytes, settings));
  }
  for (const Mark& mark : out.inputs.marks) {
    InputFrame frame;
    GRAZE_TRY(read_input(mark, frame));
  }
  return {};
}

/// The hashes of version 1 took in the stored values and bindings that the run had.
bool agrees_with_visitor_hashed(World& world, std::uint64_t expected) {
  State& state = world.state;
  VisitorData before = std::exchange(state.hashed_visitor, {state.store, state.input});
  if (Result<std::uint64_t> hash = hash_state(world); hash.ok() && *hash == expected) return true;
  state.hashed_visitor = std::move(before);
  return false;
}

}  // namespace

std::size_t Track::count_before(std::uint64_t step) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(marks, step, {}, &Mark::step) - marks.begin());
}

const Mark* Track::at(std::uint64_t step) const {
  const std::size_t index = count_before(step);
  return index < marks.size() && marks[index].step == step ? &marks[index] : nullptr;
}

void Track::drop_from(std::uint64_t step) {
  while (!marks.empty() && marks.back().step >= step) marks.pop_back();
}

void Track::put(std::uint64_t step, ByteView bytes) {
  drop_from(step);
  Mark& mark = marks.emplace_back();
  mark.step = step;
  mark.bytes.assign(bytes.begin(), bytes.end());
}

InputFrame Recording::input_at(std::uint64_t step) const {
  InputFrame frame;
  const std::size_t count = inputs.count_before(step + 1);
  if (count == 0) return frame;
  const Mark& mark = inputs.marks[count - 1];
  if (read_input(mark, frame).ok() && mark.step < step) frame.carry_over();
  return frame;
}

void Recording::note_input(std::uint64_t step, const InputFrame& frame) {
  inputs.drop_from(step);
  InputFrame noted = input_at(step);
  if (noted == frame) return;
  noted = frame;
  Bytes bytes;
  Archive io(&bytes);
  archive_change(io, noted, {});
  inputs.put(step, bytes);
}

void Recording::note_settings(std::uint64_t step, World& world) {
  settings.put(step,
               write_settings(world, {world.state.tuning, static_cast<std::uint64_t>(world.state.ticket_offset)}));
}

Bytes write_tuning(World& world, Tuning tuning) { return write_settings(world, {std::move(tuning)}); }

Status read_tuning(World& world, ByteView mark, Tuning& out) {
  Settings settings;
  GRAZE_TRY(read_settings(world, mark, settings));
  out = std::move(settings.tuning);
  return {};
}

void Recording::apply_settings(std::uint64_t step, World& world) const {
  const Mark* mark = settings.at(step);
  Settings noted;
  if (mark == nullptr || !read_settings(world, mark->bytes, noted).ok()) return;
  set_tuning(world.tuning_parts, world.sprite_parts, std::move(noted.tuning));
  world.state.ticket_offset = std::max(world.state.ticket_offset, static_cast<double>(noted.ticket_offset));
}

void Recording::note_hash(std::uint64_t step, std::uint64_t hash) {
  hashes.put(step, {reinterpret_cast<const std::uint8_t*>(&hash), sizeof hash});
}

Status Recording::verify(std::uint64_t step, World& world) const {
  const Mark* mark = hashes.at(step);
  if (mark == nullptr) return {};
  std::uint64_t expected = 0;
  std::memcpy(&expected, mark->bytes.data(), sizeof expected);
  return verify(step, world, expected);
}

Status Recording::verify(std::uint64_t step, World& world, std::uint64_t expected) const {
  Result<std::uint64_t> hash = hash_state(world);
  GRAZE_TRY(hash.status());
  if (*hash == expected || agrees_with_visitor_hashed(world, expected)) return {};
  const std::size_t before = hashes.count_before(step);
  const std::uint64_t agreed = before == 0 ? first : hashes.marks[before - 1].step;
  const std::string hint = seed == world.seed ? "" : join({", and was recorded with the seed ", seed});
  const char* cause = is_older ? ". An earlier release of Graze made it: see the changelog" : "";
  return fail(ErrorCode::diverged, {"the replay differs at step ", step, "; it agreed at step ", agreed, hint, cause});
}

Result<Bytes> write_replay(Recording& recording) {
  if (recording.last - recording.first > max_replay_steps) {
    return fail(ErrorCode::limit, {"a replay has at most ", max_replay_steps, " steps"});
  }
  std::size_t size = 0;
  for (const Track* track : {&recording.hashes, &recording.states, &recording.settings, &recording.inputs}) {
    for (const Mark& mark : track->marks) size += weight_in_file(mark.bytes);
  }
  // Once for the content, and once for the file.
  GRAZE_TRY(check_size(size));
  GRAZE_TRY(check_room(2 * size));
  Bytes bytes;
  bytes.reserve(size + replay_head_size);
  Archive io(&bytes);
  archive_recording(io, recording);
  return wrap_file(FileKind::replay, bytes);
}

Status read_replay(World& world, ByteView file, Recording& out) {
  GRAZE_TRY(within("replay", read_recording(world, file, out)));
  out.is_older = version_of(file) < history_version;
  return {};
}

}  // namespace graze::core
