#include "checks.h"
#include "formats/tuning.h"

using namespace graze::core;
using namespace graze::fuzz;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const graze::Result<TuningFile> tuning = read_tuning("input", {data, size});
  if (!tuning) return 0;
  insist(*unpack_tuning(pack(*tuning)) == *tuning);
  const graze::Result<TuningFile> again = read_tuning("written", as_bytes(write_tuning(*tuning)));
  insist(again.ok() && *again == *tuning);
  return 0;
}
