#include "assets/sheet_archive.h"

#include <algorithm>

#include "assets/boxes.h"
#include "base/fail.h"

namespace graze::core {
namespace {

// Pictures are numbered as they are first used, and each is stored where that happens.
void archive_picture(Archive& archive, PictureRef& picture, std::vector<PictureRef>& seen) {
  std::uint32_t index = 0;
  while (index < seen.size() && seen[index] != picture) ++index;
  archive.field(index);
  if (index >= seen.size()) {
    if (archive.reading()) picture = std::make_shared<Picture>();
    // A writer changes nothing, and a reader has just made it.
    auto& fields = const_cast<Picture&>(*picture);
    archive.fields(fields.width, fields.height, fields.checksum, fields.rgba);
    seen.push_back(picture);
  } else {
    picture = seen[index];
  }
}

void archive_frame(Archive& archive, Frame& frame, std::vector<PictureRef>& seen) {
  archive_picture(archive, frame.picture, seen);
  archive.fields(frame.name, frame.x, frame.y, frame.width, frame.height, frame.rotated, frame.trim_x, frame.trim_y,
                 frame.full_width, frame.full_height, frame.pivot);
  archive.list(frame.boxes);
}

bool spans(std::int32_t start, std::int32_t length, std::int32_t whole) {
  return start >= 0 && length >= 0 && std::int64_t{start} + length <= whole;
}

bool is_sound(const Frame& frame) {
  const Frame* stencil = frame.stencil.get();
  if (stencil != nullptr && !(is_sound(*stencil) && stencil->is_readable() && stencil->full_width == frame.full_width &&
                              stencil->full_height == frame.full_height))
    return false;
  const auto is_border = [](std::int32_t border) { return spans(0, border, max_picture_side); };
  if (frame.borders && !std::ranges::all_of(*frame.borders, is_border)) return false;
  const Picture& picture = *frame.picture;
  const auto size = static_cast<double>(picture.rgba.size());
  const bool is_whole = picture.is_surface() ? std::max(picture.width, picture.height) <= max_surface_side
                                             : size == 4.0 * picture.width * picture.height;
  return check_picture_size(picture.width, picture.height).ok() && is_whole &&
         check_picture_size(frame.full_width, frame.full_height).ok() &&
         spans(frame.x, frame.rotated ? frame.height : frame.width, picture.width) &&
         spans(frame.y, frame.rotated ? frame.width : frame.height, picture.height) &&
         spans(frame.trim_x, frame.width, frame.full_width) && spans(frame.trim_y, frame.height, frame.full_height) &&
         check_point(frame.pivot.x, frame.pivot.y).ok() && check_boxes(frame.boxes).ok();
}

}  // namespace

void archive_sheet(Archive& archive, Sheet& sheet) {
  std::vector<PictureRef> seen;
  archive.list(sheet.frames, [&](Frame& frame) {
    archive_frame(archive, frame, seen);
    bool has_stencil = frame.stencil != nullptr;
    bool has_borders = frame.borders.has_value();
    archive.fields(has_stencil, has_borders);
    if (has_stencil) {
      if (archive.reading()) frame.stencil = std::make_shared<Frame>();
      archive_frame(archive, const_cast<Frame&>(*frame.stencil), seen);
    }
    if (!has_borders) return;
    for (std::int32_t& border : frame.borders ? *frame.borders : frame.borders.emplace()) archive.field(border);
  });
  archive.field(sheet.font.line_height);
  archive.list(sheet.font.glyphs, [&](FontMetrics::Glyph& glyph) { archive.fields(glyph.offset, glyph.advance); });
  archive.list(sheet.font.kernings,
               [&](FontMetrics::Kerning& pair) { archive.fields(pair.first, pair.second, pair.amount); });
  const auto clip_frame = [&](ClipFrame& item) { archive.fields(item.frame, item.milliseconds); };
  archive.list(sheet.clips, [&](Clip& clip) {
    archive.fields(clip.name, clip.loops);
    archive.list(clip.cycle, clip_frame);
    archive.list(clip.once, clip_frame);
  });
}

bool is_sound(const Sheet& sheet) {
  const auto can_play = [&](const std::vector<ClipFrame>& frames) {
    const auto exists = [&](ClipFrame item) { return item.frame < sheet.frames.size() && item.milliseconds >= 1; };
    return !frames.empty() && std::ranges::all_of(frames, exists);
  };
  return !sheet.frames.empty() && sheet.frames.size() <= max_frames &&
         (sheet.font.glyphs.empty() || sheet.font.glyphs.size() == sheet.frames.size()) &&
         std::ranges::all_of(sheet.frames, [](const Frame& frame) { return is_sound(frame); }) &&
         std::ranges::all_of(sheet.clips,
                             [&](const Clip& clip) { return can_play(clip.cycle) && can_play(clip.once); });
}

}  // namespace graze::core
