#include "checks.h"
#include "formats/load.h"

using namespace graze::core;
using namespace graze::fuzz;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  InputFiles files({data, size});
  const graze::Result<SheetRef> sheet = load_sheet(files, "input");
  if (!sheet) return 0;
  insist(!(*sheet)->frames.empty());
  check_sheet(**sheet);
  return 0;
}
