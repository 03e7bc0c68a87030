// All of the player's input. Events change what is pending; a step latches that, and sees nothing else.
#pragma once

#include "base/archive.h"

namespace graze::core {

class Input {
 public:
  void latch();
};

void archive(Archive& archive, Input& input);

}  // namespace graze::core
