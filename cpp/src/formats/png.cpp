#include "formats/png.h"

#include <stb_image.h>

#include <cstdlib>

#include "base/fail.h"
#include "formats/crc.h"
#include "formats/files.h"

namespace graze::core {
namespace {

constexpr std::size_t signature_size = 8;
// Length, type and CRC.
constexpr std::size_t chunk_overhead = 12;

struct Outline {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  bool sixteen_bits = false;
  Bytes compressed;
};

std::uint32_t big_endian(const std::uint8_t* at) {
  return (std::uint32_t{at[0]} << 24U) | (std::uint32_t{at[1]} << 16U) | (std::uint32_t{at[2]} << 8U) | at[3];
}

Status damaged() { return fail(ErrorCode::bad_file, {"the PNG is damaged"}); }

// stb_image checks no CRC, and does not notice a file that ends early.
Status read_chunks(ByteView rest, Outline& outline) {
  const Crc crc;
  for (bool first = true;; first = false) {
    if (rest.size() < chunk_overhead || big_endian(rest.data()) > rest.size() - chunk_overhead) {
      return fail(ErrorCode::bad_file, {"the PNG is cut off"});
    }
    const std::size_t size = big_endian(rest.data());
    const std::string_view type = as_text(rest.subspan(4, 4));
    const std::uint8_t* data = &rest[8];
    if (first != (type == "IHDR") || (first && size != 13) || type == "CgBI") return damaged();
    if (first) {
      outline.width = big_endian(data);
      outline.height = big_endian(data + 4);
      outline.sixteen_bits = data[8] == 16;
      if (outline.width == 0 || outline.height == 0) return damaged();
      GRAZE_TRY(check_picture_size(outline.width, outline.height));
    }
    // As in browsers, damage to a chunk that does not decide the pixels is forgiven.
    const bool matters = type[0] < 'a' || type == "tRNS";
    if (matters && crc.of(rest.subspan(4, size + 4)) != big_endian(data + size)) return damaged();
    if (type == "IDAT") outline.compressed.insert(outline.compressed.end(), data, data + size);
    if (type == "IEND") return {};
    rest = rest.subspan(size + chunk_overhead);
  }
}

// stb_image inflates whatever it is given, so data that could grow large is first tried in a buffer of fixed size.
bool inflates_within_size(const Outline& outline) {
  constexpr std::size_t harmless = 32768;
  if (outline.compressed.size() <= harmless) return true;
  // An interlaced row takes up to eight more bytes, for the filters of its passes and their padding.
  const std::size_t room = (std::size_t{outline.width} * (outline.sixteen_bits ? 8 : 4) + 8) * outline.height;
  auto* buffer = static_cast<char*>(std::malloc(room + harmless));
  const std::string_view input = as_text(outline.compressed);
  const bool fits = buffer != nullptr && stbi_zlib_decode_buffer(buffer, static_cast<int>(room + harmless),
                                                                 input.data(), static_cast<int>(input.size())) >= 0;
  std::free(buffer);
  return fits;
}

}  // namespace

double count_png_pixels(ByteView file) {
  constexpr std::size_t width_at = 16;
  if (file.size() < width_at + 8 || !as_text(file).starts_with("\x89PNG")) return 0;
  return 1.0 * big_endian(&file[width_at]) * big_endian(&file[width_at + 4]);
}

Result<PictureRef> decode_png(ByteView file) {
  GRAZE_TRY(check_file({File::State::found, file}));
  if (!as_text(file).starts_with("\x89PNG")) return fail(ErrorCode::bad_file, {"it is not a PNG"});
  Outline outline;
  GRAZE_TRY(read_chunks(file.subspan(std::min(file.size(), signature_size)), outline));
  if (!inflates_within_size(outline)) return damaged();

  int width = 0;
  int height = 0;
  stbi_uc* pixels = stbi_load_from_memory(file.data(), static_cast<int>(file.size()), &width, &height, nullptr, 4);
  if (pixels == nullptr) return damaged();
  Bytes rgba(pixels, pixels + (static_cast<std::size_t>(width) * static_cast<std::size_t>(height) * 4));
  stbi_image_free(pixels);
  return make_picture(width, height, std::move(rgba));
}

}  // namespace graze::core
