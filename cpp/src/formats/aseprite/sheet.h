// An .aseprite file as frames and clips.
#pragma once

#include "assets/sheet.h"

namespace graze::core {

/// Errors name the file.
Result<SheetRef> read_aseprite(std::string_view name, ByteView bytes, const LoadOptions& options);

}  // namespace graze::core
