#include "formats/compression.h"

#include <zlib.h>
#include <zstd.h>

namespace graze::core {

bool decompress(Compression compression, ByteView input, std::span<std::uint8_t> out) {
  if (compression == Compression::zstd) {
    return ZSTD_decompress(out.data(), out.size(), input.data(), input.size()) == out.size();
  }
  constexpr int gzip_framing = 16;
  z_stream stream{.next_in = input.data(),
                  .avail_in = static_cast<uInt>(input.size()),
                  .next_out = out.data(),
                  .avail_out = static_cast<uInt>(out.size())};
  if (inflateInit2(&stream, MAX_WBITS + (compression == Compression::gzip ? gzip_framing : 0)) != Z_OK) return false;
  const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  return whole;
}

}  // namespace graze::core
