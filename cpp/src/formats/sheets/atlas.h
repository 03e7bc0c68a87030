// Reads an Aseprite or TexturePacker sheet. The two share one layout for their frames.
#pragma once

#include "assets/sheet.h"
#include "formats/import.h"

namespace graze::core {

bool is_sheet(const Node& root);
Result<SheetRef> read_sheet(Import& import, const Node& root);

/// A sheet while it is read.
struct Atlas {
  Import& import;
  Sheet sheet{};
  /// For each frame, in milliseconds.
  std::vector<double> durations{};
  /// Whether the file gave any duration, as Aseprite does.
  bool timed = false;
  Allowance pages{"images", 1024};
};

/// Adds the frames of one image. `image` is the node that names it.
void read_frames(Atlas& atlas, const Node& page, const Node& image);
/// Aseprite's tags, TexturePacker's animations or, failing both, what the frames' names suggest.
void read_clips(Atlas& atlas, const Node& root);
/// Aseprite's slices, as boxes and pivots.
void read_slices(Atlas& atlas, const Node& meta);

}  // namespace graze::core
