// The sound, events and stored values of a JavaScript game. See web/src/api/page.ts.
#include "host/runtime/call.h"

namespace graze::core {
namespace {

/// A sound, which comes as its path, and its options.
Status read_playing(Call& call, Playing& playing, bool may_be_null) {
  const Value sound = call.next("sound");
  if (!(may_be_null && sound.nullish()) && sound.expect(Tag::text, "a sound")) read(sound, playing.sound);
  {
    Fields options(call.next("options"));
    options.optional("volume", playing.volume);
    options.optional("pitch", playing.pitch);
    options.optional("pan", playing.pan);
  }
  return call.done();
}

}  // namespace

GRAZE_CALL(play) {
  bool sustains = false;
  call.required("sustains", sustains);
  Playing effect;
  GRAZE_TRY(read_playing(call, effect, false));
  return play_sound(the_world(), effect, sustains);
}

GRAZE_CALL(music) {
  Playing music;
  GRAZE_TRY(read_playing(call, music, true));
  return set_music(the_world(), music);
}

/// The detail can be any value, so it stays in JavaScript.
GRAZE_CALL(mayEmit) {
  std::string_view event;
  call.required("event", event);
  GRAZE_TRY(call.done());
  GRAZE_TRY(check_event_name(event));
  call.reply(the_world().live);
  return {};
}

GRAZE_CALL(stored) {
  std::string_view key;
  call.required("key", key);
  GRAZE_TRY(call.done());
  if (const Stored* value = find_stored(the_world(), key)) {
    value->is_text ? call.reply(value->text) : call.reply(value->number);
  }
  return {};
}

}  // namespace graze::core
