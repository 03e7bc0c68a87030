#include "formats/aseprite/sheet.h"

#include <algorithm>

#include "formats/aseprite/painter.h"
#include "formats/document.h"
#include "formats/sheets/packer.h"

namespace graze::core {
namespace {

using namespace aseprite;

/// By its own name, or with those of the groups round it: "body/arm".
bool is_called(const aseprite::File& file, const Layer& layer, std::string_view path) {
  if (!path.ends_with(layer.name)) return false;
  path.remove_suffix(layer.name.size());
  return path.empty() || (path.ends_with('/') && layer.parent >= 0 &&
                          is_called(file, file.layers[layer.parent], path.substr(0, path.size() - 1)));
}

/// The layers of that name, hidden or not, and all that is in them, unless that is hidden.
Result<Selection> select(const aseprite::File& file, std::string_view path) {
  Selection chosen;
  std::string names;
  for (const Layer& layer : file.layers) {
    chosen.push_back(is_called(file, layer, path) ||
                     (layer.parent >= 0 && chosen[layer.parent] && layer.is_visible && !layer.is_reference));
    if (names.size() < 400) names += join({names.empty() ? "" : ", ", quote(layer.name)});
  }
  if (std::ranges::find(chosen, true) != chosen.end()) return chosen;
  return fail(ErrorCode::unknown_name, {"it has no layer named ", quote(path), ", but ", names});
}

Status leave_out(const aseprite::File& file, std::string_view path, Selection& shown) {
  Result<Selection> chosen = select(file, path);
  GRAZE_TRY(chosen.status());
  for (std::size_t i = 0; i < shown.size(); ++i) shown[i] = shown[i] && !(*chosen)[i];
  return {};
}

Status paint_frames(const aseprite::File& file, const LoadOptions& options, Budget& budget,
                    std::vector<Frame>& frames) {
  Painter painter(file, budget);
  Selection shown = painter.visible_layers();
  for (const std::string& path : options.without) GRAZE_TRY(leave_out(file, path, shown));
  const bool has_mask = !options.mask.empty();
  if (has_mask) GRAZE_TRY(leave_out(file, options.mask, shown));
  const Selection mask = has_mask ? *select(file, options.mask) : Selection();
  for (const Moment& frame : file.frames) {
    GRAZE_TRY(painter.reserve(frame, shown));
    if (has_mask) GRAZE_TRY(painter.reserve(frame, mask));
  }
  GRAZE_TRY(painter.prepare(shown));

  FramePacker pictures;
  FramePacker stencils;
  const auto paint = [&](const Moment& moment, bool as_mask, Frame& frame) {
    Result<Canvas> canvas = painter.paint(moment, as_mask ? mask : shown, as_mask);
    GRAZE_TRY(canvas.status());
    frame = {.trim_x = canvas->x, .trim_y = canvas->y, .full_width = file.width, .full_height = file.height};
    return (as_mask ? stencils : pictures).add(frame, canvas->width, canvas->bytes(), budget);
  };
  frames.resize(file.frames.size());
  for (std::size_t i = 0; i < frames.size(); ++i) {
    GRAZE_TRY(paint(file.frames[i], false, frames[i]));
    if (!has_mask) continue;
    const auto stencil = std::make_shared<Frame>();
    frames[i].stencil = stencil;
    GRAZE_TRY(paint(file.frames[i], true, *stencil));
  }
  pictures.finish();
  stencils.finish();
  return {};
}

Status fill_sheet(ByteView bytes, const LoadOptions& options, Sheet& sheet) {
  Budget budget;
  Result<aseprite::File> file = parse(bytes, budget);
  GRAZE_TRY(file.status());
  const auto count = static_cast<std::int32_t>(file->frames.size());
  if (file->tags.empty() && count > 1) file->tags.push_back({"all", 0, count - 1});
  for (const FrameTag& tag : file->tags) {
    std::vector<ClipFrame> frames;
    for (std::int32_t i = tag.from; i <= tag.to; ++i)
      frames.push_back({static_cast<std::uint32_t>(i), file->frames[i].milliseconds});
    GRAZE_TRY(add_clip(sheet, tag, std::move(frames), budget));
  }
  GRAZE_TRY(paint_frames(*file, options, budget, sheet.frames));
  std::vector<FrameSource> sources(sheet.frames.size());
  for (std::int32_t i = 0; i < count; ++i) sources[i].number = i;
  return apply_slices(sheet.frames, sources, file->slices, options.slice, budget);
}

}  // namespace

Result<SheetRef> read_aseprite(std::string_view name, ByteView bytes, const LoadOptions& options) {
  Sheet sheet;
  GRAZE_TRY(within(name, fill_sheet(bytes, options, sheet)));
  sheet.name = name;
  return seal(std::move(sheet));
}

}  // namespace graze::core
