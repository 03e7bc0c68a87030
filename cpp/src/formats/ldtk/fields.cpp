#include "formats/ldtk/fields.h"

namespace graze::core {

using Kind = Scalar::Kind;

Properties FieldReader::read(const Node& owner) {
  Properties properties;
  for (const Node& field : owner.list("fieldInstances")) {
    if (!field.expect("__identifier", Kind::text) || !import_.ok()) break;
    std::string_view type = field.text("__type");
    const Node value = field.child("__value");
    Property property;
    if (type.starts_with("Array<") && type.ends_with('>')) {
      type = type.substr(6, type.size() - 7);
      property.type = PropertyType::list;
      for (Node item; import_.ok() && value && value.expect(itself, Kind::list) && (item = value.next(item));)
        property.members.push_back(read_value(item, type));
    } else {
      property = read_value(value, type);
    }
    property.name = field.text("__identifier");
    import_.spend_memory(2 * record_bytes, field);
    properties.push_back(std::move(property));
  }
  return properties;
}

Property FieldReader::read_value(const Node& node, std::string_view type) {
  const Scalar value = node.value(itself);
  if (!import_.spend_memory((2 * record_bytes) + static_cast<double>(value.text.size()), node) ||
      value.kind == Kind::absent)
    return {.type = PropertyType::null};
  if (type == "Color") return {.type = PropertyType::color, .color = read_color(node, itself).value_or(Color(0, 0))};
  if (value.kind == Kind::number) return {.type = PropertyType::number, .number = value.number};
  if (value.kind == Kind::boolean) return {.type = PropertyType::boolean, .number = value.number};
  if (value.kind != Kind::object || type.empty()) return {.text = std::string(node.text(itself))};
  // A point, a tile or a reference, whose members are plain.
  Property group{.type = PropertyType::group};
  for (Node member; import_.ok() && (member = node.next(member));) {
    group.members.push_back(read_value(member, {}));
    group.members.back().name = member.name();
  }
  if (type == "EntityRef") resolve(node, group.members);
  return group;
}

void FieldReader::resolve(const Node& reference, Properties& members) const {
  const WorldLevel* level = project_.level_of(reference.text("levelIid"));
  if (level != nullptr && import_.spend_memory(static_cast<double>(level->name.size()), reference))
    members.push_back({.name = "level", .text = level->name});
  if (const auto found = entities.find(reference.text("entityIid")); found != entities.end())
    members.push_back({.name = "id", .type = PropertyType::number, .number = 1.0 * found->second});
}

}  // namespace graze::core
