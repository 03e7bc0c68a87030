// Follows docs/ase-file-specs.md in Aseprite's repository.
#include "formats/aseprite/file.h"

#include <algorithm>

#include "base/room.h"
#include "formats/compression.h"
#include "formats/files.h"

namespace graze::core::aseprite {
namespace {

enum ChunkType : std::uint16_t {
  old_palette_chunk = 0x0004,
  six_bit_palette_chunk = 0x0011,
  layer_chunk = 0x2004,
  cel_chunk = 0x2005,
  tags_chunk = 0x2018,
  palette_chunk = 0x2019,
  slice_chunk = 0x2022,
  tile_set_chunk = 0x2023,
};

enum class CelType : std::uint8_t { plain, linked, compressed, tilemap };

constexpr std::size_t header_bytes = 128;
constexpr std::uint16_t frame_mark = 0xf1fa;

Status damaged(Message reason) { return fail(ErrorCode::bad_file, reason); }

/// Little-endian numbers. Past the end it gives zeros, and remembers that.
class Reader {
 public:
  explicit Reader(ByteView bytes) : rest_(bytes) {}

  ByteView take(std::size_t count) {
    ran_out_ = ran_out_ || count > rest_.size();
    const ByteView taken = rest_.first(std::min(count, rest_.size()));
    rest_ = rest_.subspan(taken.size());
    return taken;
  }

  template <class Number>
  Number get() {
    std::uint32_t number = 0;
    const ByteView bytes = take(sizeof(Number));
    for (std::size_t i = 0; i < bytes.size(); ++i) number |= std::uint32_t{bytes[i]} << (8 * i);
    return static_cast<Number>(number);
  }

  std::uint8_t byte() { return get<std::uint8_t>(); }
  std::uint16_t word() { return get<std::uint16_t>(); }
  std::uint32_t dword() { return get<std::uint32_t>(); }
  std::string_view text() { return as_text(take(word())); }
  Vec2 point() { return {1.0 * get<std::int32_t>(), 1.0 * get<std::int32_t>()}; }
  Rect rect() { return {1.0 * get<std::int32_t>(), 1.0 * get<std::int32_t>(), 1.0 * dword(), 1.0 * dword()}; }

  [[nodiscard]] ByteView rest() const { return rest_; }
  [[nodiscard]] bool ran_out() const { return ran_out_; }

 private:
  ByteView rest_;
  bool ran_out_ = false;
};

class Parser {
 public:
  Parser(ByteView bytes, Budget& budget) : bytes_(bytes), budget_(budget) {}

  Result<File> run() {
    Reader in(bytes_);
    GRAZE_TRY(read_header(Reader(in.take(header_bytes))));
    while (file_.frames.size() < frame_count_) {
      const std::size_t index = file_.frames.size();
      Status status = read_frame(in);
      if (!status.ok()) return within(join({"frame ", index, ", at byte ", offset_}), std::move(status));
    }
    for (const Layer& layer : file_.layers) {
      if (layer.kind == Layer::Kind::tilemap && !file_.tile_sets.contains(layer.tile_set))
        return damaged({"the layer \"", layer.name, "\" has no tile set"});
    }
    if (!in.rest().empty() && stated_size_ == bytes_.size())
      return damaged({"there is more after the last frame, at byte ", offset_of(in)});
    return std::move(file_);
  }

 private:
  [[nodiscard]] std::size_t offset_of(const Reader& in) const { return in.rest().data() - bytes_.data(); }

  Status read_header(Reader in) {
    stated_size_ = in.dword();
    if (bytes_.size() < std::max<std::size_t>(header_bytes, stated_size_))
      return damaged(
          {"the file is cut off at byte ", bytes_.size(), " of ", std::max<std::size_t>(header_bytes, stated_size_)});
    in.take(2);
    frame_count_ = in.word();
    file_.width = in.word();
    file_.height = in.word();
    const std::uint16_t depth = in.word();
    const std::uint32_t flags = in.dword();
    usual_milliseconds_ = in.word();
    in.take(8);
    file_.transparent_index = in.byte();
    file_.pixel_bytes = depth / 8U;
    has_opacities_ = (flags & 1U) != 0;
    file_.composes_groups = (flags & 2U) != 0;
    if (depth != 8 && depth != 16 && depth != 32)
      return damaged({"the header's colour depth is ", depth, ", not 8, 16 or 32"});
    if (frame_count_ == 0 || file_.width == 0 || file_.height == 0)
      return damaged({"the header says that there is no picture"});
    return check_picture_size(file_.width, file_.height);
  }

  Status read_frame(Reader& outer) {
    offset_ = offset_of(outer);
    const std::uint32_t size = outer.dword();
    Reader in(outer.take(std::max(size, 4U) - 4));
    const std::uint16_t mark = in.word();
    const std::uint16_t old_count = in.word();
    const std::uint16_t milliseconds = in.word();
    in.take(2);
    const std::uint32_t new_count = in.dword();
    if (outer.ran_out() || in.ran_out() || mark != frame_mark) return damaged({"its header is damaged"});
    file_.frames.push_back(
        {std::max(1.0, 1.0 * (milliseconds > 0 ? milliseconds : usual_milliseconds_)), file_.palettes.size() - 1});
    for (std::uint32_t left = new_count > 0 ? new_count : old_count; left > 0; --left) {
      offset_ = offset_of(in);
      const std::uint32_t chunk_size = in.dword();
      const std::uint16_t type = in.word();
      Reader chunk(in.take(std::max(chunk_size, 6U) - 6));
      if (chunk_size < 6 || in.ran_out()) return damaged({"a chunk's size is wrong"});
      Status status = read_chunk(type, chunk);
      if (chunk.ran_out()) return damaged({"a chunk ends too soon"});
      GRAZE_TRY(std::move(status));
    }
    return in.rest().empty() ? Status() : damaged({"there is more after its last chunk"});
  }

  Status read_chunk(std::uint16_t type, Reader& in) {
    switch (type) {
      case old_palette_chunk: return read_old_palette(in, false);
      case six_bit_palette_chunk: return read_old_palette(in, true);
      case palette_chunk: return read_palette(in);
      case layer_chunk: return read_layer(in);
      case cel_chunk: return read_cel(in);
      case tags_chunk: return read_tags(in);
      case slice_chunk: return read_slice(in);
      case tile_set_chunk: return read_tile_set(in);
      default: return {};
    }
  }

  /// A change holds from its frame on.
  Status start_palette() {
    const std::size_t count = file_.frames.size();
    if (count == 1 || file_.frames[count - 2].palette != file_.frames.back().palette) return {};
    GRAZE_TRY(budget_.memory.take(sizeof(Palette)));
    file_.frames.back().palette = file_.palettes.size();
    file_.palettes.push_back(Palette(file_.palettes.back()));
    return {};
  }

  Status read_old_palette(Reader& in, bool has_six_bits) {
    if (has_new_palette_) return {};
    GRAZE_TRY(start_palette());
    const auto channel = [&] {
      const unsigned value = in.byte();
      return static_cast<std::uint8_t>(has_six_bits ? (value << 2U) | (value >> 4U) : value);
    };
    std::size_t index = 0;
    for (std::int32_t packets = in.word(); packets > 0 && !in.ran_out(); --packets) {
      index += in.byte();
      const std::size_t count = in.byte();
      const std::size_t end = index + (count == 0 ? 256 : count);
      if (end > 256) return damaged({"a palette has more than 256 colours"});
      for (; index < end; ++index) file_.palettes.back()[index] = {channel(), channel(), channel(), 255};
    }
    return {};
  }

  Status read_palette(Reader& in) {
    has_new_palette_ = true;
    GRAZE_TRY(start_palette());
    in.take(4);
    const std::uint32_t first = in.dword();
    const std::uint32_t last = in.dword();
    in.take(8);
    for (std::uint64_t index = first; index <= last && !in.ran_out(); ++index) {
      const bool has_name = (in.word() & 1U) != 0;
      const Pixel color{in.byte(), in.byte(), in.byte(), in.byte()};
      if (has_name) in.text();
      if (index < 256) file_.palettes.back()[static_cast<std::size_t>(index)] = color;
    }
    return {};
  }

  Status read_layer(Reader& in) {
    const std::uint16_t flags = in.word();
    const std::uint16_t kind = in.word();
    const std::size_t depth = in.word();
    in.take(4);
    const std::uint16_t blend = in.word();
    const std::uint8_t opacity = in.byte();
    in.take(3);
    Layer layer{.name = in.text(),
                .kind = static_cast<Layer::Kind>(kind),
                .is_visible = (flags & 1U) != 0,
                .is_background = (flags & 8U) != 0,
                .is_reference = (flags & 64U) != 0};
    if (kind > 2 || blend > static_cast<int>(BlendMode::divide))
      return fail(ErrorCode::unsupported, {"the layer \"", layer.name, "\" has an unknown kind or blend mode"});
    if (depth > groups_.size()) return damaged({"the layer \"", layer.name, "\" is in no group"});
    if (depth > max_depth) return fail(ErrorCode::limit, {"it is past the limit of ", max_depth, " nested groups"});
    GRAZE_TRY(layer_count_.take(1));
    const bool is_group = layer.kind == Layer::Kind::group;
    if (is_group ? file_.composes_groups : !layer.is_background) {
      layer.blend = static_cast<BlendMode>(blend);
      if (has_opacities_) layer.opacity = opacity;
    }
    if (layer.kind == Layer::Kind::tilemap) layer.tile_set = in.dword();
    groups_.resize(depth);
    ranks_.resize(depth + 1);
    layer.rank = ranks_[depth]++;
    if (depth > 0) layer.parent = groups_.back();
    if (is_group) groups_.push_back(static_cast<std::int32_t>(file_.layers.size()));
    file_.layers.push_back(layer);
    return {};
  }

  Status read_cel(Reader& in) {
    const std::uint16_t layer = in.word();
    Cel cel{.x = in.get<std::int16_t>(), .y = in.get<std::int16_t>()};
    cel.opacity = in.byte();
    const std::uint16_t type = in.word();
    cel.z = in.get<std::int16_t>();
    in.take(5);
    if (layer >= file_.layers.size() || file_.layers[layer].kind == Layer::Kind::group)
      return damaged({"a cel is on no layer"});
    if (type > static_cast<int>(CelType::tilemap))
      return fail(ErrorCode::unsupported, {"a cel is of the unknown type ", type});
    GRAZE_TRY(budget_.memory.take(2 * record_bytes));
    GRAZE_TRY(static_cast<CelType>(type) == CelType::linked ? link(in.word(), layer, cel)
                                                            : read_pixels(in, static_cast<CelType>(type), layer, cel));
    return file_.frames.back().cels.try_emplace(layer, cel).second ? Status() : damaged({"a layer has two cels"});
  }

  Status link(std::size_t frame, std::int32_t layer, Cel& cel) const {
    if (frame >= file_.frames.size() || !file_.frames[frame].cels.contains(layer))
      return damaged({"a cel is linked to one that is not there"});
    const Cel& source = file_.frames[frame].cels.at(layer);
    cel = {cel.x, cel.y, cel.z, cel.opacity, source.width, source.height, source.bits, source.data, true};
    return {};
  }

  Status read_pixels(Reader& in, CelType type, std::size_t layer, Cel& cel) const {
    if ((type == CelType::tilemap) != (file_.layers[layer].kind == Layer::Kind::tilemap))
      return damaged({"a cel is not of its layer's kind"});
    cel.width = in.word();
    cel.height = in.word();
    if (type == CelType::tilemap) {
      if (in.word() != 32) return fail(ErrorCode::unsupported, {"a tilemap's cells are not of 32 bits"});
      cel.bits = {in.dword(), in.dword(), in.dword(), in.dword()};
      in.take(10);
    }
    cel.data = {in.rest(), type != CelType::plain, offset_};
    return cel.width > 0 && cel.height > 0 ? check_picture_size(cel.width, cel.height) : Status();
  }

  Status read_tags(Reader& in) {
    const std::uint16_t count = in.word();
    in.take(8);
    for (std::int32_t i = 0; i < count && !in.ran_out(); ++i) {
      FrameTag tag{.from = in.word(), .to = in.word()};
      const std::uint8_t direction = in.byte();
      tag.repeat = in.word();
      in.take(10);
      tag.name = in.text();
      if (direction > static_cast<int>(Direction::pingpong_reverse) || tag.to < tag.from)
        return damaged({"the tag \"", tag.name, "\" is damaged"});
      GRAZE_TRY(budget_.memory.take(record_bytes));
      tag.direction = static_cast<Direction>(direction);
      // Aseprite can leave a tag hanging over the end when frames are deleted.
      tag.to = std::min(tag.to, frame_count_ - 1);
      if (tag.from <= tag.to) file_.tags.push_back(std::move(tag));
    }
    return {};
  }

  Status read_slice(Reader& in) {
    const std::uint32_t count = in.dword();
    const std::uint32_t flags = in.dword();
    in.take(4);
    GRAZE_TRY(budget_.memory.take(record_bytes));
    Slice& slice = file_.slices.emplace_back(std::string(in.text()));
    for (std::uint32_t i = 0; i < count && !in.ran_out(); ++i) {
      SliceKey key{in.dword(), in.rect()};
      if ((flags & 1U) != 0) key.center = in.rect();
      if ((flags & 2U) != 0) key.pivot = in.point();
      if (!slice.keys.empty() && key.frame < slice.keys.back().frame)
        return damaged({"the keys of the slice \"", slice.name, "\" are out of order"});
      GRAZE_TRY(budget_.memory.take(2 * record_bytes));
      slice.keys.push_back(key);
    }
    return {};
  }

  Status read_tile_set(Reader& in) {
    const std::uint32_t id = in.dword();
    const std::uint32_t flags = in.dword();
    TileSet set{.count = in.dword(), .starts_empty = (flags & 4U) != 0};
    set.width = in.word();
    set.height = in.word();
    in.take(16);
    in.text();
    if ((flags & 1U) != 0) in.take(8);
    if ((flags & 2U) != 0) set.data = {in.take(in.dword()), true, offset_};
    if (set.width == 0 || set.height == 0) return damaged({"a tile set's tiles have no size"});
    GRAZE_TRY(layer_count_.take(1));
    file_.tile_sets[id] = set;
    return {};
  }

  ByteView bytes_;
  Budget& budget_;
  File file_;
  /// Of the frame or chunk that is being read.
  std::size_t offset_ = 0;
  std::uint32_t stated_size_ = 0;
  std::uint16_t frame_count_ = 0;
  std::uint16_t usual_milliseconds_ = 0;
  bool has_opacities_ = false;
  bool has_new_palette_ = false;
  /// The groups round the last layer, and how many layers each level has had so far.
  std::vector<std::int32_t> groups_;
  std::vector<std::int32_t> ranks_;
  Allowance layer_count_{"layers and tile sets", 4096};
};

}  // namespace

Result<File> parse(ByteView bytes, Budget& budget) { return Parser(bytes, budget).run(); }

Status unpack(const Packed& packed, double size, Bytes& out) {
  constexpr double best_deflate_ratio = 1032;
  const auto stored = static_cast<double>(packed.bytes.size());
  bool is_whole = size <= stored * (packed.is_compressed ? best_deflate_ratio : 1);
  if (is_whole) {
    GRAZE_TRY(check_room(static_cast<std::size_t>(size)));
    out.resize(static_cast<std::size_t>(size));
    if (!packed.is_compressed) std::ranges::copy(packed.bytes.first(out.size()), out.begin());
    is_whole = !packed.is_compressed || out.empty() || decompress(Compression::zlib, packed.bytes, out);
  }
  return is_whole ? Status() : damaged({"the pixels of the chunk at byte ", packed.offset, " are damaged"});
}

}  // namespace graze::core::aseprite
