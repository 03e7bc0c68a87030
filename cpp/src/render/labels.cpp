#include "render/labels.h"

#include <bit>

#include "base/checksum.h"
#include "base/color.h"
#include "sprites/text_layout.h"

namespace graze::core::render {
namespace {

// Scales are rounded to this, so that the last bits of a turning label's do not repaint it.
constexpr double scale_unit = 1.0 / 1024;
constexpr double max_label_side = 4000;

std::uint64_t key_of(const Text& text, std::span<const ColorRun> runs) {
  const Lettering& lettering = text.lettering;
  std::uint64_t key = static_cast<unsigned>(lettering.align) << 1U | (lettering.bold ? 1U : 0U);
  key = mix(mix(key, std::bit_cast<std::uint64_t>(lettering.size)), std::bit_cast<std::uint64_t>(lettering.wrap));
  for (const ColorRun& run : runs) key = mix(mix(key, run.end), std::bit_cast<std::uint32_t>(run.color));
  return checksum(text.content, checksum(lettering.font, key));
}

// Room for accents, swashes and other ink outside the text's box.
double margin_of(const Text& text) { return text.lettering.size / 2; }

}  // namespace

Color Inking::of(Color color) const {
  color = shade(color, tint, 1);
  return flash.alpha == 0 ? color : mix_colors(color, {flash.rgb(), color.alpha}, flash.alpha / 255.0);
}

void Labels::make_runs(const Text& text, Color color, const Inking& inking) {
  const auto shown = static_cast<std::uint32_t>(bytes_of_first(text.content, inking.characters));
  runs_.clear();
  const auto reach = [&](std::uint32_t end, Color with) {
    const std::uint32_t begin = runs_.empty() ? 0 : runs_.back().end;
    if (begin < std::min(end, shown)) runs_.push_back({begin, std::min(end, shown), with});
  };
  for (const ColorRun& run : text.runs) {
    reach(run.begin, color.rgb());
    reach(run.end, {inking.of(run.color).rgb(), run.color.alpha});
  }
  reach(shown, color.rgb());
}

std::size_t Labels::find(const Text& text) {
  const std::uint64_t key = key_of(text, runs_);
  auto found =
      std::partition_point(labels_.begin(), labels_.end(), [key](const Label& label) { return label.key < key; });
  if (found == labels_.end() || found->key != key) {
    found = labels_.insert(found, {key, typesetter_.lay_out(text.content, text.lettering)});
  }
  return static_cast<std::size_t>(found - labels_.begin());
}

Labels::Label& Labels::sharpen(std::size_t layout, const Text& text, double scale) {
  std::size_t end = layout + 1;
  for (; end < labels_.size() && labels_[end].key == labels_[layout].key; ++end) {
    if (labels_[end].scale == scale) return labels_[end];
  }
  if (end > layout + 1 && ++repaints_ > max_repaints) return labels_[end - 1];

  Label& label = *labels_.insert(labels_.begin() + static_cast<std::ptrdiff_t>(end), Label{labels_[layout]});
  const auto texels = [scale](double length) { return static_cast<std::int32_t>(std::ceil(length * scale)); };
  const std::int32_t margin = texels(margin_of(text));
  label.scale = scale;
  label.box = {margin, margin, texels(label.size.x) + (2 * margin), texels(label.size.y) + (2 * margin)};
  label.texture = device_.create(label.box.width, label.box.height, true);
  typesetter_.lay_out(text.content, text.lettering);
  typesetter_.paint(label.texture, label.box, scale, text.content, runs_);
  return label;
}

void Labels::draw(DrawList& list, const Text& text, Vec2 origin, const Transform& place, Paint paint,
                  const Inking& inking) {
  make_runs(text, paint.color, inking);
  if (runs_.empty()) return;
  if (text.lettering.bitmap_font != nullptr) return draw_bitmap_text(list, text, runs_, origin, place, paint);

  const std::size_t layout = find(text);
  labels_[layout].used = true;
  const Vec2 size = labels_[layout].size;
  const Vec2 corner = place.apply(Vec2{-origin.x * size.x, -origin.y * size.y});
  const Vec2 margin{margin_of(text), margin_of(text)};
  const Vec2 outer = size + (margin * 2);
  if (!list.shows(outer, {place.x_axis, place.y_axis, corner - place.turn(margin)})) return;

  const double wanted = std::nearbyint(std::max(length(place.x_axis), length(place.y_axis)) / scale_unit) * scale_unit;
  const double room = std::min(max_label_side, device_.max_texture_side - 4.0) / std::max(outer.x, outer.y);
  Label& label = sharpen(layout, text, std::min(std::max(wanted, scale_unit), room));
  label.used = true;

  Transform texels{place.x_axis * (1 / label.scale), place.y_axis * (1 / label.scale), corner};
  if (length(texels.x_axis - Vec2{1, 0}) + length(texels.y_axis - Vec2{0, 1}) < 2 * scale_unit / label.scale) {
    texels = {.offset = {first_pixel(corner.x), first_pixel(corner.y)}};
  }
  texels.offset = texels.apply(Vec2{-1.0 * label.box.x, -1.0 * label.box.y});
  list.label(label.texture, {0, 0, label.box.width, label.box.height}, texels,
             {{0xffffff, paint.color.alpha}, paint.blend});
}

void Labels::drop_unused() {
  std::erase_if(labels_, [this](const Label& label) {
    if (!label.used && label.texture != 0) device_.destroy(label.texture);
    return !label.used;
  });
}

bool Labels::end_frame() {
  std::size_t unused = 0;
  std::int64_t texels = 0;
  for (const Label& label : labels_) {
    if (label.used) continue;
    ++unused;
    texels += std::int64_t{label.box.width} * label.box.height;
  }
  if (unused > max_kept || texels > max_kept_texels) drop_unused();
  for (Label& label : labels_) label.used = false;
  return std::exchange(repaints_, 0) <= max_repaints;
}

}  // namespace graze::core::render
