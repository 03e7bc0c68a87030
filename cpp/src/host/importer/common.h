// An importer is a wasm module of its own that turns files into a pack. web/src/loading/importer.ts drives it.
#pragma once

#include <string>

#include "formats/files.h"

namespace graze::host {

using Reader = Result<core::Bytes> (*)(core::Files& files, const std::string& path);

/// Reads the first file that was added. Then it either asks for more files, or hands over the pack or the error.
void run_import(Reader reader);

}  // namespace graze::host
