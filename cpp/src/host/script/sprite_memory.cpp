// What lets web/src/api/sprite.ts read and write sprites in place, and its calls that pass only numbers.
#include <cstddef>

#include "host/runtime/call.h"
#include "world/properties.h"

namespace graze::core {

// The numbers follow the ticket in the order of Prop, and then comes `indexed`.
static_assert(offsetof(SpriteRecord, ticket) == 0);
static_assert(offsetof(SpriteRecord, x) == sizeof(double));
static_assert(offsetof(SpriteRecord, z) == sizeof(double) * (1 + static_cast<int>(Prop::z)));
static_assert(offsetof(SpriteRecord, indexed) == sizeof(double) * (2 + static_cast<int>(Prop::z)));

GRAZE_EXPORT(sprite_address) SpriteRecord* sprite_address(Slot slot) { return &the_world().state.sprites[slot]; }
GRAZE_EXPORT(edited_address) bool* edited_address() { return &the_world().edited; }
GRAZE_EXPORT(saved_ticket) double saved_ticket() { return the_world().saved_ticket; }

// JavaScript has checked the ticket of the sprite in each of these.
GRAZE_EXPORT(sprite_moved) void sprite_moved(SpriteRecord* sprite) { note_moved(the_world(), *sprite); }
GRAZE_EXPORT(sprite_tag) Name sprite_tag(const SpriteRecord* sprite) { return sprite->tag; }
GRAZE_EXPORT(sprite_get) double sprite_get(const SpriteRecord* sprite, Prop prop) { return get_prop(*sprite, prop); }

GRAZE_EXPORT_STATUS(sprite_set) sprite_set(SpriteRecord* sprite, Prop prop, double value) {
  note_edit(the_world());
  return set_prop(the_world(), *sprite, prop, value);
}

GRAZE_CALL(nameText) {
  Name name = no_name;
  call.required("name", name);
  call.reply(the_world().names.text(name));
  return {};
}

}  // namespace graze::core
