#include "formats/ldtk/project.h"

#include "formats/ldtk/fields.h"
#include "formats/ldtk/level_reader.h"
#include "formats/worlds.h"

namespace graze::core {

bool is_ldtk(const Node& root) { return !root.is_xml() && (root.has("defs") || root.has("layerInstances")); }

LdtkProject::LdtkProject(Import& import, const Node& root) {
  if (root.has("layerInstances"))
    root.reject(itself, {"is a level of an LDtk project: load the project"}, ErrorCode::unsupported);
  const Node definitions = root.required_object("defs");
  for (const Node& node : definitions.list("layers")) layers_[node.integer("uid", required)] = node;
  for (const Node& node : definitions.list("tilesets")) tile_sets_[node.integer("uid", required)] = node;
  add_world(import, root);
  for (const Node& world : root.list("worlds")) add_world(import, world);

  std::map<std::string_view, int> uses;
  for (const Node& node : nodes) ++uses[node.text("identifier")];
  for (std::size_t i = 0; i < levels.size(); ++i) {
    if (uses[levels[i].name] > 1) levels[i].name = join({levels[i].world, "/", levels[i].name});
    by_iid_[nodes[i].text("iid")] = i;
  }
}

void LdtkProject::add_world(Import& import, const Node& world) {
  const std::string_view layout = world.text("worldLayout");
  const std::string_view name = world.text("identifier");
  Vec2 next;
  bool is_first = true;
  for (const Node& node : world.list("levels")) {
    if (levels.size() == max_world_levels)
      return node.reject(itself, {"goes past the limit of ", max_world_levels, " levels"}, ErrorCode::limit);
    if (!node.expect("identifier", Scalar::Kind::text) ||
        !import.spend_memory(2.0 * static_cast<double>(name.size()), node))
      return;
    WorldLevel level{{node.number("worldX", 0), node.number("worldY", 0), node.number("pxWid", required, 1),
                      node.number("pxHei", required, 1)}};
    level.name = node.text("identifier");
    level.iid = node.text("iid");
    level.world = name;
    level.depth = node.integer("worldDepth", 0);
    // A linear layout has only an order, so its levels are laid end to end.
    if (layout.starts_with("Linear")) {
      level.x = next.x;
      level.y = next.y;
      next += layout == "LinearVertical" ? Vec2{0, level.height} : Vec2{level.width, 0};
    }
    follows.push_back(!std::exchange(is_first, false) && layout.starts_with("Linear"));
    levels.push_back(std::move(level));
    nodes.push_back(node);
  }
}

Node LdtkProject::find(const Definitions& definitions, const Node& node, const char* field) {
  const auto found = definitions.find(node.integer(field, required));
  if (found != definitions.end()) return found->second;
  node.reject(field, {"is not among the project's definitions"});
  return {};
}

const WorldLevel* LdtkProject::level_of(std::string_view iid) const {
  const auto found = by_iid_.find(iid);
  return found == by_iid_.end() || iid.empty() ? nullptr : &levels[found->second];
}

Result<std::vector<WorldLevel>> read_ldtk_world(Import& import, const Node& root) {
  const LdtkProject project(import, root);
  std::vector<WorldLevel> levels = project.levels;
  for (std::size_t i = 0; i < levels.size() && import.ok(); ++i) {
    const Node& node = project.nodes[i];
    const auto add = [&](const WorldLevel* other) {
      if (other != nullptr && import.spend_memory(record_bytes + static_cast<double>(other->name.size()), node))
        levels[i].neighbours.push_back(other->name);
    };
    for (const Node& neighbour : node.list("__neighbours")) add(project.level_of(neighbour.text("levelIid")));
    if (levels[i].neighbours.empty()) {
      if (project.follows[i]) add(&levels[i - 1]);
      if (i + 1 < levels.size() && project.follows[i + 1]) add(&levels[i + 1]);
    }
    levels[i].properties = FieldReader(import, project).read(node);
  }
  GRAZE_TRY(import.finish());
  return levels;
}

Result<TileMapRef> read_ldtk_level(Import& import, const Node& root, std::string_view name) {
  const LdtkProject project(import, root);
  GRAZE_TRY(import.finish());
  for (std::size_t i = 0; i < project.levels.size(); ++i) {
    const WorldLevel& level = project.levels[i];
    if (level.name != name && &level != project.level_of(name)) continue;
    const Node& listed = project.nodes[i];
    const Node node = listed.has("layerInstances") || !listed.has("externalRelPath")
                          ? listed
                          : import.follow(listed, "externalRelPath");
    return LevelReader(import, project, level).read(node, listed, join({root.file(), "/", level.name}));
  }
  return no_such_level(root, project.levels, name);
}

}  // namespace graze::core
