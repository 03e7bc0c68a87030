#include "math/random.h"
#include "render/stage.h"

namespace graze::core::render {
namespace {

/// What the particles of a burst or an emitter share.
struct Source {
  const BurstOptions& options;
  const ImageRecord* image;
  const Projection& projection;
};

void draw_particle(DrawList& list, const Source& source, Random& random, Vec2 start, double heading, double age) {
  const BurstOptions& options = source.options;
  const double angle = heading + (options.spread * random.between(-0.5, 0.5));
  const double speed = options.speed * random.between(0.25, 1);
  const double progress = age / (options.life * random.between(0.5, 1));
  if (progress >= 1 || progress < 0) return;

  const Vec2 middle{start.x, start.y + (options.gravity * age * age / 2)};
  Transform place = source.projection.after({.offset = middle + (cos_sin(angle) * (speed * age))});
  const Color color = options.end_color ? mix_colors(options.color, *options.end_color, progress) : options.color;
  const Paint paint{shade(color, {}, std::min(1.0, 2 - (2 * progress))), options.blend};
  const double size = options.size + ((options.end_size.value_or(options.size) - options.size) * progress);
  if (source.image == nullptr || source.image->sheet->frames.empty()) {
    return list.rectangle({-size / 2, -size / 2, size / 2, size / 2}, place, paint);
  }
  if (options.end_size && options.size > 0) place = place.after(Transform::of({}, 0, Vec2{size, size} / options.size));
  const Frame& frame = source.image->frame(
      static_cast<std::uint32_t>(progress * static_cast<double>(source.image->sheet->frames.size())));
  place.offset = place.apply(Vec2{-frame.pivot.x * frame.full_width, -frame.pivot.y * frame.full_height});
  list.frame(frame, place, paint);
}

}  // namespace

void draw_burst(Stage& stage, const Burst& burst) {
  const BurstOptions& options = burst.options;
  const double age = std::max(0.0, age_of(stage.world, burst) - (stage.view.lag * stage.world.state.tempo.scale));
  const Source source{options, burst.image, stage.view.camera};
  Random random = Random::seeded(mix(mix(0, burst.first_step), burst.index));
  for (int i = 0; i < options.count; ++i)
    draw_particle(stage.list, source, random, {options.x, options.y}, options.angle, age);
}

void draw_emission(Stage& stage, const Emission& emission, std::int64_t& left) {
  const Source source{emission.emitter.particles, emission.image, stage.view.projection(emission.fixed)};
  const double now = emission.clock - (stage.view.lag * emission.pace);
  std::uint32_t seed = emission.seed;
  for (const Puff& puff : emission.puffs) {
    for (std::uint32_t i = 0; i < puff.count && left > 0; ++i, --left) {
      // Each began somewhere within its step, so a trail has no clumps.
      Random random = Random::seeded(seed++);
      const double early = (puff.count - i - random.unit()) / puff.count;
      draw_particle(stage.list, source, random, puff.place - (puff.travel * early), puff.angle,
                    now - puff.born + early);
    }
  }
}

}  // namespace graze::core::render
