#include "sprites/stretch.h"

#include "base/checksum.h"
#include "base/fail.h"
#include "sprites/sparse_archive.h"
#include "sprites/terrain_canvas.h"

namespace graze::core {
namespace {

constexpr std::array borders{&NineSlice::left, &NineSlice::top, &NineSlice::right, &NineSlice::bottom};

std::array<std::int32_t, 2> size_of(const Stretching& how) {
  if (const auto* nine = std::get_if<NineSlice>(&how)) return {nine->width, nine->height};
  return {std::get_if<Repeat>(&how)->width, std::get_if<Repeat>(&how)->height};
}

/// Borders that do not fit share the room that there is.
std::array<std::int32_t, 4> edges_of(std::int32_t length, std::int32_t room, std::int32_t before, std::int32_t after) {
  if (before + after <= room) return {0, before, length - after, length};
  const std::int32_t first = room * before / (before + after);
  return {0, first, length - (room - first), length};
}

Slices slices_of(std::int32_t source, std::int32_t shown, std::int32_t before, std::int32_t after) {
  // The middle keeps a texel to stretch.
  const auto from = edges_of(source, std::max(source - 1, 0), before, after);
  return {from, edges_of(shown, shown, from[1], source - from[2])};
}

std::int32_t source_texel(const Slices& slices, std::int32_t at) {
  const auto& [from, to] = slices;
  const std::size_t part = at < to[1] ? 0 : at < to[2] ? 1 : 2;
  return from[part] + ((((at - to[part]) * 2) + 1) * (from[part + 1] - from[part]) / ((to[part + 1] - to[part]) * 2));
}

}  // namespace

std::array<Slices, 2> Stretch::slices(const NineSlice& nine) const {
  const std::int32_t width = source->full_width;
  const std::int32_t height = source->full_height;
  const auto [left, top, right, bottom] =
      source->borders.value_or(std::array{width / 3, height / 3, width / 3, height / 3});
  return {slices_of(width, nine.width, nine.left.value_or(left), nine.right.value_or(right)),
          slices_of(height, nine.height, nine.top.value_or(top), nine.bottom.value_or(bottom))};
}

void Stretch::show(const Frame& frame) {
  source = &frame;
  shown.picture = frame.picture;
  shown.full_width = size_of(how)[0];
  shown.full_height = size_of(how)[1];
}

Geometry Stretch::make_mask(std::uint8_t threshold) const {
  const auto [width, height] = size_of(how);
  const auto* nine = std::get_if<NineSlice>(&how);
  const std::array<Slices, 2> axes = slices(nine != nullptr ? *nine : NineSlice{width, height});
  const auto texel = [&](std::size_t axis, std::int32_t at) {
    return nine != nullptr ? source_texel(axes[axis], at) : at % std::max(axes[axis].from[3], 1);
  };
  auto picture = std::make_shared<Picture>(width, height, Bytes(std::size_t{4} * width * height));
  for (std::int32_t y = 0; y < height; ++y) {
    for (std::int32_t x = 0; x < width; ++x) {
      picture->rgba[(std::size_t{4} * ((y * width) + x)) + 3] =
          static_cast<std::uint8_t>(texel_of(source->colliding(), texel(0, x), texel(1, y)) >> 24U);
    }
  }
  return core::make_mask(frame_of_picture(std::move(picture)), threshold);
}

std::uint64_t Stretch::checksum() const {
  std::uint64_t sum = mix(mix(how.index(), size_of(how)[0]), size_of(how)[1]);
  if (const auto* nine = std::get_if<NineSlice>(&how)) {
    for (const auto border : borders) sum = mix(sum, (nine->*border).value_or(-1));
  }
  return sum;
}

Status check_stretching(const Stretching& how) {
  const auto [width, height] = size_of(how);
  GRAZE_TRY(check_integer("width", width, 0, max_number));
  GRAZE_TRY(check_integer("height", height, 0, max_number));
  if (std::max(width, height) > max_picture_side || 1.0 * width * height > max_stretched_pixels) {
    return fail(ErrorCode::limit, {width, " by ", height, " is past the limit of ", max_picture_side,
                                   " pixels a side and ", max_stretched_pixels, " in all"});
  }
  if (const auto* repeat = std::get_if<Repeat>(&how)) return check_point(repeat->x, repeat->y);
  for (const auto border : borders) {
    GRAZE_TRY(check_integer("a border", (std::get_if<NineSlice>(&how)->*border).value_or(0), 0, max_picture_side));
  }
  return {};
}

void archive(StateArchive& archive, Stretching& how) {
  bool repeats = std::holds_alternative<Repeat>(how);
  archive.field(repeats);
  if (archive.reading() && repeats) how = Repeat();
  if (auto* repeat = std::get_if<Repeat>(&how)) archive.fields(repeat->width, repeat->height, repeat->x, repeat->y);
  if (auto* nine = std::get_if<NineSlice>(&how)) {
    archive.fields(nine->width, nine->height);
    for (const auto border : borders) archive_optional(archive, nine->*border);
  }
  archive.require(check_stretching(how).ok(), "a stretched image");
}

}  // namespace graze::core
