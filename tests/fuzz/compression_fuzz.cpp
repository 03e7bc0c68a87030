// Reaches the decompressors directly, as mutations seldom get through base64.
#include "checks.h"
#include "formats/compression.h"

using namespace graze::core;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  Bytes cells((std::size_t{data[1]} + 1) * 4);
  decompress(static_cast<Compression>(data[0] % 3), {data + 2, size - 2}, cells);
  return 0;
}
