#include "formats/tiled/properties.h"

namespace graze::core {
namespace {

using Kind = Scalar::Kind;

constexpr double max_value = std::numeric_limits<double>::max();
constexpr std::string_view hex_digits = "0123456789abcdef";

double count_bytes(const Property& property) {
  double bytes = (2 * record_bytes) + static_cast<double>(property.name.size() + property.text.size());
  for (const Property& member : property.members) bytes += count_bytes(member);
  return bytes;
}

bool is_list(const Property& group) { return !group.members.empty() && group.members[0].name == "0"; }

bool can_nest(const Node& node, int depth) {
  if (depth < max_nesting) return true;
  node.reject(itself, {"is past the limit of ", max_nesting, " nested properties"}, ErrorCode::limit);
  return false;
}

/// JSON does not give the types of a class's members, but Tiled always writes a colour so.
bool looks_like_color(std::string_view text) {
  return text.size() == 9 && text[0] == '#' && text.find_first_not_of(hex_digits, 1) == std::string_view::npos;
}

/// Where the class declares a member, that settles what its JSON value meant.
void follow_declarations(const Properties& declared, Properties& members) {
  for (Property& member : members) {
    const Property* like = find_property(declared, member.name);
    if (like == nullptr) continue;
    if (like->type == PropertyType::color && member.type == PropertyType::text && member.text.empty()) {
      member = {.name = member.name, .type = PropertyType::color, .color = {0, 0}};
    } else if (like->type == PropertyType::text && member.type == PropertyType::color) {
      const std::uint32_t argb = member.color.rgb() | (std::uint32_t{member.color.alpha} << 24U);
      member = {.name = member.name, .text = "#"};
      for (int shift = 28; shift >= 0; shift -= 4) member.text += hex_digits[(argb >> shift) & 15U];
    }
    follow_declarations(like->members, member.members);
  }
}

}  // namespace

// An instance of a class gives only the members that it changes, whereas a list is given whole.
void PropertyReader::set(const Node& owner, Property property, Properties& properties) {
  for (Property& old : properties) {
    if (old.name != property.name) continue;
    const bool are_groups = old.type == PropertyType::group && property.type == PropertyType::group;
    const bool empties_list = are_groups && is_list(old) && property.members.empty() && import_.refines();
    if (are_groups && !is_list(property) && !empties_list) {
      for (Property& member : property.members) set(owner, std::move(member), old.members);
    } else {
      old = std::move(property);
    }
    return;
  }
  if (properties.size() == max_properties) {
    return owner.reject(itself, {"goes past the limit of ", max_properties, " properties"}, ErrorCode::limit);
  }
  properties.push_back(std::move(property));
}

bool PropertyReader::add(const Node& node, std::string_view name, Property property, Properties& properties) {
  property.name = name;
  if (!import_.spend_memory((2 * record_bytes) + static_cast<double>(name.size() + property.text.size()), node))
    return false;
  set(node, std::move(property), properties);
  return true;
}

void PropertyReader::read(const Node& owner, Properties& properties, int depth) {
  if (owner.value("properties").kind == Kind::object) return read_members(owner.child("properties"), properties, depth);
  for (const Node& node : (owner.is_xml() ? owner.child("properties") : owner).list("properties", "property")) {
    if (!node.expect("name", Kind::text) || !add(node, node.text("name"), read_typed(node, depth), properties)) return;
  }
}

void PropertyReader::read_members(const Node& parent, Properties& properties, int depth) {
  for (Node node; (node = parent.next(node));) {
    const bool listed = parent.value(itself).kind == Kind::list;
    Property property = listed && node.has("value") ? read_typed(node, depth) : read_bare(node, depth);
    if (!listed && looks_like_color(property.text) && import_.refines())
      property = {.type = PropertyType::color, .color = read_color(node, itself).value_or(Color())};
    if (!add(node, listed ? join({properties.size()}) : node.name(), std::move(property), properties)) return;
  }
}

Property PropertyReader::read_bare(const Node& node, int depth) {
  const Scalar value = node.value(itself);
  Property property{.text = std::string(value.text), .number = value.number};
  if (value.kind == Kind::number) property.type = PropertyType::number;
  if (value.kind == Kind::boolean) property.type = PropertyType::boolean;
  if (value.kind == Kind::object || value.kind == Kind::list) {
    property.type = PropertyType::group;
    if (can_nest(node, depth)) read_members(node, property.members, depth + 1);
  }
  return property;
}

Property PropertyReader::read_typed(const Node& node, int depth) {
  const std::string_view type = node.text("type");
  Property property;
  if (type == "int" || type == "float" || type == "object") {
    property.type = PropertyType::number;
    property.number = node.number("value", 0, -max_value, max_value);
  } else if (type == "bool") {
    property.type = PropertyType::boolean;
    property.number = node.flag("value", false) ? 1 : 0;
  } else if (type == "color") {
    property.type = PropertyType::color;
    property.color = read_color(node, "value").value_or(Color(0, 0));
  } else if (!node.is_xml()) {
    property = read_bare(node.child("value"), depth);
  } else if (type == "class" || type == "list") {
    property.type = PropertyType::group;
    if (!can_nest(node, depth)) return property;
    read(node, property.members, depth + 1);
    for (const Node& item : node.list("items", "item")) {
      if (!add(item, join({property.members.size()}), read_typed(item, depth + 1), property.members)) break;
    }
  } else {
    // Text of several lines is the element's content.
    property.text = node.text(node.has("value") ? "value" : itself);
  }
  // The name of its class waits there for add_defaults().
  if (type == "class" && !classes_.empty()) {
    property.type = PropertyType::group;
    property.text = node.text("propertytype", node.text("propertyType"));
  }
  return property;
}

void PropertyReader::merge(const Node& owner, const Properties& from, Properties& into) {
  double bytes = 0;
  for (const Property& property : from) bytes += count_bytes(property);
  if (!import_.spend_memory(bytes, owner)) return;
  if (into.empty()) {
    into = from;
  } else {
    for (const Property& property : from) set(owner, property, into);
  }
}

void PropertyReader::read_classes(const Node& project) {
  if (!project.has("propertyTypes") && !project.has("folders")) project.reject(itself, {"is not a Tiled project"});
  for (const Node& node : project.list("propertyTypes")) {
    // One without a name would be the class of everything that has none, its own members included.
    if (node.text("type") == "class" && !node.text("name").empty()) classes_[node.text("name")] = {node};
  }
}

void PropertyReader::add_defaults(const Node& owner, std::string_view class_name, Properties& properties, int depth) {
  if (classes_.empty() || !import_.ok() || !can_nest(owner, depth)) return;
  if (const auto found = classes_.find(class_name); found != classes_.end()) {
    auto& [node, defaults] = found->second;
    if (!defaults) {
      Properties members;
      for (const Node& member : node.list("members")) add(member, member.text("name"), read_typed(member, 0), members);
      // A class that holds itself ends at the limit of nesting.
      add_defaults(node, {}, members, depth);
      defaults = std::move(members);
    }
    follow_declarations(*defaults, properties);
    Properties whole;
    merge(owner, *defaults, whole);
    merge(owner, properties, whole);
    properties = std::move(whole);
  }
  for (Property& property : properties) {
    if (property.type == PropertyType::group)
      add_defaults(owner, std::exchange(property.text, {}), property.members, depth + 1);
  }
}

}  // namespace graze::core
