#include "math/random.h"
#include "render/layers.h"

namespace graze::core::render {

void draw_burst(Stage& stage, const Burst& burst) {
  const BurstOptions& options = burst.options;
  const double age = steps_since(stage.world, burst.first_step, stage.view.lag);
  const Vec2 middle{options.x, options.y + (options.gravity * age * age / 2)};
  Random random = Random::seeded(mix(mix(0, burst.first_step), burst.index));
  for (int i = 0; i < options.count; ++i) {
    const double angle = options.angle + (options.spread * random.between(-0.5, 0.5));
    const double speed = options.speed * random.between(0.25, 1);
    const double progress = age / (options.life * random.between(0.5, 1));
    if (progress >= 1) continue;

    Transform place = stage.view.camera.after({.offset = middle + (cos_sin(angle) * (speed * age))});
    const Paint paint{shade(options.color, {}, std::min(1.0, 2 - (2 * progress))), options.blend};
    if (burst.image == nullptr || burst.image->sheet->frames.empty()) {
      const double half = options.size / 2;
      stage.list.rectangle({-half, -half, half, half}, place, paint);
      continue;
    }
    const std::vector<Frame>& frames = burst.image->sheet->frames;
    const Frame& frame = frames[static_cast<std::size_t>(progress * static_cast<double>(frames.size()))];
    place.offset = place.apply(Vec2{-frame.pivot.x * frame.full_width, -frame.pivot.y * frame.full_height});
    stage.list.frame(frame, place, paint);
  }
}

}  // namespace graze::core::render
