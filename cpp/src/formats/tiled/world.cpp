#include "formats/tiled/world.h"

#include "formats/paths.h"
#include "formats/tiled/map_reader.h"
#include "formats/worlds.h"

namespace graze::core {
namespace {

/// Each is named as its file, without the ending, and without the folders unless two would be alike.
std::vector<WorldLevel> name_maps(Import& import, const Node& root, std::span<const Node> nodes) {
  if (root.child("patterns").next({})) {
    root.reject("patterns",
                {"need a list of the folder, which a web page cannot get: add the maps to the world in Tiled"},
                ErrorCode::unsupported);
  }
  Allowance count{"levels", max_world_levels};
  if (!import.spend(count, static_cast<double>(nodes.size()), root)) return {};
  std::map<std::string_view, int> uses;
  const auto stem_of = [](const Node& node) { return without_extension(file_name(node.text("fileName"))); };
  for (const Node& node : nodes) ++uses[stem_of(node)];
  std::vector<WorldLevel> levels(nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    nodes[i].expect("fileName", Scalar::Kind::text);
    levels[i].name = uses[stem_of(nodes[i])] > 1 ? without_extension(nodes[i].text("fileName")) : stem_of(nodes[i]);
  }
  return levels;
}

bool touch(const Rect& a, const Rect& b) {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

}  // namespace

bool is_tiled_world(const Node& root) {
  return !root.is_xml() && (root.value("type").text == "world" || root.has("maps") || root.has("patterns"));
}

Result<std::vector<WorldLevel>> read_tiled_world(Import& import, const Node& root) {
  const std::vector<Node> nodes = root.list("maps");
  std::vector<WorldLevel> levels = name_maps(import, root, nodes);
  for (std::size_t i = 0; i < levels.size() && import.ok(); ++i) {
    const Node& node = nodes[i];
    Rect& place = levels[i] = {
        {node.number("x", 0), node.number("y", 0), node.number("width", 0, 0), node.number("height", 0, 0)},
        levels[i].name};
    // A world that was typed by hand leaves the sizes out.
    if (const Node map = place.width == 0 || place.height == 0 ? import.follow(node, "fileName") : Node()) {
      const Rect bounds = read_bounds(map, read_layout(map));
      place.width = bounds.width;
      place.height = bounds.height;
    }
  }
  for (std::size_t i = 0; i < levels.size() && import.ok(); ++i) {
    for (const WorldLevel& other : levels) {
      if (&other != &levels[i] && touch(levels[i], other) &&
          import.spend_memory(record_bytes + static_cast<double>(other.name.size()), nodes[i]))
        levels[i].neighbours.push_back(other.name);
    }
  }
  GRAZE_TRY(import.finish());
  return levels;
}

Result<TileMapRef> read_tiled_level(Import& import, const Node& root, std::string_view name) {
  const std::vector<Node> nodes = root.list("maps");
  const std::vector<WorldLevel> levels = name_maps(import, root, nodes);
  GRAZE_TRY(import.finish());
  for (std::size_t i = 0; i < levels.size(); ++i) {
    if (levels[i].name == name || nodes[i].text("fileName") == name)
      return MapReader(import).read(import.follow(nodes[i], "fileName"), root);
  }
  return no_such_level(root, levels, name);
}

}  // namespace graze::core
