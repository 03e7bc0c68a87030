#include "checks.h"

using namespace graze::core;
using namespace graze::fuzz;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  InputFiles files({data, size});
  const graze::Result<SheetRef> font = load_font(files, "input");
  if (!font) return 0;
  check_sheet(**font);
  insist((*font)->font.glyphs.size() == (*font)->frames.size() &&
         std::ranges::is_sorted((*font)->frames, {}, &Frame::name));
  return 0;
}
