#include "assets/sheet.h"

#include <algorithm>
#include <cmath>

#include "assets/boxes.h"
#include "base/checksum.h"

namespace graze::core {
namespace {

template <class Item>
std::optional<std::uint32_t> find_named(const std::vector<Item>& items, std::string_view name) {
  for (std::uint32_t i = 0; i < items.size(); ++i) {
    if (items[i].name == name) return i;
  }
  return std::nullopt;
}

std::uint64_t mix_frame(std::uint64_t sum, const Frame& frame) {
  sum = checksum(frame.name, mix(sum, frame.picture->checksum));
  for (const std::int32_t number :
       {frame.x, frame.y, frame.width, frame.height, frame.rotated ? 1 : 0, frame.trim_x, frame.trim_y,
        frame.full_width, frame.full_height, static_cast<std::int32_t>(frame.boxes.size())}) {
    sum = mix(sum, number);
  }
  if (frame.stencil) sum = mix_frame(sum, *frame.stencil);
  if (frame.borders) {
    for (const std::int32_t border : *frame.borders) sum = mix(sum, border);
  }
  return mix_boxes(mix_numbers(sum, {frame.pivot.x, frame.pivot.y}), frame.boxes);
}

std::uint64_t mix_clip_frames(std::uint64_t sum, const std::vector<ClipFrame>& frames) {
  for (const ClipFrame& item : frames) sum = mix_numbers(mix(sum, item.frame), {item.milliseconds});
  return mix(sum, frames.size());
}

}  // namespace

double ClipFrame::length() const {
  // No double is exactly 1000 / 60, and its last bit must not cost a step.
  const double exact = milliseconds * steps_per_second;
  const double whole = std::floor(exact + 0.5);
  return std::fabs(exact - whole) <= exact * 1e-14 ? whole : exact;
}

std::optional<std::uint32_t> Sheet::find_clip(std::string_view clip_name) const { return find_named(clips, clip_name); }

std::optional<std::uint32_t> Sheet::find_frame(std::string_view frame_name) const {
  return find_named(frames, frame_name);
}

Frame frame_of_picture(PictureRef picture) {
  Frame frame;
  frame.width = frame.full_width = picture->width;
  frame.height = frame.full_height = picture->height;
  frame.picture = std::move(picture);
  return frame;
}

Frame cut_frame(const Frame& source, std::int32_t x, std::int32_t y, std::int32_t width, std::int32_t height) {
  // The part of the source's kept pixels that lies in the rectangle.
  const std::int32_t left = std::clamp(x - source.trim_x, 0, source.width);
  const std::int32_t top = std::clamp(y - source.trim_y, 0, source.height);
  const std::int32_t right = std::clamp(x + width - source.trim_x, left, source.width);
  const std::int32_t bottom = std::clamp(y + height - source.trim_y, top, source.height);

  Frame frame;
  frame.picture = source.picture;
  frame.full_width = width;
  frame.full_height = height;
  if (source.stencil) frame.stencil = std::make_shared<Frame>(cut_frame(*source.stencil, x, y, width, height));
  if (left == right || top == bottom) return frame;
  frame.rotated = source.rotated;
  frame.x = source.x + (source.rotated ? source.height - bottom : left);
  frame.y = source.y + (source.rotated ? left : top);
  frame.width = right - left;
  frame.height = bottom - top;
  frame.trim_x = left + source.trim_x - x;
  frame.trim_y = top + source.trim_y - y;
  return frame;
}

std::int32_t count_cells(std::int32_t length, std::int32_t cell, std::int32_t margin, std::int32_t spacing) {
  return std::max(0, (length - margin + spacing) / (cell + spacing));
}

SheetRef seal(Sheet sheet) {
  std::uint64_t sum = sheet.frames.size();
  for (const Frame& frame : sheet.frames) sum = mix_frame(sum, frame);
  for (const Clip& clip : sheet.clips) {
    sum = checksum(clip.name, mix(sum, clip.loops ? 1 : 0));
    sum = mix_clip_frames(mix_clip_frames(sum, clip.cycle), clip.once);
  }
  const FontMetrics& font = sheet.font;
  for (const auto& [offset, advance] : font.glyphs)
    sum = mix_numbers(sum, {offset.x, offset.y, advance, font.line_height});
  for (const auto& [first, second, amount] : font.kernings) sum = mix_numbers(sum, {1.0 * first, 1.0 * second, amount});
  sheet.checksum = sum;
  return std::make_shared<Sheet>(std::move(sheet));
}

SheetRef sheet_of_picture(std::string name, PictureRef picture) {
  Sheet sheet;
  sheet.name = std::move(name);
  sheet.frames.push_back(frame_of_picture(std::move(picture)));
  return seal(std::move(sheet));
}

}  // namespace graze::core
