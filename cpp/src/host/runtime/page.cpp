// The world's Page, as imports that web/src/page provides.
#include "host/runtime/call.h"

namespace graze::core {

GRAZE_IMPORT(addSound) void page_add_sound(const char* path, std::size_t size, const void* file, std::size_t file_size);
GRAZE_IMPORT(playSound)
void page_play(const char* path, std::size_t size, double volume, double pitch, double pan, bool sustains, double fade);
GRAZE_IMPORT(stopSound) void page_stop(const char* path, std::size_t size, double fade);
GRAZE_IMPORT(setMix)
void page_set_mix(const char* path, std::size_t size, double volume, double pitch, double pan, double fade,
                  double of_music, double of_effects);
GRAZE_IMPORT(emitEvent) void page_emit(const char* event, std::size_t size, double detail);
/// The text is null for a number.
GRAZE_IMPORT(keepValue)
void page_keep(const char* key, std::size_t size, double number, const char* text, std::size_t text_size);
/// `pads` has a bit for each.
GRAZE_IMPORT(rumblePads) void page_rumble(std::uint32_t pads, double strength, double steps);
/// Unless `done` is null, the page hands it to answerSaves.
GRAZE_IMPORT(askSaves)
void page_ask_saves(SaveRequest request, const char* slot, std::size_t size, SavesCallback* done);

/// What the game is in the middle of.
enum class Standing : std::uint8_t { idle, busy, repeating };

namespace {

class HostPage final : public Page {
 public:
  void add_sound(std::string_view path, ByteView file) override {
    page_add_sound(path.data(), path.size(), file.data(), file.size());
  }

  void play(const Playing& effect, bool sustains, double fade) override {
    page_play(effect.sound.data(), effect.sound.size(), effect.volume, effect.pitch, effect.pan, sustains, fade);
  }

  void stop(std::string_view sound, double fade) override { page_stop(sound.data(), sound.size(), fade); }

  void set_mix(const Playing& music, const Loudness& loudness, double fade) override {
    if (music == music_ && loudness == loudness_) return;
    music_ = music;
    loudness_ = loudness;
    const double all = loudness.muted ? 0 : loudness.volume;
    page_set_mix(music.sound.data(), music.sound.size(), music.volume, music.pitch, music.pan, fade,
                 all * loudness.music, all * loudness.effects);
  }

  void emit(std::string_view event, double detail) override { page_emit(event.data(), event.size(), detail); }

  void keep(const Stored& value) override {
    page_keep(value.key.data(), value.key.size(), value.number, value.is_text ? value.text.data() : nullptr,
              value.text.size());
  }

  void rumble(std::size_t player, double strength, double steps) override {
    page_rumble(the_world().seating.pads_of(player), strength, steps);
  }

  void ask_saves(SaveRequest request, std::string_view slot, SavesCallback done) override {
    page_ask_saves(request, slot.data(), slot.size(), done ? new SavesCallback(std::move(done)) : nullptr);
  }

 private:
  // As the page was last told.
  Playing music_;
  Loudness loudness_;
};

HostPage host_page;

}  // namespace

/// Connects the page and brings its music up to date, which a rewind may have changed.
GRAZE_EXPORT(updatePage) void update_page() {
  World& world = the_world();
  world.page = &host_page;
  send_mix(world);
}

GRAZE_EXPORT(standing) Standing standing() {
  const World& world = the_world();
  if (!is_fresh(world)) return Standing::repeating;
  return world.busy ? Standing::busy : Standing::idle;
}

GRAZE_CALL(answerSaves) {
  std::uint32_t address = 0;
  std::uint32_t code = 0;
  std::vector<std::string> words;
  call.required("done", address);
  call.required("code", code);
  call.required("words", words);
  GRAZE_TRY(call.done());
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it is the one that askSaves was given.
  const std::unique_ptr<SavesCallback> done(reinterpret_cast<SavesCallback*>(address));
  if (code == 0) {
    (*done)(std::move(words));
  } else {
    (*done)(fail(static_cast<ErrorCode>(code), {words.front()}));
  }
  return {};
}

GRAZE_CALL(store) {
  Stored stored;
  call.required("key", stored.key);
  const Value value = call.next("value");
  stored.is_text = value.tag() == Tag::text;
  if (stored.is_text) {
    read(value, stored.text);
  } else if (value.expect(Tag::number, "a number or a string")) {
    read(value, stored.number);
  }
  GRAZE_TRY(call.done());
  return store_value(the_world(), stored);
}

GRAZE_CALL(volume) { return reply_from_game(call, &Game::volume); }
GRAZE_CALL(musicVolume) { return reply_from_game(call, &Game::music_volume); }
GRAZE_CALL(effectsVolume) { return reply_from_game(call, &Game::effects_volume); }
GRAZE_CALL(muted) { return reply_from_game(call, &Game::muted); }
GRAZE_CALL(setVolume) { return pass_to_game(call, "volume", &Game::set_volume); }
GRAZE_CALL(setMusicVolume) { return pass_to_game(call, "musicVolume", &Game::set_music_volume); }
GRAZE_CALL(setEffectsVolume) { return pass_to_game(call, "effectsVolume", &Game::set_effects_volume); }
GRAZE_CALL(setMuted) { return pass_to_game(call, "muted", &Game::set_muted); }

}  // namespace graze::core
