// Saving terrain: what differs from the original frame, as a patch for each square block. Patches are the state; a
// canvas is only their picture, which a restored state takes over.
#include <cstring>

#include "world/state_archive.h"
#include "world/terrain_canvas.h"
#include "world/world.h"

namespace graze::core {
namespace {

/// A block's pixels, row by row, as runs; empty if none differs. A run is a byte, which holds its length less one and,
/// in the top two bits, whether it is kept, cleared or painted. A painted run's RGBA follows.
using Patch = Bytes;

constexpr std::int32_t side = TerrainCanvas::block_side;
constexpr std::size_t pixel_size = 4;

constexpr std::uint8_t length_bits = 0x3f;
constexpr std::uint8_t kept = 0;
constexpr std::uint8_t cleared = 0x40;
constexpr std::uint8_t painted = 0x80;

std::uint32_t load_pixel(const std::uint8_t* bytes) {
  std::uint32_t pixel = 0;
  std::memcpy(&pixel, bytes, pixel_size);
  return pixel;
}

/// Whether the runs fill a block exactly.
bool is_valid(const Patch& patch) {
  std::size_t pixels = 0;
  std::size_t at = 0;
  for (; at < patch.size(); at += patch[at] >= painted ? 1 + pixel_size : 1) pixels += (patch[at] & length_bits) + 1U;
  return at == patch.size() && pixels == std::size_t{side} * side;
}

class Block {
 public:
  Block(TerrainCanvas& canvas, std::size_t index)
      : canvas_(canvas),
        left_(static_cast<std::int32_t>(index) % canvas.columns * side),
        top_(static_cast<std::int32_t>(index) / canvas.columns * side),
        right_(std::min(left_ + side, canvas.frame.width)),
        bottom_(std::min(top_ + side, canvas.frame.height)) {}

  void encode(Patch& patch) const {
    patch.clear();
    bool differs = false;
    std::size_t run = 0;
    for (std::int32_t i = 0; i < side * side; ++i) {
      const std::int32_t x = left_ + (i % side);
      const std::int32_t y = top_ + (i / side);
      const std::uint32_t now = texel_of(canvas_.frame, x, y);
      const bool same = x >= right_ || y >= bottom_ || now == texel_of(canvas_.original, x, y);
      const std::uint8_t kind = same ? kept : now == 0 ? cleared : painted;
      differs = differs || !same;
      const bool goes_on = i > 0 && patch[run] >= kind && patch[run] < kind + length_bits;
      if (goes_on && (kind != painted || load_pixel(&patch[run + 1]) == now)) {
        ++patch[run];
        continue;
      }
      run = patch.size();
      patch.resize(run + (kind == painted ? 1 + pixel_size : 1));
      patch[run] = kind;
      if (kind == painted) std::memcpy(&patch[run + 1], &now, pixel_size);
    }
    if (!differs) patch.clear();
  }

  void decode(const Patch& patch) const {
    const std::uint8_t* next = patch.data();
    std::uint8_t run = kept;
    std::uint32_t color = 0;
    std::int32_t run_end = patch.empty() ? side * side : 0;
    for (std::int32_t i = 0; i < side * side; ++i) {
      if (i == run_end) {
        run = *next++;
        run_end += (run & length_bits) + 1;
        color = run >= painted ? load_pixel(next) : 0;
        if (run >= painted) next += pixel_size;
      }
      const std::int32_t x = left_ + (i % side);
      const std::int32_t y = top_ + (i / side);
      if (x < right_ && y < bottom_) canvas_.set_pixel(x, y, run < cleared ? texel_of(canvas_.original, x, y) : color);
    }
    canvas_.note_change({left_ + 0.0, top_ + 0.0, right_ + 0.0, bottom_ + 0.0});
  }

 private:
  TerrainCanvas& canvas_;
  std::int32_t left_;
  std::int32_t top_;
  std::int32_t right_;
  std::int32_t bottom_;
};

class Patches final : public TerrainVersion {
 public:
  explicit Patches(const TerrainCanvas& canvas) : blocks(canvas.touched.size()) {}
  void show(PaintedTerrain& terrain) override;

  std::vector<Patch> blocks;
};

/// Brings the version that the canvas shows up to date with what has been painted since.
const std::vector<Patch>& commit(TerrainCanvas& canvas) {
  if (!canvas.shown) canvas.shown = std::make_shared<Patches>(canvas);
  std::vector<Patch>& blocks = static_cast<Patches&>(*canvas.shown).blocks;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    if (std::exchange(canvas.touched[index], 0) != 0) Block(canvas, index).encode(blocks[index]);
  }
  return blocks;
}

void Patches::show(PaintedTerrain& terrain) {
  TerrainCanvas& canvas = *terrain.canvas;
  const std::vector<Patch>& shown = commit(canvas);
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    if (shown[index] != blocks[index]) Block(canvas, index).decode(blocks[index]);
    canvas.touched[index] = 0;
  }
  canvas.shown = terrain.version;
}

/// With a version that is up to date.
PaintedTerrain& committed(const SpriteRecord& sprite) {
  auto& terrain = static_cast<PaintedTerrain&>(*sprite.terrain);
  commit(*terrain.canvas);
  if (!terrain.version) terrain.version = terrain.canvas->shown;
  return terrain;
}

/// The sprite is not yet in the world's own state. It shares the canvas of the one that it will replace.
bool give_terrain(World& world, SpriteRecord& sprite) {
  if (sprite.image == nullptr || sprite.frame_index >= sprite.image->sheet->frames.size()) return false;
  const Frame& original = sprite.image->sheet->frames[sprite.frame_index];
  if (!check_picture_size(original.full_width, original.full_height).ok()) return false;
  const SpriteStore& live = world.state.sprites;
  const PaintedTerrain* replaced =
      sprite.slot < live.size() && live[sprite.slot].terrain ? &committed(live[sprite.slot]) : nullptr;
  const bool shares = replaced != nullptr && &replaced->canvas->original == &original;
  auto terrain = std::make_unique<PaintedTerrain>(shares ? replaced->canvas : free_canvas(world, original));
  terrain->version = std::make_shared<Patches>(*terrain->canvas);
  sprite.terrain = std::move(terrain);
  return true;
}

}  // namespace

void archive_terrain(StateArchive& archive, SpriteRecord& sprite) {
  if (archive.reading()) {
    archive.require(archive.ok() && give_terrain(archive.world, sprite), "terrain");
    if (!archive.ok()) return;
  }
  // Each patch follows the number of untouched blocks before it. The last number reaches the end.
  std::vector<Patch>& patches = static_cast<Patches&>(*committed(sprite).version).blocks;
  for (std::size_t block = 0; archive.ok(); ++block) {
    std::size_t next = block;
    while (!archive.reading() && next < patches.size() && patches[next].empty()) ++next;
    std::uint64_t skipped = next - block;
    archive.varint(skipped, patches.size() - block);
    block += static_cast<std::size_t>(skipped);
    if (block == patches.size()) break;
    archive.field(patches[block]);
    archive.require(!archive.reading() || is_valid(patches[block]), "terrain");
  }
}

}  // namespace graze::core
