// Saving terrain: what differs from the original frame, as a patch for each square block. Patches are the state; a
// canvas is only their picture, which a restored state takes over.
#include <cstring>

#include "sprites/sprite_cache.h"
#include "sprites/state_archive.h"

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

/// With a version that is up to date.
Terrain& committed(Terrain& terrain) {
  terrain.canvas->commit();
  if (!terrain.version) terrain.version = terrain.canvas->shown;
  return terrain;
}

/// Each patch follows the number of untouched blocks before it. The last number reaches the end.
void archive_patches(StateArchive& archive, TerrainVersion& patches) {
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

}  // namespace

const TerrainVersion& TerrainCanvas::commit() {
  if (!shown) shown = std::make_shared<TerrainVersion>(touched.size());
  for (std::size_t index = 0; index < touched.size(); ++index) {
    if (std::exchange(touched[index], 0) != 0) Block(*this, index).encode((*shown)[index]);
  }
  return *shown;
}

void TerrainCanvas::show(const std::shared_ptr<TerrainVersion>& version) {
  const TerrainVersion& before = commit();
  for (std::size_t index = 0; index < touched.size(); ++index) {
    if (before[index] != (*version)[index]) Block(*this, index).decode((*version)[index]);
    touched[index] = 0;
  }
  shown = version;
}

void archive_terrain(StateArchive& archive, Terrain& terrain, const Frame& original, Terrain* replaced,
                     std::shared_ptr<TerrainCanvas>& spare) {
  if (archive.reading()) {
    const bool can_paint = check_picture_size(original.full_width, original.full_height).ok() && original.is_readable();
    archive.require(can_paint, "terrain");
    if (!archive.ok()) return;
    // It is not yet in the world's own state, and shares the canvas of the one that it will replace.
    const bool shares = replaced != nullptr && &committed(*replaced).canvas->original == &original;
    terrain.canvas = shares ? replaced->canvas : free_canvas(spare, original);
    terrain.version = std::make_shared<TerrainVersion>(terrain.canvas->touched.size());
  }
  archive_patches(archive, *committed(terrain).version);
}

void archive_terrain(StateArchive& archive, SpriteRecord& sprite, const SpriteParts& live) {
  if (archive.reading()) sprite.terrain = std::make_unique<Terrain>();
  Terrain* replaced = sprite.slot < live.store.size() ? live.store[sprite.slot].terrain.get() : nullptr;
  archive_terrain(archive, *sprite.terrain, sprite.image->sheet->frames[sprite.frame_index], replaced,
                  live.cache.spare_canvas);
}

void skip_terrain(StateArchive& archive, std::int32_t width, std::int32_t height) {
  archive.require(check_picture_size(width, height).ok(), "terrain");
  if (!archive.ok()) return;
  TerrainVersion patches(static_cast<std::size_t>(((width + side - 1) / side) * ((height + side - 1) / side)));
  archive_patches(archive, patches);
}

}  // namespace graze::core
