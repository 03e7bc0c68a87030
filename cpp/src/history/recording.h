// What a replay holds: a starting state, and all that reached the game from outside after it.
// Steps are numbered by the recording's own count, which goes on rising when a game restores a snapshot.
#pragma once

#include <vector>

#include "history/snapshot.h"

namespace graze::core {

/// Six hours.
inline constexpr std::uint64_t max_replay_steps = 1296000;
inline constexpr std::uint64_t hash_interval = 60;

struct Mark {
  /// How many steps had been taken.
  std::uint64_t step = 0;
  Bytes bytes;
};

/// No less than a mark takes in a file, and than all else does.
inline std::size_t weight_in_file(ByteView mark) { return mark.size() + 8; }
inline constexpr std::size_t replay_head_size = 128;

/// At most one mark a step, in order.
struct Track {
  std::vector<Mark> marks;

  /// The number of marks before a step.
  [[nodiscard]] std::size_t count_before(std::uint64_t step) const;
  /// Null if there is none.
  [[nodiscard]] const Mark* at(std::uint64_t step) const;
  /// Takes the place of any mark at or after the step.
  void put(std::uint64_t step, ByteView bytes);
  void drop_from(std::uint64_t step);
};

/// Between two steps, the tracks apply in this order.
struct Recording {
  double seed = 0;
  /// It was read from a file of an earlier version, whose run may have met a fault that has been corrected since.
  bool is_older = false;
  std::uint64_t first = 0;
  std::uint64_t last = 0;
  /// Of the state at the end, with all the marks of the last step applied.
  std::uint64_t last_hash = 0;
  /// Of the state as a step left it.
  Track hashes;
  /// The start, and the state after each edit between steps.
  Track states;
  /// The tuning and the ticket offset, where either was changed between steps.
  Track settings;
  /// The frames that differ from what the one before leaves behind.
  Track inputs;
  /// Those that its states need.
  std::vector<ImageRef> images{};

  [[nodiscard]] InputFrame input_at(std::uint64_t step) const;

  // For the step that is about to be taken.
  void note_input(std::uint64_t step, const InputFrame& frame);
  void note_settings(std::uint64_t step, World& world);
  void apply_settings(std::uint64_t step, World& world) const;

  void note_hash(std::uint64_t step, std::uint64_t hash);
  /// Fails if a hash was noted for the step, and the world's is another.
  Status verify(std::uint64_t step, World& world) const;
  Status verify(std::uint64_t step, World& world, std::uint64_t expected) const;
};

/// A mark of the settings, with a tuning alone.
Bytes write_tuning(World& world, Tuning tuning);
Status read_tuning(World& world, ByteView mark, Tuning& out);

Result<Bytes> write_replay(Recording& recording);
/// Checks all of it, the states within too, and changes nothing that a game can see.
Status read_replay(World& world, ByteView file, Recording& out);

}  // namespace graze::core
