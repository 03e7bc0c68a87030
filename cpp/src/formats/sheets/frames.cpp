// Frames, and the slices on them.
#include <algorithm>

#include "assets/boxes.h"
#include "formats/paths.h"
#include "formats/sheets/atlas.h"

namespace graze::core {
namespace {

// "hero.aseprite.json" goes with "hero.aseprite.png" or "hero.png".
std::vector<std::string> guess_images(std::string_view sheet_path) {
  const std::string_view stem = without_extension(file_name(sheet_path));
  return {join({stem, ".png"}), join({stem, ".PNG"}), join({without_extension(stem), ".png"})};
}

void read_trim(const Node& node, Frame& frame) {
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
  const std::int32_t right = frame.trim_x + frame.width;
  const std::int32_t bottom = frame.trim_y + frame.height;
  // A scaled export rounds each number by itself, so the kept pixels may stick out by one.
  frame.full_width = std::max({1, right, full.integer("w", right, right - 1)});
  frame.full_height = std::max({1, bottom, full.integer("h", bottom, bottom - 1)});
  const Status size = check_picture_size(frame.full_width, frame.full_height);
  if (!size) node.reject("sourceSize", {"is too large: ", size.message()}, size.code());
}

Frame read_frame(const Node& node, const PictureRef& picture) {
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
  read_trim(node, frame);
  const Node pivot = node.object(node.has("pivot") ? "pivot" : "anchor");
  frame.pivot = {pivot.number("x", 0.5), pivot.number("y", 0.5)};
  return frame;
}

// `pivoted` says which frames have had a pivot from an earlier slice.
void apply_slice_key(Atlas& atlas, const Node& key, std::string_view name, std::size_t end, Bytes& pivoted) {
  const std::size_t first = key.unsigned_integer("frame", required);
  const Node bounds = key.required_object("bounds");
  const Box box{std::string(name), bounds.number("x", required), bounds.number("y", required),
                bounds.number("w", required, 0), bounds.number("h", required, 0)};
  if (box.width == 0 || box.height == 0 || first >= end) return;
  const Node pivot = key.object("pivot");
  const Vec2 point{box.x + pivot.number("x", required), box.y + pivot.number("y", required)};
  const double bytes = static_cast<double>(end - first) * (record_bytes + static_cast<double>(name.size()));
  if (!atlas.import.spend_memory(bytes, key)) return;
  for (std::size_t i = first; i < end; ++i) {
    Frame& frame = atlas.sheet.frames[i];
    if (frame.boxes.size() == max_boxes) {
      return key.reject(itself, {"takes frame ", i, " past the limit of ", max_boxes, " boxes"}, ErrorCode::limit);
    }
    frame.boxes.push_back(box);
    if (!pivot || pivoted[i] != 0) continue;
    frame.pivot = {point.x / frame.full_width, point.y / frame.full_height};
    pivoted[i] = 1;
  }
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
    Frame& frame = atlas.sheet.frames.emplace_back(read_frame(node, picture));
    frame.name = node.name().empty() ? node.text("filename") : node.name();
    atlas.durations.push_back(std::max(1.0, node.number("duration", ClipFrame().milliseconds, 0)));
    atlas.timed = atlas.timed || node.has("duration");
  }
}

void read_slices(Atlas& atlas, const Node& meta) {
  const std::size_t count = atlas.sheet.frames.size();
  Bytes pivoted(count);
  for (const Node& slice : meta.list("slices")) {
    const std::vector<Node> keys = slice.list("keys");
    const std::string_view name = slice.text("name");
    for (std::size_t i = 0; i < keys.size() && atlas.import.ok(); ++i) {
      const std::size_t start = keys[i].unsigned_integer("frame", required);
      const std::size_t end = i + 1 < keys.size() ? keys[i + 1].unsigned_integer("frame", required) : ~std::size_t{0};
      if (end < start) keys[i + 1].reject("frame", {"comes before that of the previous key"});
      apply_slice_key(atlas, keys[i], name, std::min(end, count), pivoted);
    }
  }
}

}  // namespace graze::core
