// The sound, events and stored values of a JavaScript game. See web/src/api/page.ts.
#include "host/runtime/call.h"
#include "sprites/pose.h"

namespace graze::core {
namespace {

/// A sound comes as its path.
std::string_view next_sound(Call& call, bool may_be_null) {
  const Value sound = call.next("sound");
  return !(may_be_null && sound.nullish()) && sound.expect(Tag::text, "a sound") ? sound.text() : std::string_view();
}

SoundOptions next_options(Call& call) {
  SoundOptions options;
  Fields fields(call.next("options"));
  fields.optional("volume", options.volume);
  fields.optional("pitch", options.pitch);
  fields.optional("pan", options.pan);
  fields.optional("fade", options.fade);
  fields.optional("range", options.range);
  const Value at = fields.find("at");
  if (at.tag() != Tag::handle) {
    read(at, options.at);
    return options;
  }
  Sprite sprite;
  read(at, sprite);
  Result<SpriteRecord*> record = Access::require(the_engine(), sprite, "options.at");
  record ? void(options.at = world_transform(the_world().state.sprites, **record).offset)
         : call.refuse(record.status());
  return options;
}

}  // namespace

GRAZE_CALL(play) {
  bool sustains = false;
  call.required("sustains", sustains);
  const std::string_view sound = next_sound(call, false);
  const SoundOptions options = next_options(call);
  GRAZE_TRY(call.done());
  return play_sound(the_world(), sound, options, sustains);
}

GRAZE_CALL(music) {
  const std::string_view sound = next_sound(call, true);
  const SoundOptions options = next_options(call);
  GRAZE_TRY(call.done());
  return set_music(the_world(), sound, options);
}

GRAZE_CALL(stopEffects) {
  const std::string_view sound = next_sound(call, false);
  double fade = 0;
  Fields(call.next("options")).optional("fade", fade);
  GRAZE_TRY(call.done());
  return stop_sound(the_world(), sound, fade);
}

/// The detail can be any value, so it stays in JavaScript, under a number.
GRAZE_CALL(emit) {
  std::string_view event;
  double ticket = 0;
  call.required("event", event);
  call.required("ticket", ticket);
  GRAZE_TRY(call.done());
  GRAZE_TRY(the_game().emit(event, ticket));
  call.reply(is_shared(the_world()) && the_world().live);
  return {};
}

GRAZE_CALL(stored) {
  std::string_view key;
  call.required("key", key);
  GRAZE_TRY(call.done());
  GRAZE_TRY(check_may_read_stored(the_world()));
  if (const Stored* value = find_stored(the_world(), key)) {
    value->is_text ? call.reply(value->text) : call.reply(value->number);
  }
  return {};
}

}  // namespace graze::core
