// The pixels that two shapes share, as rows to draw.
#include <array>
#include <bit>

#include "collision/sampler.h"
#include "collision/scan.h"

namespace graze::core {
namespace {

class RunList final : public PixelSink {
 public:
  RunList(std::vector<PixelRun>& runs, Work& work) : runs_(runs), work_(work) {}

  void add_block(double left, double top, std::uint32_t pixels) override {
    for (; pixels != 0; pixels &= pixels - 1) {
      const std::int32_t pixel = std::countr_zero(pixels);
      const std::int32_t line = pixel / block_side;
      add({left + (pixel % block_side), top + line, 1}, last_runs_[line]);
    }
  }

  void add_all(const Rect& area) override {
    for (std::int32_t line = 0; line < area.height && !work_.exhausted(); ++line) {
      add({area.x, area.y + line, area.width}, last_runs_[line % block_side]);
    }
  }

 private:
  void add(const PixelRun& run, std::size_t& last) {
    if (last > 0 && runs_[last - 1].y == run.y && runs_[last - 1].x + runs_[last - 1].length == run.x) {
      runs_[last - 1].length += run.length;
    } else if (work_.spend(200)) {
      runs_.push_back(run);
      last = runs_.size();
    }
  }

  std::vector<PixelRun>& runs_;
  Work& work_;
  /// For each line of a block, one past the index of the run that the next pixel might continue.
  std::array<std::size_t, block_side> last_runs_{};
};

}  // namespace

Status overlap_pixels(const Collider& a, const Collider& b, const Bounds& window, std::vector<PixelRun>& out) {
  const std::size_t before = out.size();
  Work work;
  RunList list(out, work);
  list.window = window;
  scan_pixels(a, b, {.sink = &list}, work);
  if (work.exhausted()) out.resize(before);
  return work.status();
}

}  // namespace graze::core
