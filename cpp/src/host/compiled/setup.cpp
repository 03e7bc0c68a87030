// Starts a C++ game on a page.
#include "host/runtime/call.h"

namespace graze::core {

GRAZE_CALL(setUp) {
  keep_cpp_state(the_engine());
  return graze_setup(the_game());
}

}  // namespace graze::core
