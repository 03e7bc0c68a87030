#include "formats/sheets/slices.h"

#include <algorithm>

#include "assets/boxes.h"
#include "formats/document.h"
#include "math/vector.h"

namespace graze::core {
namespace {

bool is_shown(const SliceKey& key) { return key.bounds.width > 0 && key.bounds.height > 0; }

const SliceKey* key_at(const Slice& slice, std::uint32_t frame) {
  const auto after = std::ranges::partition_point(slice.keys, [=](const SliceKey& key) { return key.frame <= frame; });
  return after != slice.keys.begin() && is_shown(after[-1]) ? &after[-1] : nullptr;
}

/// Where the slice is hidden, the frame is left blank.
Status cut_down(Frame& frame, FrameSource& source, const SliceKey* key, const SliceKey& first_shown) {
  const Rect& bounds = (key != nullptr ? *key : first_shown).bounds;
  GRAZE_TRY(check_picture_size(bounds.width, bounds.height));
  const auto whole = [](double number) { return static_cast<std::int32_t>(std::clamp(number, -1e6, 1e6)); };
  Frame part = cut_frame(frame, key != nullptr ? whole(bounds.x - source.corner.x) : frame.full_width,
                         whole(bounds.y - source.corner.y), whole(bounds.width), whole(bounds.height));
  part.name = std::move(frame.name);
  frame = std::move(part);
  source.corner = {bounds.x, bounds.y};
  return {};
}

/// Of several slices, the first to have a pivot counts, and the first to have a centre.
void apply_key(Frame& frame, const std::string& name, const SliceKey& key, Vec2 corner, bool& has_pivot) {
  const Vec2 at = Vec2{key.bounds.x, key.bounds.y} - corner;
  const Vec2 size{1.0 * frame.full_width, 1.0 * frame.full_height};
  frame.boxes.push_back({name, at.x, at.y, key.bounds.width, key.bounds.height});
  if (key.pivot && !std::exchange(has_pivot, true))
    frame.pivot = {(at.x + key.pivot->x) / size.x, (at.y + key.pivot->y) / size.y};
  if (!key.center || frame.borders) return;
  const Bounds middle =
      Bounds::of(Rect{at.x + key.center->x, at.y + key.center->y, key.center->width, key.center->height})
          .intersection({0, 0, size.x, size.y});
  const auto whole = [](double number) { return static_cast<std::int32_t>(number); };
  if (middle.has_area())
    frame.borders = {whole(middle.left), whole(middle.top), whole(size.x - middle.right),
                     whole(size.y - middle.bottom)};
}

}  // namespace

Status apply_slices(std::span<Frame> frames, std::span<const FrameSource> sources, std::span<const Slice> slices,
                    std::string_view only, Budget& budget) {
  std::vector<const Slice*> order;
  for (const Slice& slice : slices) order.push_back(&slice);
  const SliceKey* first_shown = nullptr;
  if (!only.empty()) {
    const auto chosen = std::ranges::find_if(
        order, [=](const Slice* slice) { return slice->name == only && std::ranges::any_of(slice->keys, is_shown); });
    if (chosen == order.end()) return fail(ErrorCode::unknown_name, {"has no slice named ", quote(only)});
    std::rotate(order.begin(), chosen, chosen + 1);
    first_shown = &*std::ranges::find_if(order[0]->keys, is_shown);
  }
  // Looking at a slice costs time, even where it is hidden.
  GRAZE_TRY(budget.memory.take(4.0 * static_cast<double>(slices.size()) * static_cast<double>(frames.size())));
  for (std::size_t i = 0; i < frames.size(); ++i) {
    Frame& frame = frames[i];
    FrameSource source = sources[i];
    if (first_shown != nullptr)
      GRAZE_TRY(within("has a slice that cannot be a frame",
                       cut_down(frame, source, key_at(*order[0], source.number), *first_shown)));
    const Bounds whole =
        Bounds::of(Rect{source.corner.x, source.corner.y, 1.0 * frame.full_width, 1.0 * frame.full_height});
    bool has_pivot = false;
    for (const Slice* slice : order) {
      const SliceKey* key = key_at(*slice, source.number);
      if (key == nullptr || (first_shown != nullptr && !whole.overlaps(Bounds::of(key->bounds)))) continue;
      if (frame.boxes.size() == max_boxes)
        return fail(ErrorCode::limit, {"takes frame ", i, " past the limit of ", max_boxes, " boxes"});
      GRAZE_TRY(budget.memory.take(record_bytes + static_cast<double>(slice->name.size())));
      apply_key(frame, slice->name, *key, source.corner, has_pivot);
    }
  }
  return {};
}

}  // namespace graze::core
