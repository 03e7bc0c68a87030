#include "host/runtime/instance.h"

#include "host/runtime/call.h"

namespace graze::core {

Game* instance = nullptr;

GRAZE_CALL(create) {
  GameOptions options;
  call.optional("width", options.width);
  call.optional("height", options.height);
  call.optional("seed", options.seed);
  call.optional("players", options.players);
  GRAZE_TRY(call.done());
  GRAZE_TRY(check_options(options));
  instance = Access::new_game(options);
  return {};
}

}  // namespace graze::core
