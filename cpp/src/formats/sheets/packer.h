// Puts frames that a reader has painted on a few pictures, so that they draw in one batch.
#pragma once

#include <map>

#include "assets/sheet.h"
#include "formats/budget.h"

namespace graze::core {

class FramePacker {
 public:
  /// Takes what is visible of a rectangle of pixels, which starts at the frame's trim. The frame must stay where it is.
  Status add(Frame& frame, std::int32_t width, ByteView rgba, Budget& budget);
  /// Gives each of those frames its picture and its place there.
  void finish();

 private:
  struct Piece {
    std::int32_t width = 0;
    std::int32_t height = 0;
    Bytes rgba;
    std::vector<Frame*> frames;
  };

  std::vector<Piece> pieces_;
  /// By their checksums. Linked and repeated frames are kept once.
  std::map<std::uint64_t, std::size_t> known_;
};

}  // namespace graze::core
