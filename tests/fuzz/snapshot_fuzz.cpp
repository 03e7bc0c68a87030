#include <graze/game.h>

#include "history_checks.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace graze;
  Game game(testing::busy_options());
  fuzz::insist(testing::set_up_busy(game).ok());
  const std::string hash = *game.hash();
  if (game.restore(fuzz::mended(core::FileKind::snapshot, {data, size})).ok()) {
    fuzz::check_state(game);
  } else {
    fuzz::insist(*game.hash() == hash);
  }
  return 0;
}
