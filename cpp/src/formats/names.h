// Telling when two spellings name one file, as the disks of macOS and Windows do.
#pragma once

#include <string>
#include <string_view>

namespace graze::core {

/// The same for names that differ only in the case of Latin letters, or in whether accented Latin letters and Korean
/// syllables are composed.
std::string fold_name(std::string_view name);

}  // namespace graze::core
