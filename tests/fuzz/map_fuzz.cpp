#include "checks.h"
#include "formats/load.h"

using namespace graze::core;
using namespace graze::fuzz;

namespace {

void check_layer(const TileMap& map, const MapLayer& layer) {
  const auto known = [&](Cell cell) { return cell == 0 || map.tile_index(cell) >= 0; };
  for (const TileGrid::Chunk& chunk : layer.grid.chunks()) {
    for (const Cell cell : *chunk.cells) insist(known(cell));
  }
  for (const graze::MapObject& object : layer.objects) insist(known(object.tile));
  insist(layer.frame < static_cast<int>(map.sheet->frames.size()));
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  InputFiles files({data, size});
  const graze::Result<TileMapRef> result = load_map(files, "input");
  if (!result) return 0;
  const TileMap& map = **result;
  check_sheet(*map.sheet);
  insist(map.tiles.size() <= map.sheet->frames.size());
  for (std::size_t i = 0; i < map.tiles.size(); ++i) {
    insist(map.tile_index(map.tiles[i].id) == static_cast<int>(i));
    insist(map.tiles[i].clip < static_cast<int>(map.sheet->clips.size()));
  }
  for (const MapLayer& layer : map.layers) check_layer(map, layer);
  graze::Result<Unpacked> unpacked = unpack("", pack(map));
  insist(unpacked.ok() && seal(*unpacked->map)->checksum == map.checksum);
  return 0;
}
