#include "motion/solid_index.h"

#include <tuple>

#include "collision/placed.h"
#include "motion/body.h"
#include "motion/fit.h"
#include "sprites/pose.h"

namespace graze::core {
namespace {

/// With legs of 64 pixels, and a look ahead after each, this takes a body through 262,144 pixels of crowded space.
constexpr int max_legs = 8192;
/// How far a solid body can stray from its expected way without being filed again.
constexpr double leeway = 1;
/// Of placing a sprite that is found, and as much again for each of its ancestors.
constexpr std::size_t pose_work = 60;

double squared_distance(const Bounds& box, Vec2 point) {
  const Vec2 apart = point - min_of(max_of(point, top_left(box)), bottom_right(box));
  return dot(apart, apart);
}

/// Settles a dead heat in the same way for a mirror image.
auto rank_of(const Bounds& box, const SpriteRecord& sprite) {
  const double middle = box.center().x;
  return std::tuple(box.top, box.bottom, std::fabs(middle), box.right - box.left, middle, sprite.id);
}

}  // namespace

Bounds SolidIndex::measure(Entry& entry) {
  const SpriteRecord& sprite = *entry.sprite;
  entry.moved = travels_.has_moved(sprite);
  if (entry.moved) least_moved_ = std::min(entry.kind, least_moved_.value_or(Movers::all));
  if (!entry.is_body()) {
    entry.now.box = world_bounds(collider_of(parts_.sprites, sprite));
    entry.start.box = entry.moved ? world_bounds(travels_.collider_at_start(sprite)) : entry.now.box;
  }
  Bounds passed = entry.now.box;
  passed.include(entry.start.box);
  if (entry.is_body() || !entry.moved || !passed.has_area() || !travels_.has_warped(sprite)) return passed;
  // The arc of a turn bulges by at most half of its chord.
  double chord = 0;
  for (const Vec2 corner : corners_of(entry.start.box)) chord = std::max(chord, length(travels_.at(sprite, corner)));
  return grown(passed, chord / 2);
}

void SolidIndex::clear(std::size_t count) {
  obstacles.work = {};
  least_moved_.reset();
  searched_ = {};
  entries_.clear();
  grid_.clear(count, 2 * gathering_margin);
}

SolidIndex::Entry& SolidIndex::add(SpriteRecord& sprite) {
  sprite.body->solid_key = static_cast<std::uint32_t>(entries_.size());
  Entry& entry = entries_.emplace_back();
  entry.sprite = &sprite;
  entry.fixed = is_fixed(parts_.sprites, sprite);
  if (sprite.response == Response::cross) {
    entry.kind = hangs_from_body(parts_.sprites, sprite) ? Movers::towed : Movers::unstoppable;
  }
  return entry;
}

void SolidIndex::build(std::span<SpriteRecord* const> solids) {
  clear(solids.size());
  for (SpriteRecord* sprite : solids) {
    Entry& entry = add(*sprite);
    if (entry.is_body()) {
      const Start start = start_of(parts_.sprites, travels_, *sprite, *sprite->body);
      entry.now = start.fit.hull.at(start.fit.position);
      entry.start = start.placed ? start.fit.hull.at(travels_.start_of(*sprite).offset) : entry.now;
      const SpriteRecord* ground = parts_.sprites.find(sprite->body->ground);
      const Vec2 carry = ground != nullptr && !ground->marked ? position_of(*ground) - ground->previous : Vec2{};
      entry.reach = grown(swept(measure(entry), {}, velocity_of(*sprite) + carry), leeway);
    } else {
      entry.reach = measure(entry);
    }
    entry.node = grid_.add(sprite->body->solid_key, entry.reach);
  }
}

void SolidIndex::build_at_rest(std::span<SpriteRecord* const> solids) {
  clear(solids.size());
  for (SpriteRecord* sprite : solids) {
    Entry& entry = add(*sprite);
    const Fit fit = entry.is_body() ? fit_of(parts_.sprites, *sprite) : Fit{};
    entry.now = entry.is_body() ? fit.hull.at(fit.position) : Hull{world_bounds(collider_of(parts_.sprites, *sprite))};
    grid_.add(sprite->body->solid_key, entry.now.box);
  }
}

void SolidIndex::refile(Entry& entry) {
  const Bounds passed = measure(entry);
  if (encloses(entry.reach, passed)) return;
  entry.reach = grown(passed, leeway);
  searched_ = {};
  grid_.remove(entry.node);
  entry.node = grid_.add(entry.sprite->body->solid_key, entry.reach);
}

void SolidIndex::update(const SpriteRecord& body, const Hull& placed) {
  if (body.solid != Solid::no) {
    Entry& entry = entries_[body.body->solid_key];
    entry.now = placed;
    refile(entry);
  }
  update_towed(body);
}

// Bodies among its descendants follow in turns of their own.
void SolidIndex::update_towed(const SpriteRecord& parent) {
  for (Slot slot = parent.first_child; slot != no_slot; slot = parts_.sprites[slot].next_sibling) {
    const SpriteRecord& child = parts_.sprites[slot];
    if (child.response != Response::cross) continue;
    if (child.solid != Solid::no) refile(entries_[child.body->solid_key]);
    update_towed(child);
  }
}

const Hull& SolidIndex::hull_of(const SpriteRecord& solid_body) const {
  return entries_[solid_body.body->solid_key].now;
}

void SolidIndex::look_from(const SpriteRecord& body, const Hull& own) {
  body_ = &body;
  body_is_fixed_ = is_fixed(parts_.sprites, body);
  hull = own;
  look_again(max_legs);
}

void SolidIndex::look_at(Past past) {
  if (std::exchange(past_, past) != past) forget_gathered();
}

bool SolidIndex::can_stop_body(const Entry& entry) {
  const SpriteRecord& solid = *entry.sprite;
  for (const SpriteRecord* above = &solid;; above = &parts_.sprites[above->parent]) {
    if (above == body_ || !obstacles.spend(pose_work)) return false;
    if (above->parent == no_slot) break;
  }
  return solid.geometry && entry.fixed == body_is_fixed_ && parts_.filters.accepts(body_->filter, solid.tag) &&
         parts_.filters.accepts(solid.filter, body_->tag);
}

void SolidIndex::search(const Bounds& area) {
  if (encloses(searched_, area)) return;
  searched_ = area;
  obstacles.spend(grid_.find(area, keys_));
}

template <class Wanted>
void SolidIndex::find(const Bounds& area, Wanted wanted) {
  found_.clear();
  if (entries_.empty()) return;
  search(area);
  for (const std::uint32_t key : keys_) {
    if (wanted(entries_[key]) && can_stop_body(entries_[key])) found_.push_back(key);
  }
  if (found_.size() > 1) sort_found(area.center());
}

void SolidIndex::sort_found(Vec2 point) {
  for (const std::uint32_t key : found_) entries_[key].distance = squared_distance(entries_[key].now.box, point);
  std::ranges::sort(found_, Order([this](std::uint32_t first, std::uint32_t second) {
                      const Entry& a = entries_[first];
                      const Entry& b = entries_[second];
                      return a.distance != b.distance ? a.distance < b.distance
                                                      : rank_of(a.now.box, *a.sprite) < rank_of(b.now.box, *b.sprite);
                    }));
}

void SolidIndex::find_moved(const Bounds& area, Movers movers, std::vector<SpriteRecord*>& out) {
  out.clear();
  if (!any_moved(movers)) return;
  search(grown(area, gathering_margin));
  find(area, [&](const Entry& entry) { return entry.moved && entry.kind <= movers && entry.reach.overlaps(area); });
  for (const std::uint32_t key : found_) out.push_back(entries_[key].sprite);
}

void SolidIndex::find_bodies(const Bounds& area, std::vector<SpriteRecord*>& out) {
  out.clear();
  search(grown(area, gathering_margin));
  find(area, [&](const Entry& entry) { return entry.is_body() && entry.now.box.overlaps(area); });
  for (const std::uint32_t key : found_) out.push_back(entries_[key].sprite);
}

bool SolidIndex::gather(const Bounds& area, Gathering gathering) {
  if (!body_is_fixed_ && parts_.tiles.gather(obstacles, area, gathering)) return true;
  const auto in_past = [this](const Entry& entry) {
    return past_ >= (entry.is_body() ? Past::all : Past::unstoppable);
  };
  find(area, [&](const Entry& entry) { return (in_past(entry) ? entry.start : entry.now).box.overlaps(area); });
  for (const std::uint32_t key : found_) {
    if (gathering == Gathering::any || obstacles.work.exhausted()) return true;
    const Entry& entry = entries_[key];
    SpriteRecord& solid = *entry.sprite;
    obstacles.source = {.sprite = &solid, .one_way = solid.solid == Solid::one_way, .is_body = entry.is_body()};
    // Two solid bodies must agree on where they touch, so each shows the other the hull that it moves with.
    if (entry.is_body()) {
      obstacles.add_hull(in_past(entry) ? entry.start : entry.now);
    } else {
      obstacles.add_shape(in_past(entry) ? travels_.collider_at_start(solid) : collider_of(parts_.sprites, solid),
                          area);
    }
  }
  return false;
}

}  // namespace graze::core
