// What one load may use up. A short file can ask for the same thing many times over.
#pragma once

#include "assets/sheet.h"
#include "base/fail.h"

namespace graze::core {

/// Roughly what a box or a name costs. Not a sizeof, so that the same files load on every machine.
inline constexpr double record_bytes = 64;

struct Allowance {
  const char* what;
  double limit;
  double used = 0;

  /// To be called before the memory or the time is spent.
  Status take(double amount) {
    used += amount;
    return used > limit ? fail(ErrorCode::limit, {"goes past the limit of ", limit, " ", what}) : Status();
  }
};

struct Budget {
  /// Of the pictures that are kept.
  Allowance pixels{"pixels", max_picture_pixels};
  /// Of the layers and shapes that go into them.
  Allowance painting{"painted pixels", 1 << 29};
  /// Of names, boxes, clips, objects and properties.
  Allowance memory{"bytes of data", 128 << 20};
  // Of a map.
  Allowance cells{"cells", 1 << 25};
  Allowance tiles{"tiles", max_frames};
  Allowance tile_sets{"tile sets", 1024};
  Allowance layers{"layers", 4096};
};

}  // namespace graze::core
