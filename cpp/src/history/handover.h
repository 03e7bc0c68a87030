// What a game's run hands to the next version of that game, which has other code or other files. It passes between two
// instances of one release, and is never stored for longer than a page takes to load.
#pragma once

#include "history/recording.h"
#include "sprites/file_notes.h"

namespace graze::core {

struct Handover {
  struct Moment {
    std::uint64_t step = 0;
    Bytes state;
    /// The notes of the images that it needs.
    std::vector<std::uint32_t> images{};
  };
  /// A game spawns from these, which a kept world would not do again.
  struct MapObjects {
    std::string path;
    std::uint64_t checksum = 0;
  };

  /// As the set-up left it.
  Moment start;
  Moment present;
  /// The timeline's keyframes, and its last step.
  std::vector<Moment> past;
  Track inputs;
  FileNotes files;
  std::vector<MapObjects> maps;

  void archive(Archive& io);
};

std::vector<Handover::MapObjects> objects_of_maps(const Library& library);

struct Takeover {
  /// Otherwise the world was kept.
  bool ran_again = false;
  /// Why it did not go the usual way, and what no longer fits.
  std::vector<std::string> remarks{};
};

}  // namespace graze::core
