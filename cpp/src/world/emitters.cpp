#include "world/emitters.h"

#include <tuple>

#include "sprites/pace.h"
#include "sprites/pose.h"
#include "sprites/state_archive.h"
#include "world/world.h"

namespace graze::core {
namespace {

Status check_emitter(const Emitter& emitter) {
  GRAZE_TRY(check_burst(emitter.particles));
  GRAZE_TRY(check_number("rate", emitter.rate, 0));
  if (emitter.rate * emitter.particles.life <= max_burst_count) return {};
  return fail(ErrorCode::limit, {"an emitter's rate times its life may be at most ", max_burst_count});
}

/// Whether particles that are under way would look the same with either.
bool looks_alike(const BurstOptions& a, const BurstOptions& b) {
  const auto look_of = [](const BurstOptions& of) {
    return std::tie(of.color, of.size, of.speed, of.spread, of.gravity, of.life, of.blend, of.end_color, of.end_size);
  };
  return look_of(a) == look_of(b);
}

/// Ends the oldest that no sprite has.
Status make_room(World& world) {
  std::vector<Emission>& emissions = world.state.emissions;
  if (emissions.size() < max_emissions) return {};
  const auto left = std::ranges::find(emissions, nullptr,
                                      [&](const Emission& each) { return world.state.sprites.find(each.sprite); });
  if (left == emissions.end()) return fail(ErrorCode::limit, {"a game may have at most ", max_emissions, " emitters"});
  emissions.erase(left);
  world.emissions_by_slot.reset();
  return {};
}

void emit(const SpriteStore& sprites, const SpriteRecord& sprite, Emission& emission) {
  const BurstOptions& options = emission.emitter.particles;
  emission.z = sprite.z + options.z;
  emission.fixed = is_fixed(sprites, sprite);
  const std::uint32_t count = take_whole(emission.owed, emission.emitter.rate * emission.pace);
  if (count == 0) return;
  const Transform own = world_transform(sprites, sprite);
  const Vec2 way = own.turn(direction(options.angle));
  const Puff puff{own.apply(Vec2{options.x, options.y}), travel_of(sprites, sprite), angle_of(way.x, way.y),
                  emission.clock, count};
  // Absurd scales in a chain of parents can overflow.
  if (length(puff.place) + length(puff.travel) + length(way) <= max_number) emission.puffs.push_back(puff);
}

void drop_ended(Emission& emission) {
  auto living = emission.puffs.begin();
  for (; living != emission.puffs.end() && emission.clock - living->born >= emission.emitter.particles.life; ++living) {
    emission.seed += living->count;
  }
  emission.puffs.erase(emission.puffs.begin(), living);
}

}  // namespace

Emission* emission_of(World& world, const SpriteRecord& sprite) {
  std::vector<Emission>& emissions = world.state.emissions;
  Emission* found = nullptr;
  world.emissions_by_slot.catch_up(emissions.size(), [&](std::uint32_t at) { return emissions[at].sprite.slot; });
  world.emissions_by_slot.visit(sprite.slot, [&](std::uint32_t at) {
    if (emissions[at].sprite != link_to(sprite)) return true;
    found = &emissions[at];
    return false;
  });
  return found;
}

Status set_emitter(World& world, const SpriteRecord& sprite, const Emitter* emitter, ImageRecord* image) {
  if (emitter != nullptr) GRAZE_TRY(within("emitter", check_emitter(*emitter)));
  Emission* emission = emission_of(world, sprite);
  const bool goes_on = emission != nullptr && emitter != nullptr && emission->image == image &&
                       looks_alike(emission->emitter.particles, emitter->particles);
  if (!goes_on) {
    const double owed = emission != nullptr ? emission->owed : 0;
    if (emission != nullptr) emission->sprite = {};
    if (emitter == nullptr) return {};
    GRAZE_TRY(make_room(world));
    const auto seed = static_cast<std::uint32_t>(mix(sprite.id, world.state.step));
    emission = &world.state.emissions.emplace_back(
        Emission{.sprite = link_to(sprite), .image = image, .seed = seed, .owed = owed});
  }
  emission->emitter = *emitter;
  emission->emitter.particles.image = {};
  return {};
}

void run_emitters(World& world) {
  const SpriteStore& sprites = world.state.sprites;
  for (Emission& emission : world.state.emissions) {
    const SpriteRecord* sprite = sprites.find(emission.sprite);
    emission.pace = pace_of(world.sprite_parts, sprite);
    emission.clock += emission.pace;
    drop_ended(emission);
    if (sprite != nullptr) emit(sprites, *sprite, emission);
  }
  const auto is_over = [&](const Emission& emission) {
    return emission.puffs.empty() && sprites.find(emission.sprite) == nullptr;
  };
  if (std::erase_if(world.state.emissions, is_over) > 0) world.emissions_by_slot.reset();
}

void archive(StateArchive& archive, Emission& emission) {
  archive.sprite(emission.sprite);
  core::archive(archive, emission.emitter.particles, emission.seed);
  archive_ending(archive, emission.emitter.particles);
  archive.image(emission.image);
  archive.fields(emission.emitter.rate, emission.clock, emission.z, emission.fixed);
  archive.number(emission.owed, 0, 1, "an emitter");
  archive.number(emission.pace, 0, max_pace, "an emitter");
  archive.require(check_emitter(emission.emitter).ok(), "an emitter");
  archive.list(emission.puffs, [&](Puff& puff) {
    archive.fields(puff.place, puff.travel, puff.angle, puff.born, puff.count);
    archive.require(puff.born <= emission.clock, "an emitter");
  });
}

}  // namespace graze::core
