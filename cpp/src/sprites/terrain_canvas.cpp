#include "sprites/terrain_canvas.h"

#include <cstring>

namespace graze::core {
namespace {

constexpr std::size_t pixel_size = 4;

std::int32_t blocks_in(std::int32_t pixels) {
  return (pixels + TerrainCanvas::block_side - 1) / TerrainCanvas::block_side;
}

}  // namespace

std::uint32_t texel_of(const Frame& frame, std::int32_t x, std::int32_t y) {
  x -= frame.trim_x;
  y -= frame.trim_y;
  std::uint32_t pixel = 0;
  if (x >= 0 && y >= 0 && x < frame.width && y < frame.height && frame.is_readable())
    std::memcpy(&pixel, frame.pixel(x, y), pixel_size);
  return pixel;
}

TerrainCanvas::TerrainCanvas(const Frame& source)
    : original(source),
      columns(blocks_in(source.full_width)),
      touched(static_cast<std::size_t>(columns * blocks_in(source.full_height))),
      frame(source) {
  frame.picture = picture_;
  frame.x = frame.y = frame.trim_x = frame.trim_y = 0;
  frame.width = picture_->width = source.full_width;
  frame.height = picture_->height = source.full_height;
  frame.rotated = false;
}

std::uint8_t* TerrainCanvas::address(std::int32_t x, std::int32_t y) const {
  return picture_->rgba.data() + (static_cast<std::size_t>((y * frame.width) + x) * pixel_size);
}

void TerrainCanvas::set_pixel(std::int32_t x, std::int32_t y, std::uint32_t pixel) {
  std::memcpy(address(x, y), &pixel, pixel_size);
  touched[(y / block_side * columns) + (x / block_side)] = 1;
}

void TerrainCanvas::paint(const Rect& area, ByteView rgba) {
  make_pixels();
  const auto left = static_cast<std::int32_t>(area.x);
  const auto top = static_cast<std::int32_t>(area.y);
  const auto width = static_cast<std::int32_t>(area.width);
  const std::size_t row_size = static_cast<std::size_t>(width) * pixel_size;
  for (std::int32_t y = top; !rgba.empty(); ++y, rgba = rgba.subspan(row_size)) {
    std::memcpy(address(left, y), rgba.data(), row_size);
    std::fill(touched.begin() + (y / block_side * columns) + (left / block_side),
              touched.begin() + (y / block_side * columns) + blocks_in(left + width), 1);
  }
  note_change(Bounds::of(area));
}

void TerrainCanvas::copy_original(std::int32_t top, std::int32_t bottom) {
  const bool same_rows = !original.rotated && original.trim_x == 0 && original.trim_y == 0 &&
                         original.width == frame.width && original.height == frame.height;
  for (std::int32_t y = top; y < bottom; ++y) {
    if (same_rows) {
      std::memcpy(address(0, y), original.pixel(0, y), static_cast<std::size_t>(frame.width) * pixel_size);
      continue;
    }
    for (std::int32_t x = 0; x < frame.width; ++x) {
      const std::uint32_t pixel = texel_of(original, x, y);
      std::memcpy(address(x, y), &pixel, pixel_size);
    }
  }
}

void TerrainCanvas::make_pixels() {
  if (!picture_->rgba.empty()) return;
  picture_->rgba.resize(static_cast<std::size_t>(frame.width * frame.height) * pixel_size);
  copy_original(0, frame.height);
}

void TerrainCanvas::wipe() {
  shown.reset();
  if (!changed_.has_area()) return;
  copy_original(static_cast<std::int32_t>(changed_.top), static_cast<std::int32_t>(changed_.bottom));
  note_change(changed_);
  changed_ = {};
}

void TerrainCanvas::note_change(const Bounds& area) {
  unseen.include(area);
  changed_.include(area);
  for (const MaskAt& mask : masks_) refresh_mask(*mask.own, frame, mask.threshold, area);
}

const GeometryRef& TerrainCanvas::mask(std::uint8_t threshold) {
  for (const MaskAt& known : masks_) {
    if (known.threshold == threshold) return known.shared;
  }
  std::erase_if(masks_, [](const MaskAt& known) { return known.shared.use_count() == 1; });
  const auto made = std::make_shared<Geometry>(make_mask(frame, threshold));
  return masks_.emplace_back(threshold, made.get(), made).shared;
}

void TerrainCanvas::part_from_mask() {
  std::erase_if(masks_, [](const MaskAt& known) { return known.shared.use_count() > 1; });
}

const std::shared_ptr<TerrainCanvas>& free_canvas(std::shared_ptr<TerrainCanvas>& spare, const Frame& original) {
  if (spare.use_count() != 1 || &spare->original != &original) spare = std::make_shared<TerrainCanvas>(original);
  spare->part_from_mask();
  return spare;
}

}  // namespace graze::core
