#include "support/memory_files.h"

#include <zlib.h>

namespace graze::testing {
namespace {

std::string big_endian(std::size_t value) {
  return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
          static_cast<char>(value)};
}

}  // namespace

std::string zlib_stored(std::string_view data) {
  const uLong sum = adler32_z(1, core::as_bytes(data).data(), data.size());
  std::string out = "\x78\x01";
  do {
    const std::string_view block = data.substr(0, 0xffff);
    data.remove_prefix(block.size());
    out += data.empty() ? '\1' : '\0';
    for (const std::size_t size : {block.size(), ~block.size()}) {
      out += {static_cast<char>(size), static_cast<char>(size >> 8U)};
    }
    out += block;
  } while (!data.empty());
  return out + big_endian(sum);
}

std::string png_chunk(std::string_view type, std::string_view data) {
  const std::string body = std::string(type).append(data);
  return big_endian(data.size()) + body + big_endian(crc32_z(0, core::as_bytes(body).data(), body.size()));
}

std::string png_around(std::uint32_t width, std::uint32_t height, std::string_view zlib) {
  const std::string header = big_endian(width) + big_endian(height) + std::string{8, 6, 0, 0, 0};
  return "\x89PNG\r\n\x1a\n" + png_chunk("IHDR", header) + png_chunk("IDAT", zlib) + png_chunk("IEND", "");
}

std::string encode_png(std::uint32_t width, std::uint32_t height, const core::Bytes& rgba) {
  const std::size_t stride = std::size_t{width} * 4;
  std::string rows;
  for (std::size_t y = 0; y < height; ++y) (rows += '\0') += core::as_text(rgba).substr(y * stride, stride);
  return png_around(width, height, zlib_stored(rows));
}

std::string coordinate_png(std::uint32_t width, std::uint32_t height, std::uint8_t blue) {
  core::Bytes rgba;
  for (std::uint32_t i = 0; i < width * height; ++i) {
    rgba.insert(rgba.end(), {static_cast<std::uint8_t>(i % width), static_cast<std::uint8_t>(i / width), blue, 255});
  }
  return encode_png(width, height, rgba);
}

}  // namespace graze::testing
