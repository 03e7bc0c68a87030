// Cutting an image into equal cells: the frames of a sheet, or the glyphs of a font.
#include <algorithm>

#include "assets/boxes.h"
#include "assets/sheet.h"
#include "base/fail.h"
#include "base/utf8.h"

namespace graze::core {
namespace {

constexpr double max_milliseconds = 1e9;
// What one list of boxes may take once every frame has a copy. A box counts the same on every machine.
constexpr std::size_t max_repeated_bytes = std::size_t{128} << 20U;
constexpr std::size_t box_bytes = 64;

Status cut_grid(const Sheet& source, int width, int height, int margin, int spacing, Sheet& sheet) {
  if (source.frames.empty()) return fail(ErrorCode::invalid_argument, {"the image has no frame to cut up"});
  const Frame& whole = source.frames[0];
  if (!whole.is_readable()) return fail(ErrorCode::invalid_argument, {"a surface cannot be cut up"});
  GRAZE_TRY(check_number("margin", margin, 0, std::min(whole.full_width, whole.full_height) - 1));
  GRAZE_TRY(check_number("spacing", spacing, 0, max_picture_side));
  GRAZE_TRY(check_number("frame width", width, 1, whole.full_width - margin));
  GRAZE_TRY(check_number("frame height", height, 1, whole.full_height - margin));
  const std::int32_t columns = count_cells(whole.full_width, width, margin, spacing);
  const std::int32_t count = columns * count_cells(whole.full_height, height, margin, spacing);
  if (static_cast<std::size_t>(count) > max_frames) {
    return fail(ErrorCode::limit, {count, " frames are past the limit of ", max_frames});
  }
  sheet.name = source.name;
  for (std::int32_t i = 0; i < count; ++i) {
    sheet.frames.push_back(cut_frame(whole, margin + (i % columns * (width + spacing)),
                                     margin + (i / columns * (height + spacing)), width, height));
  }
  return {};
}

Status take_frames(const Sheet& source, const SheetOptions& options, Sheet& sheet) {
  const bool has_many = source.frames.size() > 1;
  const bool has_size = options.frame_width != 0 || options.frame_height != 0;
  const bool is_their_size = has_many && options.frame_width == source.frames[0].full_width &&
                             options.frame_height == source.frames[0].full_height;
  if ((!has_size || is_their_size) && options.margin == 0 && options.spacing == 0) {
    sheet = source;
    return {};
  }
  if (!has_many)
    return cut_grid(source, options.frame_width, options.frame_height, options.margin, options.spacing, sheet);
  return fail(ErrorCode::invalid_argument, {"the image has ", source.frames.size(),
                                            " frames already, so it cannot be "
                                            "cut up: leave frameWidth and frameHeight out, to add clips or boxes"});
}

Status add_clip(const ClipOptions& options, Sheet& sheet) {
  const std::size_t count = options.frames.size();
  const bool in_steps = !options.steps.empty();
  const std::vector<double>& lengths = in_steps ? options.steps : options.durations;
  const bool one_each = lengths.size() == count;
  if (sheet.find_clip(options.name)) return fail(ErrorCode::invalid_argument, {"the name is used twice"});
  if (count == 0) return fail(ErrorCode::invalid_argument, {"frames is empty"});
  if (!one_each && lengths.size() != 1) {
    return fail(ErrorCode::invalid_argument,
                {lengths.size(), in_steps ? " lengths in steps for " : " durations for ", count, " frames"});
  }
  Clip& clip = sheet.clips.emplace_back();
  clip.name = options.name;
  clip.loops = options.loop;
  for (std::size_t i = 0; i < count; ++i) {
    const double length = lengths[one_each ? i : 0];
    if (in_steps) GRAZE_TRY(check_number("steps", length, 0.1, 1e7));
    const double milliseconds = in_steps ? length * 1000 / steps_per_second : length;
    GRAZE_TRY(check_number("frame", options.frames[i], 0, static_cast<double>(sheet.frames.size() - 1)));
    GRAZE_TRY(check_number("duration", milliseconds, 1, max_milliseconds));
    const ClipFrame frame{static_cast<std::uint32_t>(options.frames[i]), milliseconds};
    clip.cycle.emplace_back() = clip.once.emplace_back() = frame;
  }
  return {};
}

/// They take the place of those with the same names.
Status merge_boxes(const std::vector<Box>& boxes, std::vector<Box>& all) {
  GRAZE_TRY(check_boxes(boxes));
  std::erase_if(all, [&](const Box& old) { return std::ranges::count(boxes, old.name, &Box::name) > 0; });
  all.insert(all.end(), boxes.begin(), boxes.end());
  return check_boxes(all);
}

Status add_boxes(const std::vector<std::vector<Box>>& lists, Sheet& sheet) {
  const std::size_t count = sheet.frames.size();
  const bool one_each = lists.size() == count;
  if (!one_each && lists.size() != 1) {
    return fail(ErrorCode::invalid_argument,
                {"boxes has ", lists.size(), " lists for ", count, " frames: give one for all, or one each"});
  }
  if (!one_each) {
    std::size_t bytes = 0;
    for (const Box& box : lists[0]) bytes += box_bytes + box.name.size();
    if (bytes > max_repeated_bytes / count) {
      return fail(ErrorCode::limit, {"boxes, repeated for ", count, " frames, are past the limit of 128 MiB"});
    }
  }
  for (std::size_t i = 0; i < count; ++i)
    GRAZE_TRY(within(join({"frame ", i}), merge_boxes(lists[one_each ? i : 0], sheet.frames[i].boxes)));
  return {};
}

// Narrows a glyph to its pixels and one column of space. A blank one is half as wide as its cell.
void fit_glyph(Frame& glyph) {
  std::int32_t left = glyph.width;
  std::int32_t right = 0;
  for (std::int32_t column = 0; column < glyph.width; ++column) {
    for (std::int32_t row = 0; row < glyph.height; ++row) {
      if (glyph.pixel(column, row)[3] == 0) continue;
      left = std::min(left, column);
      right = column + 1;
    }
  }
  if (right == 0) {
    glyph = cut_frame(glyph, 0, 0, (glyph.full_width + 1) / 2, glyph.full_height);
  } else {
    glyph = cut_frame(glyph, glyph.trim_x + left, 0, right - left, glyph.full_height);
    ++glyph.full_width;
  }
}

}  // namespace

Result<SheetRef> make_grid_sheet(const Sheet& source, const SheetOptions& options) {
  Sheet sheet;
  GRAZE_TRY(take_frames(source, options, sheet));
  for (const ClipOptions& clip : options.clips) {
    GRAZE_TRY(within(join({"clip \"", clip.name, "\""}), add_clip(clip, sheet)));
  }
  if (!options.boxes.empty()) GRAZE_TRY(add_boxes(options.boxes, sheet));
  for (const auto& [frame, boxes] : options.boxes_by_frame) {
    GRAZE_TRY(check_integer("a frame of boxes", frame, 0, static_cast<double>(sheet.frames.size()) - 1));
    GRAZE_TRY(within(join({"frame ", frame}), merge_boxes(boxes, sheet.frames[static_cast<std::size_t>(frame)].boxes)));
  }
  return seal(std::move(sheet));
}

Result<SheetRef> make_font(const Sheet& source, const FontOptions& options) {
  Sheet sheet;
  GRAZE_TRY(cut_grid(source, options.frame_width, options.frame_height, 0, 0, sheet));
  std::string characters = options.characters;
  if (characters.empty()) {
    for (char c = ' '; c <= '~' && characters.size() < sheet.frames.size(); ++c) characters += c;
  }
  std::size_t count = 0;
  for (std::string_view rest = characters; !rest.empty(); ++count) {
    if (count == sheet.frames.size()) {
      return fail(ErrorCode::invalid_argument, {"there are more characters than the image's ", count, " cells"});
    }
    if (!options.monospace) fit_glyph(sheet.frames[count]);
    sheet.frames[count].name += take_character(rest).bytes;
  }
  while (sheet.frames.size() > count) sheet.frames.pop_back();
  return seal(std::move(sheet));
}

}  // namespace graze::core
