// Tuning files as JSON.
#pragma once

#include <string>
#include <string_view>

#include "assets/tuning_file.h"
#include "base/archive.h"

namespace graze::core {

inline constexpr int tuning_version = 1;
inline constexpr std::size_t max_tuning_bytes = std::size_t{1} << 20U;
inline constexpr std::size_t max_tuning_name_bytes = 1024;

/// Checks the syntax, the version, and every field's name and type. Errors begin with `name`.
Result<TuningFile> read_tuning(std::string_view name, ByteView bytes);
/// Laid out for a person to edit. Every number reads back with the same bits.
std::string write_tuning(const TuningFile& tuning);

}  // namespace graze::core
