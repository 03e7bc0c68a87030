#include <graze/game.h>

#include "api/engine.h"
#include "history/timeline.h"
#include "history_checks.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace graze;
  Game game(testing::busy_options());
  fuzz::insist(testing::set_up_busy(game).ok());
  const std::string hash = *game.hash();
  const core::Bytes file = fuzz::mended(core::FileKind::replay, {data, size});
  core::Timeline& timeline = core::Access::engine(game).history.timeline();
  if (!timeline.load_replay(file).ok()) {
    fuzz::insist(!game.replay(file).ok() && *game.hash() == hash);
    return 0;
  }
  static_cast<void>(timeline.seek(std::min(timeline.last(), timeline.first() + 20)).ok());
  static_cast<void>(game.replay(file).ok());
  return 0;
}
