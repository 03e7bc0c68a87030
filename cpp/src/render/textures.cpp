// Hot path: a frame may look up hundreds of pictures in turn.
#include "render/textures.h"

#include <algorithm>
#include <functional>

namespace graze::core::render {
namespace {

Bounds bounds_of(const Region& region) {
  return Bounds::of(Rect{1.0 * region.x, 1.0 * region.y, 1.0 * region.width, 1.0 * region.height});
}

}  // namespace

std::span<const Placement> Textures::find(const PictureRef& picture, bool may_share) {
  const auto found = std::partition_point(placements_.begin(), placements_.end(), [&](const Placement& placement) {
    return std::less{}(placement.picture, picture.get());
  });
  const auto first = static_cast<std::size_t>(found - placements_.begin());
  if (found == placements_.end() || found->picture != picture.get()) add(first, picture, may_share);
  std::size_t last = first;
  while (last < placements_.size() && placements_[last].picture == picture.get()) ++last;
  return {placements_.data() + first, last - first};
}

void Textures::add(std::size_t index, const PictureRef& picture, bool may_share) {
  if (picture->is_surface()) {
    const Texture texture = device_.create_surface(picture->width, picture->height);
    placements_.insert(placements_.begin() + index,
                       {picture.get(), {0, 0, picture->width, picture->height}, texture, 0, 0, false, picture});
    return;
  }
  const std::int32_t side = device_.max_texture_side;
  const bool shares = may_share && device_.wants_atlas && std::max(picture->width, picture->height) <= max_shared_side;
  for (std::int32_t y = 0; y < picture->height; y += side) {
    for (std::int32_t x = 0; x < picture->width; x += side) {
      const Region part{x, y, std::min(side, picture->width - x), std::min(side, picture->height - y)};
      Placement& placement =
          *placements_.insert(placements_.begin() + index, {picture.get(), part, 0, -x, -y, shares, picture});
      if (shares) {
        put_on_page(placement);
      } else {
        placement.texture = device_.create(part.width, part.height, false);
      }
      upload(placement, bounds_of(part));
    }
  }
}

void Textures::put_on_page(Placement& placement) {
  const Region& part = placement.part;
  if (shelf_.width + part.width > page_side) shelf_ = {0, shelf_.y + shelf_.height, 0, 0};
  if (pages_.empty() || shelf_.y + part.height > page_side) {
    pages_.push_back(device_.create(page_side, page_side, false));
    shelf_ = {};
  }
  placement.texture = pages_.back();
  placement.shift_x = shelf_.width;
  placement.shift_y = shelf_.y;
  shelf_.width += part.width;
  shelf_.height = std::max(shelf_.height, part.height);
}

void Textures::upload(const Placement& placement, const Bounds& pixels) {
  const Bounds shared = pixels.intersection(bounds_of(placement.part));
  if (!shared.has_area()) return;
  const auto x = static_cast<std::int32_t>(shared.left);
  const auto y = static_cast<std::int32_t>(shared.top);
  const Region region{x + placement.shift_x, y + placement.shift_y, static_cast<std::int32_t>(shared.right) - x,
                      static_cast<std::int32_t>(shared.bottom) - y};
  const Picture& picture = *placement.picture;
  device_.write(placement.texture, region, &picture.rgba[static_cast<std::size_t>((y * picture.width) + x) * 4],
                picture.width);
}

void Textures::refresh(const PictureRef& picture, const Bounds& changed) {
  for (const Placement& placement : find(picture, false)) upload(placement, changed);
}

void Textures::sweep() {
  std::erase_if(placements_, [this](const Placement& placement) {
    if (!placement.owner.expired()) return false;
    if (placement.shares_page) {
      wasted_texels_ += std::int64_t{placement.part.width} * placement.part.height;
    } else {
      device_.destroy(placement.texture);
    }
    return true;
  });
  if (wasted_texels_ * 4 > std::int64_t{page_side} * page_side * std::ssize(pages_)) drop_pages();
}

/// Shelves cannot be refilled, so the pictures that are left are placed anew as they are drawn.
void Textures::drop_pages() {
  std::erase_if(placements_, [](const Placement& placement) { return placement.shares_page; });
  for (const Texture page : pages_) device_.destroy(page);
  pages_.clear();
  wasted_texels_ = 0;
}

}  // namespace graze::core::render
