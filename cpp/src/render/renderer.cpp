#include "render/renderer.h"

#include <limits>

namespace graze::core::render {
namespace {

// From the back, among things of the same z. Sprites come between layers and bursts.
enum class Extra : std::uint8_t { layer, burst, mark };

constexpr double frontmost = std::numeric_limits<double>::infinity();
constexpr std::uint64_t last_tie = ~std::uint64_t{0};

Rank rank_of(double z, Extra kind, std::size_t index, std::size_t layer = 0) {
  return {z, (std::uint64_t{static_cast<std::uint8_t>(kind)} << 62U) | (std::uint64_t{index} << 32U) | layer};
}

}  // namespace

void Renderer::rank_extras(const State& state, std::span<const Mark> marks) {
  extras_.clear();
  for (std::size_t i = 0; i < state.levels.size(); ++i) {
    const std::vector<LayerState>& layers = state.levels[i].layers;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
      if (layers[layer].visible) extras_.push_back(rank_of(layers[layer].z, Extra::layer, i, layer));
    }
  }
  for (std::size_t i = 0; i < state.bursts.size(); ++i)
    extras_.push_back(rank_of(state.bursts[i].options.z, Extra::burst, i));
  for (std::size_t i = 0; i < marks.size(); ++i)
    extras_.push_back(rank_of(marks[i].style.z.value_or(frontmost), Extra::mark, i));
  sort_ranks(extras_, scratch_);
}

bool Renderer::draw(const World& world, std::span<const Mark> marks, const Shot& shot) {
  const State& state = world.state;
  Stage stage{world, {world, shot.viewport, shot.blend, shot.shakes}, list_, labels_};
  SpritePainter painter(stage);
  std::span<const Rank> sprites = order_.update(world, scratch_);
  rank_extras(state, marks);

  list_.begin(shot.viewport, state.background);
  for (const Rank& extra : extras_) {
    const auto kind = static_cast<Extra>(extra.tie >> 62U);
    const auto index = static_cast<std::size_t>((extra.tie >> 32U) & 0x3fffffffU);
    sprites = painter.draw(sprites, {extra.z, kind == Extra::layer ? 0 : last_tie});
    if (kind == Extra::layer) {
      layers_.draw(stage, state.levels[index], static_cast<std::uint32_t>(extra.tie));
    } else if (kind == Extra::burst) {
      draw_burst(stage, state.bursts[index]);
    } else {
      draw_mark(stage, marks[index]);
    }
  }
  painter.draw(sprites, {frontmost, last_tie});
  list_.flush();
  return labels_.end_frame();
}

}  // namespace graze::core::render
