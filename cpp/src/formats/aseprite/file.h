// What an .aseprite file holds, with its pixels still packed. It points into the file's bytes.
#pragma once

#include <array>
#include <map>

#include "formats/aseprite/blend.h"
#include "formats/sheets/slices.h"
#include "formats/sheets/tags.h"

namespace graze::core::aseprite {

inline constexpr std::size_t max_depth = 32;

using Palette = std::array<Pixel, 256>;

/// A zlib stream, or plain bytes.
struct Packed {
  ByteView bytes;
  bool is_compressed = true;
  /// Where its chunk starts in the file.
  std::size_t offset = 0;
};

struct Layer {
  enum class Kind : std::uint8_t { image, group, tilemap };

  std::string_view name;
  Kind kind = Kind::image;
  /// The index of its group, or -1.
  std::int32_t parent = -1;
  /// Its place among those of its group.
  std::int32_t rank = 0;
  bool is_visible = true;
  bool is_background = false;
  bool is_reference = false;
  BlendMode blend = BlendMode::normal;
  std::uint8_t opacity = 255;
  std::uint32_t tile_set = 0;
};

/// Which bits of a tilemap's cell say what.
struct TileBits {
  std::uint32_t id = 0;
  std::uint32_t flip_x = 0;
  std::uint32_t flip_y = 0;
  std::uint32_t flip_diagonal = 0;
};

struct Cel {
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::int32_t z = 0;
  std::uint8_t opacity = 255;
  /// On a tilemap layer, in tiles.
  std::int32_t width = 0;
  std::int32_t height = 0;
  TileBits bits;
  Packed data;
  bool is_linked = false;
};

struct TileSet {
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::uint32_t count = 0;
  bool starts_empty = true;
  /// Empty if they are in another file.
  Packed data;
};

struct Moment {
  double milliseconds = 0;
  std::size_t palette = 0;
  /// By their layers.
  std::map<std::int32_t, Cel> cels;
};

struct File {
  std::int32_t width = 0;
  std::int32_t height = 0;
  /// 4 for RGBA, 2 for grey and alpha, 1 for an index.
  std::size_t pixel_bytes = 4;
  std::uint8_t transparent_index = 0;
  /// Whether a group is painted by itself, and then blended as one layer.
  bool composes_groups = false;
  /// From the bottom, each group before what it holds.
  std::vector<Layer> layers;
  std::vector<Moment> frames;
  std::vector<Palette> palettes{1};
  std::map<std::uint32_t, TileSet> tile_sets;
  std::vector<FrameTag> tags;
  std::vector<Slice> slices;
};

/// Errors name the place, but not the file.
Result<File> parse(ByteView bytes, Budget& budget);
/// Fails unless it comes to just that many bytes.
Status unpack(const Packed& packed, double size, Bytes& out);

}  // namespace graze::core::aseprite
