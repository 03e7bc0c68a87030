#include <zlib.h>

#include "checks.h"
#include "formats/png.h"

using namespace graze::core;
using namespace graze::fuzz;

namespace {

// Otherwise nearly every mutation would stop at its chunk's CRC.
void mend_chunks(Bytes& png) {
  for (std::size_t at = 8; at + 12 <= png.size();) {
    std::size_t size = 0;
    for (std::size_t i = 0; i < 4; ++i) size = (size << 8U) | png[at + i];
    if (size > png.size() - at - 12) return;
    const uLong sum = crc32_z(0, &png[at + 4], size + 4);
    for (std::size_t i = 0; i < 4; ++i) png[at + 8 + size + i] = static_cast<std::uint8_t>(sum >> (24 - (8 * i)));
    at += size + 12;
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Bytes png(data, data + size);
  mend_chunks(png);
  const graze::Result<PictureRef> picture = decode_png(png);
  insist(!picture || static_cast<double>((*picture)->rgba.size()) == count_png_pixels(png) * 4);
  return 0;
}
