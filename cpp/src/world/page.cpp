#include "world/page.h"

#include "sprites/state_archive.h"
#include "world/world.h"

namespace graze::core {
namespace {

Status check(const Playing& playing) {
  GRAZE_TRY(check_number("volume", playing.volume, 0, 4));
  GRAZE_TRY(check_number("pitch", playing.pitch, 1.0 / 16, 16));
  return check_number("pan", playing.pan, -1, 1);
}

Status check(const Stored& value) {
  GRAZE_TRY(check_integer("the length of a key", static_cast<double>(value.key.size()), 1, max_key_bytes));
  if (value.text.size() <= max_stored_text_bytes) return check_number(value.key.c_str(), value.number);
  return fail(ErrorCode::limit, {value.key, " is longer than ", max_stored_text_bytes, " bytes"});
}

}  // namespace

Page* live_page(const World& world) { return world.live ? world.page : nullptr; }

Status play_sound(World& world, const Playing& effect, bool sustains) {
  if (effect.sound.empty()) return fail(ErrorCode::invalid_argument, {"sound must be a sound that was loaded"});
  GRAZE_TRY(check(effect));
  Page* page = live_page(world);
  if (page != nullptr && !world.loudness.muted) page->play(effect, sustains);
  return {};
}

void send_mix(const World& world) {
  if (Page* page = live_page(world))
    page->set_mix(world.state.page.music, world.loudness.muted ? 0 : world.loudness.volume);
}

Status set_music(World& world, const Playing& music) {
  GRAZE_TRY(check(music));
  if (music == world.state.page.music) return {};
  world.state.page.music = music;
  note_edit(world);
  send_mix(world);
  return {};
}

Status set_loudness(World& world, double volume, bool muted) {
  GRAZE_TRY(check_number("volume", volume, 0, 1));
  if (world.live) world.loudness = {volume, muted};
  send_mix(world);
  return {};
}

Status check_event_name(std::string_view event) {
  if (!event.empty() && event != "ready" && event != "error") return {};
  return fail(ErrorCode::invalid_argument, {"a game's event cannot be called '", event, "'"});
}

const Stored* find_stored(const World& world, std::string_view key) {
  for (const Stored& value : world.state.page.store) {
    if (value.key == key) return &value;
  }
  return nullptr;
}

Status store_value(World& world, const Stored& value) {
  GRAZE_TRY(check(value));
  std::vector<Stored>& store = world.state.page.store;
  std::size_t at = 0;
  while (at < store.size() && store[at].key < value.key) ++at;
  if (at == store.size() || store[at].key != value.key) {
    if (store.size() == max_stored_keys) {
      return fail(ErrorCode::limit,
                  {"no room for '", value.key, "': a game stores at most ", max_stored_keys, " keys"});
    }
    store.emplace(store.begin() + static_cast<std::ptrdiff_t>(at));
  }
  if (store[at] != value) note_edit(world);
  store[at] = value;
  // Even if it is no change: after a rewind, the page holds the value from the future.
  if (Page* page = live_page(world)) page->keep(value);
  return {};
}

void archive(StateArchive& archive, PageState& page) {
  Playing& music = page.music;
  archive.fields(music.sound, music.volume, music.pitch, music.pan);
  archive.require(check(music).ok(), "the music");
  const auto each = [&](Stored& value) {
    archive.fields(value.key, value.is_text);
    value.is_text ? archive.field(value.text) : archive.field(value.number);
    const bool in_order = &value == page.store.data() || (&value - 1)->key < value.key;
    archive.require(in_order && check(value).ok(), "a stored value");
  };
  archive.list(page.store, each, max_stored_keys);
}

}  // namespace graze::core
