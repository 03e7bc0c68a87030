// Reads a bitmap font of AngelCode's BMFont format, in text or XML.
#pragma once

#include "assets/sheet.h"
#include "formats/import.h"

namespace graze::core {

inline bool is_font(const Node& root) { return root.is_xml() && root.name() == "font"; }
Result<SheetRef> read_font(Import& import, const Node& root);

}  // namespace graze::core
