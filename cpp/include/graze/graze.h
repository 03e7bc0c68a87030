// All of Graze. Start reading at game.h.
#pragma once

#include <graze/game.h>
