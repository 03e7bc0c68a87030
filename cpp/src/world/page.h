// What a game asks of its page: sound, events, and keeping things for the visitor.
#pragma once

#include <graze/game.h>

#include <array>
#include <string>

#include "base/archive.h"
#include "input/controls.h"

namespace graze::core {

struct Stored;
struct World;

inline constexpr double max_sound_fade = 3600;

struct Playing {
  /// The path that it was loaded from. Empty for silence.
  std::string sound;
  double volume = 1;
  double pitch = 1;
  double pan = 0;
  friend bool operator==(const Playing&, const Playing&) = default;
};

/// Of all the game's sound.
struct Loudness {
  double volume = 1;
  double music = 1;
  double effects = 1;
  bool muted = false;
  friend bool operator==(const Loudness&, const Loudness&) = default;
};

enum class SaveRequest : std::uint8_t { save, load, list, erase };

/// Implemented by the host.
class Page {
 public:
  virtual void add_sound(std::string_view path, ByteView file) = 0;
  // Fades are in steps.
  virtual void play(const Playing& effect, bool sustains, double fade) = 0;
  virtual void stop(std::string_view sound, double fade) = 0;
  virtual void set_mix(const Playing& music, const Loudness& loudness, double fade) = 0;
  virtual void emit(std::string_view event, double detail) = 0;
  virtual void keep(const Stored& value) = 0;
  virtual void rumble(std::size_t /*player*/, double /*strength*/, double /*steps*/) {}
  /// `done` may be empty. It is called later, between steps.
  virtual void ask_saves(SaveRequest request, std::string_view slot, SavesCallback done) = 0;

  /// The controls that the game has asked about, which the browser should therefore leave to it.
  std::array<bool, control_count> asked{};
  bool asked_wheel = false;

 protected:
  ~Page() = default;
};

/// Null if there is no page, or if nothing may reach it now.
Page* live_page(const World& world);

Status play_sound(World& world, std::string_view sound, const SoundOptions& options, bool sustains);
Status stop_sound(World& world, std::string_view sound, double fade);
Status set_music(World& world, std::string_view sound, const SoundOptions& options);
/// It does nothing while the past is run again.
Status set_loudness(World& world, const Loudness& loudness);
/// Tells the page what should go on being heard.
void send_mix(const World& world, double fade = 0);
Status check_event_name(std::string_view event);

void archive(Archive& archive, Playing& music);

}  // namespace graze::core
