#include "checks.h"
#include "formats/aseprite/picture.h"
#include "formats/aseprite/sheet.h"

using namespace graze::core;
using namespace graze::fuzz;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const graze::LoadOptions& options : {graze::LoadOptions(), {.without = {"a"}, .mask = "g/b", .slice = "s"}}) {
    if (const graze::Result<SheetRef> sheet = read_aseprite("input", {data, size}, options)) check_sheet(**sheet);
  }
  // A tile set's image has the whole canvas, and a large one would take all of the fuzzer's time.
  Budget budget;
  budget.pixels.limit = 1 << 20;
  static_cast<void>(paint_first_frame({data, size}, budget).ok());
  return 0;
}
