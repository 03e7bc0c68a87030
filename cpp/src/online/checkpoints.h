// The saved states of a match: to go back to, to compare with peers, and to send to them.
#pragma once

#include <span>

#include "history/snapshot.h"
#include "online/ledger.h"

namespace graze::core::online {

/// Every peer has a checkpoint at each multiple of this, so their hashes can be compared.
inline constexpr Step check_interval = 16;
inline constexpr std::size_t max_snapshot_bytes = std::size_t{2} << 20U;

struct Checkpoint {
  Step step = 0;
  SavedState saved;
  std::uint64_t hash = 0;
  /// The input that it had pending, which its hash holds.
  InputFrame pending{};
};

class Checkpoints {
 public:
  /// Of the world's present, after which there must be none.
  Status save(World& world);
  void drop_from(Step step);
  /// Keeps what a rollback, or a search for a desync, may need.
  void thin(Step confirmed);

  /// Null if there is none at or before the step.
  [[nodiscard]] const Checkpoint* latest(Step step) const;
  [[nodiscard]] const Checkpoint* at(Step step) const;
  [[nodiscard]] std::span<const Checkpoint> all() const { return all_; }
  /// A state that is quick to save is saved at every step, and then a desync is found to the step.
  [[nodiscard]] bool are_small() const;

 private:
  std::vector<Checkpoint> all_;
};

/// With the images that the game has made in play, which a newcomer lacks.
Result<Bytes> pack_state(const World& world, const Checkpoint& checkpoint);

struct UnpackedState {
  ByteView bytes;
  FileNotes notes;
  std::vector<ImageRef> images;
  LooseState loose;
};

/// Checks it whole, and changes nothing that a game can see.
Status unpack_state(World& world, ByteView packed, UnpackedState& out);

}  // namespace graze::core::online
