// The accessors of Sprite that follow from the table of properties.
#include "api/engine.h"
#include "world/sprites.h"

namespace graze {

using namespace core;

namespace {

/// A sprite that is not there has zeros, and no colour.
template <class Type>
Type get(const Sprite& sprite, Prop prop) {
  const SpriteRecord* record = look_at(sprite, prop_info(prop).name);
  return record == nullptr ? Type() : from_number<Type>(get_prop(*record, prop));
}

Status set(const Sprite& sprite, Prop prop, double value) {
  return change_sprite(sprite, prop_info(prop).name,
                       [=](World& world, SpriteRecord& record) { return set_prop(world, record, prop, value); });
}

}  // namespace

#define GRAZE_ROW(member, name, Type, ...)                                                 \
  Exposed<Type> Sprite::member() const { return get<Exposed<Type>>(*this, Prop::member); } \
  Status Sprite::set_##member(Exposed<Type> value) const { return set(*this, Prop::member, to_number(value)); }
GRAZE_SPRITE_PROPERTIES(GRAZE_ROW)
#undef GRAZE_ROW

}  // namespace graze
