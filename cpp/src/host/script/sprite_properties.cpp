// The table of properties, for web/src/api/sprite-values.ts: in place, as plain numbers, or over the wire.
#include "host/script/bind.h"
#include "world/sprites.h"

namespace graze::core {
namespace {

#define GRAZE_PLACE_shared(member)                                                                       \
  static_assert(offsetof(SpriteRecord, member) == sizeof(double) * (1 + static_cast<int>(Prop::member)), \
                "JavaScript finds the shared properties after the ticket, in the table's order");
#define GRAZE_PLACE_record(member)
#define GRAZE_PLACE_extra(member)
#define GRAZE_PLACE_apart(member)
#define GRAZE_ROW(member, name, Type, initial, range, kept, bit, drag) GRAZE_PLACE_##kept(member)
static_assert(offsetof(SpriteRecord, ticket) == 0);
GRAZE_SPRITE_PROPERTIES(GRAZE_ROW)
#undef GRAZE_ROW

/// Between a property's number and its type on the wire.
struct Crossing {
  void (*reply)(Call& call, double number);
  double (*read)(const Value& value);
};

template <class Type>
constexpr Crossing crossing{[](Call& call, double number) { call.reply(from_number<Type>(number)); },
                            [](const Value& value) {
                              Type typed{};
                              read(value, typed);
                              return to_number(typed);
                            }};

#define GRAZE_ROW(member, name, Type, ...) &crossing<Exposed<Type>>,
constexpr std::array crossings{GRAZE_SPRITE_PROPERTIES(GRAZE_ROW)};
#undef GRAZE_ROW

Status set_checked(SpriteRecord& sprite, Prop prop, double value) {
  if (Status refused = begin_edit(the_world()); !refused.ok()) return within(prop_info(prop).name, std::move(refused));
  return set_prop(the_world(), sprite, prop, value);
}

Status cross(Call& call, bool sets) {
  const Sprite sprite = next_sprite(call);
  std::uint32_t index = 0;
  call.required("property", index);
  const auto prop = static_cast<Prop>(index);
  Result<SpriteRecord*> record = Access::require(the_engine(), sprite, prop_info(prop).name);
  if (!record) return record.status();
  if (!sets) {
    crossings[index]->reply(call, get_prop(**record, prop));
    return {};
  }
  const double value = crossings[index]->read(call.next(prop_info(prop).name));
  GRAZE_TRY(call.done());
  return set_checked(**record, prop, value);
}

}  // namespace

GRAZE_CALL(getProperty) { return cross(call, false); }
GRAZE_CALL(setProperty) { return cross(call, true); }

GRAZE_EXPORT(indexed_offset) std::size_t indexed_offset() { return offsetof(SpriteRecord, indexed); }
GRAZE_EXPORT(sprite_address) SpriteRecord* sprite_address(Slot slot) { return &the_world().state.sprites[slot]; }
GRAZE_EXPORT(edited_address) bool* edited_address() { return &the_world().edited; }
GRAZE_EXPORT(saved_ticket_address) double* saved_ticket_address() { return &the_world().saved_ticket; }

// JavaScript has checked the ticket of the sprite in each of these.
GRAZE_EXPORT(sprite_moved) void sprite_moved(SpriteRecord* sprite) { note_moved(the_world().sprite_parts, *sprite); }
GRAZE_EXPORT(sprite_tag) Name sprite_tag(const SpriteRecord* sprite) { return sprite->tag; }
GRAZE_EXPORT(sprite_get) double sprite_get(const SpriteRecord* sprite, Prop prop) { return get_prop(*sprite, prop); }

GRAZE_EXPORT_STATUS(sprite_set) sprite_set(SpriteRecord* sprite, Prop prop, double value) {
  return set_checked(*sprite, prop, value);
}

GRAZE_EXPORT_STATUS(sprite_remove) sprite_remove(Slot slot) { return Access::sprite(the_engine(), slot).remove(); }

GRAZE_CALL(nameText) {
  Name name = no_name;
  call.required("name", name);
  call.reply(the_world().names.text(name));
  return {};
}

}  // namespace graze::core
