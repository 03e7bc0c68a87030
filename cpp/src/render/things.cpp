#include "render/things.h"

#include <limits>

namespace graze::core::render {
namespace {

// From the back, among things of the same z. Sprites come after layers, and among the rows of sorted ones.
enum class Extra : std::uint8_t { layer, sorted_layer, burst, emission, mark };

constexpr double frontmost = std::numeric_limits<double>::infinity();
constexpr std::uint64_t last_tie = ~std::uint64_t{0};

Rank rank_of(double z, Extra kind, std::size_t index, std::size_t layer = 0) {
  return {z, (std::uint64_t{static_cast<std::uint8_t>(kind)} << 60U) | (std::uint64_t{index} << 32U) | layer};
}

Extra kind_of(const Rank& extra) { return static_cast<Extra>(extra.tie >> 60U); }
std::size_t index_of(const Rank& extra) { return static_cast<std::size_t>((extra.tie >> 32U) & 0xfffffffU); }
std::uint32_t layer_of(const Rank& extra) { return static_cast<std::uint32_t>(extra.tie); }

bool is_fixed(const State& state, const Strokes& strokes, const Rank& extra) {
  if (kind_of(extra) == Extra::mark) return strokes.marks[index_of(extra)].style.fixed;
  return kind_of(extra) == Extra::emission && state.emissions[index_of(extra)].fixed;
}

}  // namespace

void Things::put_in_order(const World& world, const Strokes& strokes) {
  const State& state = world.state;
  sprites_ = order_.update(world, scratch_);
  is_by_y_ = world.sprite_cache.any_y_sorted;
  if (is_by_y_) sprites_ = y_order_.sort(state.sprites, sprites_, scratch_);

  extras_.clear();
  for (std::size_t i = 0; i < state.levels.size(); ++i) {
    const std::vector<LayerState>& layers = state.levels[i].layers;
    for (std::size_t at = 0; at < layers.size(); ++at) {
      if (layers[at].visible)
        extras_.push_back(rank_of(layers[at].z, layers[at].y_sorted ? Extra::sorted_layer : Extra::layer, i, at));
    }
  }
  for (std::size_t i = 0; i < state.bursts.size(); ++i)
    extras_.push_back(rank_of(state.bursts[i].options.z, Extra::burst, i));
  for (std::size_t i = 0; i < state.emissions.size(); ++i)
    extras_.push_back(rank_of(state.emissions[i].z, Extra::emission, i));
  for (std::size_t i = 0; i < strokes.marks.size(); ++i) {
    extras_.push_back(rank_of(strokes.marks[i].style.z.value_or(frontmost), Extra::mark, i));
  }
  sort_ranks(extras_, scratch_);
}

void Things::draw_sorted_layers(Stage& stage, SpritePainter& painter, Ranks& extras, Ranks& sprites) {
  const double z = extras.front().z;
  for (; !extras.empty() && extras.front().z == z && kind_of(extras.front()) == Extra::sorted_layer;
       extras = extras.subspan(1)) {
    layers_.add(stage, stage.world.state.levels[index_of(extras.front())], layer_of(extras.front()));
  }
  for (const Rank& row : layers_.sorted_rows(scratch_)) {
    std::size_t behind = 0;
    while (behind < sprites.size() && sprites[behind].z == z && (!is_by_y_ || y_order_.y_of(sprites[behind]) < row.z))
      ++behind;
    painter.draw(sprites.first(behind), {z, last_tie});
    sprites = sprites.subspan(behind);
    layers_.draw_row(row);
  }
  layers_.forget_sorted();
}

void Things::draw(Stage& stage, const Strokes& strokes) {
  const State& state = stage.world.state;
  SpritePainter painter(stage);
  Ranks sprites = sprites_;
  std::int64_t particles_left = max_particles;
  for (Ranks extras = extras_; !extras.empty();) {
    const Rank extra = extras.front();
    const Extra kind = kind_of(extra);
    const bool is_drawn = holds(stage.part, is_fixed(state, strokes, extra), extra.z);
    if (is_drawn) sprites = painter.draw(sprites, {extra.z, kind <= Extra::sorted_layer ? 0 : last_tie});
    if (is_drawn && kind == Extra::sorted_layer) {
      draw_sorted_layers(stage, painter, extras, sprites);
      continue;
    }
    extras = extras.subspan(1);
    if (!is_drawn) continue;
    if (kind == Extra::layer) layers_.draw(stage, state.levels[index_of(extra)], layer_of(extra));
    if (kind == Extra::burst) draw_burst(stage, state.bursts[index_of(extra)]);
    if (kind == Extra::emission) draw_emission(stage, state.emissions[index_of(extra)], particles_left);
    if (kind == Extra::mark) draw_mark(stage, strokes, strokes.marks[index_of(extra)]);
  }
  painter.draw(sprites, {frontmost, last_tie});
}

}  // namespace graze::core::render
