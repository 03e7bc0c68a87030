// Where the file that another refers to may be, once both have left the artist's disk.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace graze::core {

inline constexpr std::size_t max_path_bytes = 1024;

/// All after the last slash or backslash.
std::string_view file_name(std::string_view path);
std::string_view without_extension(std::string_view name);

/// Normalised paths, the likeliest first. `from` holds the reference, and `top` is the file that is being loaded.
/// An absolute path or a URL is never followed: only its last parts are used. `guesses` are relative to `from`.
std::vector<std::string> places_to_look(std::string_view reference, std::string_view from, std::string_view top,
                                        std::span<const std::string> guesses);

}  // namespace graze::core
