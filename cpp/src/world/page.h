// What a game asks of its page: sound, events and stored values.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/archive.h"
#include "input/controls.h"
#include "sprites/slot.h"

namespace graze::core {

struct World;

inline constexpr std::size_t max_stored_keys = 256;
inline constexpr std::size_t max_key_bytes = 128;
inline constexpr std::size_t max_stored_text_bytes = 4096;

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
  bool muted = false;
};

struct Stored {
  std::string key;
  bool is_text = false;
  double number = 0;
  std::string text{};
  friend bool operator==(const Stored&, const Stored&) = default;
};

/// The part that is saved and rewound.
struct PageState {
  Playing music;
  /// In the order of their keys, so that it does not matter in which order the page read them.
  std::vector<Stored> store;
};

/// Implemented by the host.
class Page {
 public:
  virtual void add_sound(std::string_view path, ByteView file) = 0;
  virtual void play(const Playing& effect, bool sustains) = 0;
  virtual void set_mix(const Playing& music, double volume) = 0;
  virtual void emit(std::string_view event, double detail) = 0;
  virtual void keep(const Stored& value) = 0;

  /// The controls that the game has asked about, which the browser should therefore leave to it.
  std::array<bool, control_count> asked{};

 protected:
  ~Page() = default;
};

/// Null if there is no page, or if nothing may reach it now.
Page* live_page(const World& world);

Status play_sound(World& world, const Playing& effect, bool sustains);
Status set_music(World& world, const Playing& music);
/// It does nothing while the past is run again.
Status set_loudness(World& world, double volume, bool muted);
/// Tells the page what should go on being heard.
void send_mix(const World& world);
Status check_event_name(std::string_view event);
/// Null if there is none.
const Stored* find_stored(const World& world, std::string_view key);
Status store_value(World& world, const Stored& value);

void archive(StateArchive& archive, PageState& page);

}  // namespace graze::core
