#include "formats/png.h"

#include <cstdlib>
#include <cstring>
#include <vector>

#include "base/fail.h"
#include "formats/crc.h"
#include "formats/files.h"
#include "formats/stb_png.h"

namespace graze::core {
namespace {

constexpr std::size_t signature_size = 8;
// Length, type and CRC.
constexpr std::size_t chunk_overhead = 12;

/// A chunk's four letters, as big_endian() reads them.
consteval std::uint32_t chunk(std::string_view name) {
  return (name[0] << 24) | (name[1] << 16) | (name[2] << 8) | name[3];
}

/// What the chunks say.
struct Png {
  PngLayout layout{};
  bool indexed = false;
  /// Three bytes a colour.
  ByteView palette;
  /// An alpha for each of the palette's first colours, or else the one colour that is transparent.
  ByteView transparency;
  std::vector<std::uint8_t> compressed;
};

std::uint32_t big_endian(const std::uint8_t* at) {
  return (std::uint32_t{at[0]} << 24U) | (std::uint32_t{at[1]} << 16U) | (std::uint32_t{at[2]} << 8U) | at[3];
}

Status damaged() { return fail(ErrorCode::bad_file, {"the PNG is damaged"}); }

Status read_header(const std::uint8_t* data, Png& png) {
  const int depth = data[8];
  const int type = data[9];
  png.indexed = type == 3;
  // The type's bits stand for a palette, colour and alpha.
  png.layout = {big_endian(data), big_endian(data + 4), png.indexed ? 1 : 1 + (type & 2) + (type / 4), depth, data[12]};
  const bool known_type = png.indexed ? depth <= 8 : type <= 6 && type % 2 == 0;
  const bool known_depth = depth > 0 && 16 % depth == 0;
  const bool known_methods = data[10] == 0 && data[11] == 0 && data[12] <= 1;
  if (!known_type || !known_depth || !known_methods || png.layout.width == 0 || png.layout.height == 0) {
    return damaged();
  }
  return check_picture_size(png.layout.width, png.layout.height);
}

Status read_chunks(ByteView rest, Png& png) {
  const Crc crc;
  for (bool first = true;; first = false) {
    if (rest.size() < chunk_overhead || big_endian(rest.data()) > rest.size() - chunk_overhead) {
      return fail(ErrorCode::bad_file, {"the PNG is cut off"});
    }
    const ByteView data = rest.subspan(8, big_endian(rest.data()));
    const std::uint32_t type = big_endian(&rest[4]);
    if (first != (type == chunk("IHDR")) || (first && data.size() != 13)) return damaged();
    // As in browsers, damage to a chunk that does not decide the pixels is forgiven.
    const bool matters = (rest[4] & 0x20U) == 0 || type == chunk("tRNS");
    if (matters && crc.of(rest.subspan(4, data.size() + 4)) != big_endian(&rest[8 + data.size()])) return damaged();
    switch (type) {
      case chunk("IHDR"): GRAZE_TRY(read_header(data.data(), png)); break;
      case chunk("PLTE"): png.palette = data; break;
      case chunk("tRNS"): png.transparency = data; break;
      case chunk("IDAT"): png.compressed.insert(png.compressed.end(), data.begin(), data.end()); break;
      case chunk("IEND"): return png.indexed && png.palette.empty() ? damaged() : Status();
      default:
        if (matters) return damaged();
    }
    rest = rest.subspan(data.size() + chunk_overhead);
  }
}

/// As in browsers, an index past the palette is black.
void look_up(const Png& png, std::size_t index, std::uint8_t* rgba) {
  if ((3 * index) + 3 <= png.palette.size()) std::memcpy(rgba, &png.palette[3 * index], 3);
  rgba[3] = index < png.transparency.size() ? png.transparency[index] : 255;
}

/// From grey or colour, with or without alpha. `first` counts samples.
void widen(const Png& png, const void* samples, std::size_t first, std::uint8_t* rgba) {
  const std::size_t channels = png.layout.channels;
  const std::uint32_t most = (1U << png.layout.depth) - 1;
  bool transparent = png.transparency.size() == 2 * channels;
  for (std::size_t channel = 0; channel < channels; ++channel) {
    const std::uint32_t sample = most > 255 ? static_cast<const std::uint16_t*>(samples)[first + channel]
                                            : static_cast<const std::uint8_t*>(samples)[first + channel];
    rgba[channel] = static_cast<std::uint8_t>(most > 255 ? sample >> 8U : most < 255 ? sample * 255 / most : sample);
    transparent = transparent &&
                  sample == (((png.transparency[2 * channel] * 256U) + png.transparency[(2 * channel) + 1]) & most);
  }
  rgba[3] = channels % 2 == 0 ? rgba[channels - 1] : transparent ? 0 : 255;
  if (channels < 3) rgba[1] = rgba[2] = rgba[0];
}

Bytes to_rgba(const Png& png, const void* samples) {
  const std::size_t count = std::size_t{png.layout.width} * png.layout.height;
  Bytes rgba(count * 4);
  if (png.layout.channels == 4 && png.layout.depth == 8) {
    std::memcpy(rgba.data(), samples, rgba.size());
    return rgba;
  }
  for (std::size_t pixel = 0; pixel < count; ++pixel) {
    if (png.indexed) {
      look_up(png, static_cast<const std::uint8_t*>(samples)[pixel], &rgba[pixel * 4]);
    } else {
      widen(png, samples, pixel * png.layout.channels, &rgba[pixel * 4]);
    }
  }
  return rgba;
}

}  // namespace

double count_png_pixels(ByteView file) {
  constexpr std::size_t width_at = 16;
  if (file.size() < width_at + 8 || !as_text(file).starts_with("\x89PNG")) return 0;
  return 1.0 * big_endian(&file[width_at]) * big_endian(&file[width_at + 4]);
}

Result<PictureRef> decode_png(ByteView file) {
  if (!as_text(file).starts_with("\x89PNG")) return fail(ErrorCode::bad_file, {"it is not a PNG"});
  Png png;
  GRAZE_TRY(read_chunks(file.subspan(std::min(file.size(), signature_size)), png));
  // The rest of the signature is there to show up a transfer that changed line endings.
  if (big_endian(&file[4]) != chunk("\r\n\x1a\n") || png.compressed.empty()) return damaged();
  void* samples = graze_png_samples(&png.layout, png.compressed.data(), static_cast<int>(png.compressed.size()));
  if (samples == nullptr) return damaged();
  Bytes rgba = to_rgba(png, samples);
  std::free(samples);
  return make_picture(png.layout.width, png.layout.height, std::move(rgba));
}

}  // namespace graze::core
