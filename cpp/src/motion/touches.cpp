#include "motion/touches.h"

namespace graze::core {
namespace {

/// All tiles count as one solid.
bool is_same_side(const BodyTouch& a, const BodyTouch& b) {
  return a.sprite.slot == b.sprite.slot && dot(a.normal, b.normal) > 0.999;
}

bool is_same(const BodyTouch& a, const BodyTouch& b) {
  return a.column == b.column && a.row == b.row && a.layer == b.layer && a.level == b.level && is_same_side(a, b);
}

}  // namespace

bool still_there(const SpriteStore& sprites, const BodyTouch& touch) {
  return touch.sprite.slot == no_slot || sprites.find(touch.sprite) != nullptr;
}

BodyTouch touch_of(const MotionParts& parts, const SolidSource& source, Vec2 normal) {
  if (source.sprite != nullptr) return {.sprite = link_to(*source.sprite), .normal = canonical(normal)};
  return {{}, parts.tiles.levels[source.level].id, source.layer, source.column, source.row, canonical(normal)};
}

void add_touch(Body& body, const BodyTouch& touch) {
  std::vector<BodyTouch>& touches = body.touches;
  const bool leads = body.leading_touches < max_leading_touches &&
                     std::none_of(
                         touches.begin(), touches.begin() + body.leading_touches,
                         [&](const BodyTouch& known) { return is_same_side(known, touch); });
  if (!leads) return add_tied_touch(body, touch);
  std::erase_if(touches, [&](const BodyTouch& known) { return is_same(known, touch); });
  if (touches.size() == max_touches) touches.pop_back();
  touches.insert(touches.begin() + body.leading_touches++, touch);
}

void add_tied_touch(Body& body, const BodyTouch& touch) {
  const auto is_known = [&](const BodyTouch& known) { return is_same(known, touch); };
  if (body.touches.size() < max_touches && std::ranges::none_of(body.touches, is_known)) body.touches.push_back(touch);
}

void clear_touches(Body& body) {
  body.touches.clear();
  body.leading_touches = 0;
}

}  // namespace graze::core
