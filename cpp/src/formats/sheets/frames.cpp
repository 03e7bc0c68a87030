// Where frames are in their images.
#include <algorithm>

#include "formats/paths.h"
#include "formats/sheets/atlas.h"

namespace graze::core {
namespace {

// "hero.aseprite.json" goes with "hero.aseprite.png" or "hero.png".
std::vector<std::string> guess_images(std::string_view sheet_path) {
  const std::string_view stem = without_extension(file_name(sheet_path));
  return {join({stem, ".png"}), join({stem, ".PNG"}), join({without_extension(stem), ".png"})};
}

void read_trim(const Node& node, Frame& frame, FrameSource& source) {
  const Node kept = node.object("spriteSourceSize");
  frame.trim_x = kept.integer("x", 0, 0, max_picture_side);
  frame.trim_y = kept.integer("y", 0, 0, max_picture_side);
  // Aseprite's inner padding is counted in "frame", but is no part of the sprite.
  const std::int32_t padding = frame.width - kept.integer("w", frame.width, 0);
  if (padding > 0 && padding % 2 == 0 && padding == frame.height - kept.integer("h", frame.height, 0)) {
    frame.x += padding / 2;
    frame.y += padding / 2;
    frame.width -= padding;
    frame.height -= padding;
  }

  const Node full = node.object("sourceSize");
  // With Sprite Grid, Aseprite gives the size of a cell, but a place in the whole sprite.
  const auto cell_start = [&](const char* size, std::int32_t& trim, std::int32_t kept_size) {
    const std::int32_t cell = full.integer(size, 0);
    const bool is_beyond = cell > 0 && trim >= cell && trim + kept_size > cell + 1 && node.has("duration");
    const std::int32_t start = is_beyond ? trim - (trim % cell) : 0;
    trim -= start;
    return 1.0 * start;
  };
  source.corner = {cell_start("w", frame.trim_x, frame.width), cell_start("h", frame.trim_y, frame.height)};
  const std::int32_t right = frame.trim_x + frame.width;
  const std::int32_t bottom = frame.trim_y + frame.height;
  // A scaled export rounds each number by itself, so the kept pixels may stick out by one.
  frame.full_width = std::max({1, right, full.integer("w", right, right - 1)});
  frame.full_height = std::max({1, bottom, full.integer("h", bottom, bottom - 1)});
  const Status size = check_picture_size(frame.full_width, frame.full_height);
  if (!size) node.reject("sourceSize", {"is too large: ", size.message()}, size.code());
}

Frame read_frame(const Node& node, const PictureRef& picture, FrameSource& source) {
  Frame frame;
  frame.picture = picture;
  const Node place = node.required_object("frame");
  frame.x = place.integer("x", required, 0);
  frame.y = place.integer("y", required, 0);
  frame.width = place.integer("w", required, 0);
  frame.height = place.integer("h", required, 0);
  frame.rotated = node.flag("rotated", false);
  const std::int32_t right = frame.x + (frame.rotated ? frame.height : frame.width);
  const std::int32_t bottom = frame.y + (frame.rotated ? frame.width : frame.height);
  if (right > picture->width || bottom > picture->height) {
    place.reject(itself, {"reaches (", right, ", ", bottom, "), outside its image of ", picture->width, " by ",
                          picture->height});
  }
  read_trim(node, frame, source);
  const Node pivot = node.object(node.has("pivot") ? "pivot" : "anchor");
  frame.pivot = {pivot.number("x", 0.5), pivot.number("y", 0.5)};
  return frame;
}

}  // namespace

void read_frames(Atlas& atlas, const Node& page, const Node& image) {
  if (!atlas.import.spend(atlas.pages, 1, page)) return;
  const Node frames = page.child("frames");
  if (!frames.next({})) return page.reject("frames", {frames ? "holds no frame" : "is missing"});
  // Of several images, only the first can be told from the sheet's own name.
  const bool first = atlas.sheet.frames.empty() && !atlas.import.waiting();
  const PictureRef picture =
      atlas.import.picture(image, "image", {}, first ? guess_images(page.file()) : std::vector<std::string>());
  if (!picture) return;
  for (Node node; atlas.import.ok() && (node = frames.next(node)) && node.expect(itself, Scalar::Kind::object);) {
    if (atlas.sheet.frames.size() == max_frames) {
      return frames.reject(itself, {"goes past the limit of ", max_frames, " frames"}, ErrorCode::limit);
    }
    FrameSource& source = atlas.sources.emplace_back(static_cast<std::uint32_t>(atlas.sources.size()));
    Frame& frame = atlas.sheet.frames.emplace_back(read_frame(node, picture, source));
    atlas.nodes.push_back(node);
    frame.name = node.name().empty() ? node.text("filename") : node.name();
    atlas.durations.push_back(std::max(1.0, node.number("duration", ClipFrame().milliseconds, 0)));
    atlas.timed = atlas.timed || node.has("duration");
  }
}

}  // namespace graze::core
