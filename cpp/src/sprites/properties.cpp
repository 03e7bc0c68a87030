// Hot path: spawning and tweens set properties by the thousand.
#include "sprites/properties.h"

#include "sprites/sprite_record.h"
#include "sprites/state_archive.h"

namespace graze::core {
namespace {

template <class Record, class Visit>
void with_field(Record& sprite, Prop wanted, Visit visit) {
  each_field(sprite, [&](Prop prop, auto& field) {
    if (prop == wanted) visit(field);
  });
}

}  // namespace

double get_prop(const SpriteRecord& sprite, Prop prop) {
  double value = prop_info(prop).initial;
  switch (prop) {
    case Prop::frame: return sprite.frame_index;
    case Prop::gravity: return sprite.body ? sprite.body->gravity : value;
    case Prop::mass: return sprite.body ? sprite.body->mass : value;
    case Prop::restitution: return sprite.body ? sprite.body->restitution : value;
    case Prop::parallax: return sprite.parallax ? sprite.parallax->factor.x : value;
    default: with_field(sprite, prop, [&](auto field) { value = to_number(field); }); return value;
  }
}

Status check_prop(const SpriteRecord& sprite, Prop prop, double value) {
  const PropInfo& info = prop_info(prop);
  const std::size_t frames = prop == Prop::frame && sprite.image != nullptr ? sprite.image->sheet->frames.size() : 1;
  const double max = prop == Prop::frame ? static_cast<double>(frames) - 1 : info.max;
  return check_quantity(info.name, value, info.min, max, info.kind != PropKind::number);
}

void put_field(SpriteRecord& sprite, Prop prop, double value) {
  if (prop_info(prop).extra) extras_of(sprite);
  with_field(sprite, prop, [=]<class Type>(Type& field) { field = from_number<Type>(value); });
}

void archive_number(StateArchive& archive, Prop prop, double& value) {
  const PropInfo& info = prop_info(prop);
  archive.number(value, info.min, info.max, info.name);
}

void archive_field(StateArchive& archive, SpriteRecord& sprite, Prop prop) {
  const PropInfo& info = prop_info(prop);
  if (info.extra) extras_of(sprite);
  with_field(sprite, prop, [&]<class Type>(Type& field) {
    if constexpr (std::same_as<Type, bool>) {
      // Its bit has said it all.
      field = info.initial == 0;
    } else if constexpr (Worded<Type>) {
      archive.choice(field, from_number<Type>(info.max));
    } else if constexpr (std::same_as<Type, std::optional<Color>>) {
      archive.field(field ? *field : field.emplace());
    } else {
      archive.field(field);
    }
  });
  const double value = get_prop(sprite, prop);
  archive.require(value >= info.min && value <= info.max, info.name);
}

}  // namespace graze::core
