// Reads an Aseprite or TexturePacker sheet. The two share one layout for their frames.
#pragma once

#include "assets/sheet.h"
#include "formats/import.h"
#include "formats/sheets/slices.h"

namespace graze::core {

bool is_sheet(const Node& root);
Result<SheetRef> read_sheet(Import& import, const Node& root);

/// A sheet while it is read.
struct Atlas {
  Import& import;
  Node root;
  Sheet sheet{};
  // For each frame. Durations are in milliseconds.
  std::vector<double> durations{};
  std::vector<FrameSource> sources{};
  std::vector<Node> nodes{};
  /// Whether the file gave any duration, as Aseprite does.
  bool timed = false;
  Allowance pages{"images", 1024};
};

/// Adds the frames of one image. `image` is the node that names it.
void read_frames(Atlas& atlas, const Node& page, const Node& image);
/// Leaves the frames that TexturePacker packed as polygons only their own pixels.
void cut_polygons(Atlas& atlas);
/// Aseprite's tags as clips, and its slices as boxes and pivots.
void read_tags_and_slices(Atlas& atlas, const Node& meta);
/// TexturePacker's animations or, if there are no clips at all, what the frames' names suggest.
void read_clips(Atlas& atlas, const Node& root);

}  // namespace graze::core
