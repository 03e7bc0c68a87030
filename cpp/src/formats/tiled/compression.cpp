#include "formats/tiled/compression.h"

#include <stb_image.h>
#include <zstd.h>

#include <algorithm>
#include <cstring>

#include "formats/crc.h"
#include "formats/files.h"

namespace graze::core {
namespace {

bool inflate(ByteView input, std::span<std::uint8_t> out) {
  const int size = static_cast<int>(out.size());
  return stbi_zlib_decode_noheader_buffer(reinterpret_cast<char*>(out.data()), size,
                                          reinterpret_cast<const char*>(input.data()),
                                          static_cast<int>(input.size())) == size;
}

std::uint32_t little_endian(ByteView bytes) {
  std::uint32_t value = 0;
  std::memcpy(&value, bytes.data(), sizeof value);
  return value;
}

std::uint32_t adler32(ByteView bytes) {
  constexpr std::uint32_t modulus = 65521;
  std::uint32_t low = 1;
  std::uint32_t high = 0;
  for (const std::uint8_t byte : bytes) {
    low += byte;
    if (low >= modulus) low -= modulus;
    high += low;
    if (high >= modulus) high -= modulus;
  }
  return (high << 16U) | low;
}

bool inflate_zlib(ByteView input, std::span<std::uint8_t> out) {
  constexpr std::size_t header = 2;
  constexpr std::size_t trailer = 4;
  if (input.size() < header + trailer || (input[0] & 0x0fU) != 8 || !inflate(input.subspan(header), out)) return false;
  return __builtin_bswap32(little_endian(input.last(trailer))) == adler32(out);
}

bool inflate_gzip(ByteView input, std::span<std::uint8_t> out) {
  constexpr unsigned has_header_crc = 2;
  constexpr unsigned has_extra = 4;
  constexpr unsigned has_name = 8;
  constexpr unsigned has_comment = 16;
  constexpr std::size_t trailer = 8;
  std::size_t at = 10;
  if (input.size() < at + trailer || !as_text(input).starts_with("\x1f\x8b\x08")) return false;
  const unsigned flags = input[3];
  if ((flags & has_extra) != 0) at += 2 + (little_endian(input.subspan(at)) & 0xffffU);
  for (const unsigned text : {has_name, has_comment}) {
    if ((flags & text) != 0) at = std::min(as_text(input).find('\0', at), input.size()) + 1;
  }
  if ((flags & has_header_crc) != 0) at += 2;
  if (at + trailer > input.size() || !inflate(input.subspan(at), out)) return false;
  return little_endian(input.last(trailer)) == Crc().of(out);
}

}  // namespace

bool decompress(Compression compression, ByteView input, std::span<std::uint8_t> out) {
  if (compression == Compression::zlib) return inflate_zlib(input, out);
  if (compression == Compression::gzip) return inflate_gzip(input, out);
  return ZSTD_decompress(out.data(), out.size(), input.data(), input.size()) == out.size();
}

}  // namespace graze::core
