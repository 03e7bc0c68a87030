// What the fuzzers of snapshots, replays and applied tuning files share.
#pragma once

#include "checks.h"
#include "history/envelope.h"
#include "support/busy_scene.h"

namespace graze::fuzz {

/// An input is a file whose length and checksum are put right, so that changes to it get past them.
inline core::Bytes mended(core::FileKind kind, core::ByteView input) {
  constexpr std::size_t header_size = 9;
  constexpr std::size_t checksum_size = 8;
  if (input.size() < header_size + checksum_size) return {};
  return *wrap_file(kind, input.subspan(header_size, input.size() - header_size - checksum_size));
}

/// A state that was accepted can be saved, restored and stepped. The scene's own rules may fail, as it is not theirs.
inline void check_state(Game& game) {
  const std::string hash = *game.hash();
  insist(game.restore(*game.snapshot()).ok() && *game.hash() == hash);
  for (int step = 0; step < 3; ++step) static_cast<void>(testing::play_busy(game, 1).ok());
}

}  // namespace graze::fuzz
