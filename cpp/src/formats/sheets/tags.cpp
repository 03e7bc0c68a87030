#include "formats/sheets/tags.h"

#include <algorithm>

namespace graze::core {
namespace {

// A ping-pong shows the frame that it turns on once, not twice.
std::vector<ClipFrame> unroll(std::vector<ClipFrame> pass, bool turns, std::int32_t passes) {
  std::vector<ClipFrame> frames;
  for (std::int32_t done = 0; done < passes; ++done) {
    frames.insert(frames.end(), pass.begin() + (turns && done > 0 ? 1 : 0), pass.end());
    if (turns) std::ranges::reverse(pass);
  }
  return frames;
}

}  // namespace

Status add_clip(Sheet& sheet, const FrameTag& tag, std::vector<ClipFrame> frames, Budget& budget) {
  const double items = static_cast<double>(frames.size()) * (tag.repeat + 4.0);
  GRAZE_TRY(budget.memory.take((items * sizeof(ClipFrame)) + static_cast<double>(tag.name.size())));
  const bool turns = tag.direction >= Direction::pingpong && frames.size() > 1;
  if (tag.direction == Direction::reverse || tag.direction == Direction::pingpong_reverse) std::ranges::reverse(frames);
  Clip& clip = sheet.clips.emplace_back();
  clip.name = tag.name;
  clip.loops = tag.repeat == 0;
  clip.cycle = unroll(frames, turns, turns ? 2 : 1);
  clip.once = clip.loops ? clip.cycle : unroll(frames, turns, tag.repeat);
  if (turns) clip.cycle.pop_back();
  return {};
}

}  // namespace graze::core
