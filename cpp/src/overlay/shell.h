// What the overlay needs from the page that shows it.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "base/archive.h"

namespace graze::core::overlay {

enum class Request : std::uint8_t { start, resync, check_off, check_on, open_tuning, open_replay, close };

/// Room for one glyph. The pen stands at (`left`, `baseline`).
struct GlyphCell {
  int font_size = 0;
  int width = 0;
  int height = 0;
  int left = 0;
  int baseline = 0;
};

/// Something that was given to Shell::store(), in an earlier visit or in another tab.
struct Stored {
  std::string key;
  std::string text;
};

/// Shell::store(), with a word to the designer if it fails.
using Keep = std::function<bool(std::string_view key, std::string_view text)>;

class Shell {
 public:
  virtual ~Shell() = default;
  /// In milliseconds.
  virtual double now() = 0;
  /// Keeps text for the next visit, or forgets the key if it is empty. False if storage is blocked or full.
  virtual bool store(std::string_view key, std::string_view text) = 0;
  virtual void download(std::string_view file_name, ByteView bytes) = 0;
  /// Into the game's project, if the page has one. It then tells how that went.
  virtual bool write_tuning(std::string_view /*text*/) { return false; }
  virtual void copy(std::string_view text) = 0;
  virtual void request(Request request) = 0;
  /// Fills `coverage`, a byte for each pixel of the cell, and returns the glyph's advance.
  virtual double draw_glyph(char32_t code, const GlyphCell& cell, std::span<std::uint8_t> coverage) = 0;
};

inline ByteView bytes_of_text(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

}  // namespace graze::core::overlay
