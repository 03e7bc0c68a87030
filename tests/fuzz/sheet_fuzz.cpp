#include "checks.h"

using namespace graze::core;
using namespace graze::fuzz;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  InputFiles files({data, size});
  const graze::Result<Asset> asset = load_asset(files, "input");
  if (!asset || !asset->sheet) return 0;
  insist(!asset->sheet->frames.empty());
  check_sheet(*asset->sheet);
  return 0;
}
