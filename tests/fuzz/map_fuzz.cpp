#include "checks.h"

using namespace graze::core;
using namespace graze::fuzz;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  InputFiles files({data, size});
  if (const graze::Result<TileMapRef> map = load_map(files, "input")) check_map(**map);
  return 0;
}
