#include "formats/load.h"
#include "formats/tiled/map_reader.h"

namespace graze::core {

Result<TileMapRef> load_map(Files& files, std::string_view path) { return MapReader(files).read(path); }

}  // namespace graze::core
