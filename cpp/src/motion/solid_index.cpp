#include "motion/solid_index.h"

#include "collision/placed.h"
#include "motion/body_hull.h"
#include "sprites/pose.h"

namespace graze::core {
namespace {

/// With legs of 64 pixels, and a look ahead after each, this takes a body through 262,144 pixels of crowded space.
constexpr int max_legs = 8192;
/// With no more bodies or solids than this, looking at each is quicker than building a tree.
constexpr std::size_t few = 16;
/// Beside its speed, how far a solid body is expected to be carried or pushed.
constexpr double leeway = 4;
/// Of placing a sprite that is found, and as much again for each of its ancestors.
constexpr std::size_t pose_work = 60;

}  // namespace

Bounds SolidIndex::bounds_of(const SpriteRecord& sprite) const {
  const Vec2 back = -travel_of(parts_.sprites, sprite);
  const Bounds now = sprite.response == Response::cross ? world_bounds(collider_of(parts_.sprites, sprite))
                                                        : placed_hull_of(parts_.sprites, sprite).box;
  return swept(now, {}, back);
}

void SolidIndex::let_stray(SpriteRecord& sprite) {
  reaches_[sprite.body->solid_key] = {};
  strays_.push_back(&sprite);
}

void SolidIndex::build(std::span<SpriteRecord* const> solids, std::size_t body_count) {
  solids_ = solids;
  const SpriteStore& sprites = parts_.sprites;
  obstacles.work = {};
  reaches_.clear();
  keys_.clear();
  strays_.clear();
  space_.clear();
  uses_space_ = solids.size() > few && body_count > few;

  for (SpriteRecord* sprite : solids) {
    const auto key = static_cast<std::uint32_t>(keys_.size());
    keys_.push_back(key);
    sprite->body->solid_key = key;
    const double margin =
        sprite->response == Response::cross ? 0 : std::fabs(sprite->vx) + std::fabs(sprite->vy) + leeway;
    const Bounds& reach = reaches_.emplace_back(grown(bounds_of(*sprite), margin));
    Slot above = sprite->parent;
    while (above != no_slot && sprites[above].response == Response::cross) above = sprites[above].parent;
    if (above != no_slot) let_stray(*sprite);
    if (!uses_space_ || !reach.has_area()) continue;
    const Rect size = reach.rect();
    space_.add(key, {&*disc_, {{size.width, 0}, {0, size.height}, reach.center()}}, 0);
  }
}

void SolidIndex::update(SpriteRecord& sprite) {
  const Bounds& reach = reaches_[sprite.body->solid_key];
  if (reach.has_area() && !encloses(reach, bounds_of(sprite))) let_stray(sprite);
}

void SolidIndex::look_from(const SpriteRecord& body) {
  body_ = &body;
  body_is_fixed_ = is_fixed(parts_.sprites, body);
  hull = hull_of(parts_.sprites, body);
  look_again(max_legs);
}

bool SolidIndex::can_stop_body(const SpriteRecord& solid) {
  for (Slot slot = solid.slot; slot != no_slot; slot = parts_.sprites[slot].parent) {
    if (slot == body_->slot || !obstacles.spend(pose_work)) return false;
  }
  return solid.geometry && is_fixed(parts_.sprites, solid) == body_is_fixed_ &&
         parts_.filters.accepts(body_->filter, solid.tag) && parts_.filters.accepts(solid.filter, body_->tag);
}

/// Oldest first, which settles dead heats.
void SolidIndex::add_by_age(SpriteRecord& solid, std::vector<SpriteRecord*>& out) {
  auto place = out.insert(out.end(), &solid);
  for (; place != out.begin() && place[-1]->id > solid.id && obstacles.spend(1); --place) *place = place[-1];
  *place = &solid;
}

void SolidIndex::find(const Bounds& area, std::vector<SpriteRecord*>& out) {
  out.clear();
  if (uses_space_) {
    keys_.clear();
    space_.near(area, keys_);
  }
  obstacles.spend(keys_.size());
  for (const std::uint32_t key : keys_) {
    SpriteRecord& solid = *solids_[key];
    if (reaches_[key].overlaps(area) && can_stop_body(solid)) add_by_age(solid, out);
  }
  for (SpriteRecord* solid : strays_) {
    if (can_stop_body(*solid) && bounds_of(*solid).overlaps(area)) add_by_age(*solid, out);
  }
}

bool SolidIndex::gather(const Bounds& area, Gathering gathering) {
  if (!body_is_fixed_ && parts_.tiles.gather(obstacles, area, gathering)) return true;
  find(area, found_);
  for (SpriteRecord* solid : found_) {
    if (gathering == Gathering::any || obstacles.work.exhausted()) return true;
    obstacles.source = {.sprite = solid, .one_way = solid->solid == Solid::one_way};
    // Two solid bodies must agree on where they touch, so each shows the other the hull that it moves with.
    if (solid->response == Response::cross) {
      obstacles.add_shape(collider_of(parts_.sprites, *solid), area);
    } else {
      obstacles.add_hull(placed_hull_of(parts_.sprites, *solid));
    }
  }
  return false;
}

}  // namespace graze::core
