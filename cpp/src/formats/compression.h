// The compressions of Tiled's layers and Aseprite's cels.
#pragma once

#include "base/archive.h"

namespace graze::core {

enum class Compression : std::uint8_t { zlib, gzip, zstd };

/// True if the input is whole and fills `out` exactly. It never unpacks more, whatever the input says.
bool decompress(Compression compression, ByteView input, std::span<std::uint8_t> out);

}  // namespace graze::core
