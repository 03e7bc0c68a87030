// The curves of tweens.
#pragma once

#include <graze/sprite.h>

namespace graze::core {

/// From 0 at t = 0 to 1 at t = 1.
double eased(Ease ease, double t);

}  // namespace graze::core
