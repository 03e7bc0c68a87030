#include "formats/paths.h"

#include <algorithm>

#include "base/fail.h"
#include "formats/files.h"

namespace graze::core {
namespace {

std::string_view folder_of(std::string_view path) { return path.substr(0, path.size() - file_name(path).size()); }

bool is_absolute(std::string_view path) {
  const std::string_view first = path.substr(0, path.find_first_of("/\\"));
  return first.empty() || first == "~" || first.ends_with(':');
}

std::string change_case(std::string_view path, std::size_t last_letters, bool upper) {
  std::string changed(path);
  for (std::size_t i = path.size() - last_letters; i < path.size(); ++i) {
    const int lower = path[i] | 0x20;
    if (lower >= 'a' && lower <= 'z') changed[i] = static_cast<char>(upper ? lower - 0x20 : lower);
  }
  return changed;
}

}  // namespace

std::string_view file_name(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

std::string_view without_extension(std::string_view name) { return name.substr(0, name.rfind('.')); }

std::vector<std::string> places_to_look(std::string_view reference, std::string_view from, std::string_view top,
                                        std::span<const std::string> guesses) {
  std::vector<std::string> places;
  const auto add = [&](std::string_view beside, std::string_view relative) {
    std::string path = normalise_path(join({folder_of(beside), relative}));
    if (std::find(places.begin(), places.end(), path) == places.end()) places.push_back(std::move(path));
  };
  const std::string_view name = file_name(reference);
  if (!name.empty() && name != "." && name != "..") {
    const std::string_view written = is_absolute(reference) ? name : reference;
    const std::size_t extension = name.size() - without_extension(name).size();
    add(from, written);
    // The artist's disk may have ignored case, as a web server does not.
    add(from, change_case(written, extension, false));
    add(from, change_case(written, extension, true));
    add(from, change_case(written, written.size(), false));
    add(from, name);
    add(top, name);
    const std::string_view folder = folder_of(reference);
    const std::string_view parent = file_name(folder.substr(0, folder.size() - 1));
    if (!is_absolute(parent) && !parent.starts_with('.')) {
      add(from, join({parent, "/", name}));
      add(from, join({"../", parent, "/", name}));
    }
  }
  for (const std::string& guess : guesses) add(from, guess);
  return places;
}

}  // namespace graze::core
