// Reading what JavaScript passed. A value of the wrong kind is left unread, and fails the call with its path, such as
// "shape.boxes[0].width". Overload read() to teach it another type.
#pragma once

#include <graze/game.h>

#include <optional>
#include <string>
#include <vector>

#include "base/archive.h"
#include "base/fail.h"
#include "base/words.h"
#include "host/runtime/wire.h"

namespace graze::core {

/// Whether the call has had no fault so far.
bool all_read_well();

struct Value {
  /// Null if it was left out.
  const std::uint8_t* at = nullptr;
  // Where it is, for messages: a name or, if that is null, an index.
  const Value* parent = nullptr;
  const char* name = nullptr;
  std::size_t index = 0;

  [[nodiscard]] Tag tag() const { return at == nullptr ? Tag::nothing : static_cast<Tag>(*at); }
  [[nodiscard]] bool given() const { return tag() != Tag::nothing; }
  [[nodiscard]] bool nullish() const { return tag() <= Tag::null; }
  [[nodiscard]] ByteView content() const;
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] double number(std::size_t place = 0) const;
  [[nodiscard]] std::string path() const;

  /// Fails the call with "<path> must be <wanted>, not <what it is>".
  void refuse(const char* wanted, ErrorCode code = ErrorCode::invalid_argument) const;
  /// Whether it has the tag. If not, it is refused.
  bool expect(Tag wanted_tag, const char* wanted) const;

  // For walking a list: `for (Value item = list.first(); item.at; item = list.after(item))`.
  [[nodiscard]] std::size_t count() const;
  [[nodiscard]] Value first() const;
  [[nodiscard]] Value after(const Value& item) const;
};

void read(const Value& value, double& out);
void read(const Value& value, int& out);
void read(const Value& value, std::uint32_t& out);
void read(const Value& value, bool& out);
/// Views last until the next call from JavaScript, which a callback may make.
void read(const Value& value, std::string_view& out);
void read(const Value& value, ByteView& out);
void read(const Value& value, std::string& out);
void read(const Value& value, Color& out);
void read(const Value& value, Vec2& out);
void read(const Value& value, Rect& out);
void read(const Value& value, Box& out);
// These are defined in host/script, whose calls alone take them.
/// "pixels", "boxes", "none", { boxes }, { radius } or { points }.
void read(const Value& value, Shape& out);
/// `{ type, ...parameters, keys }`, the name of a type, or null.
void read(const Value& value, Mover& out);
void read(const Value& value, TextStyle& out);
/// A string, or `{ text, color }`.
void read(const Value& value, Span& out);
void read(const Value& value, Emitter& out);
void read(const Value& value, Light& out);
void read(const Value& value, NineSlice& out);
void read(const Value& value, Repeat& out);
void read(const Value& value, Tween& out);
// For shaders, sprites and images, null is an empty handle.
void read(const Value& value, Shader& out);
void read(const Value& value, Sprite& out);
void read(const Value& value, Image& out);
void read(const Value& value, TiledMap& out);
void read(const Value& value, Level& out);

/// The index of the value among the words, or -1 after refusing it.
int read_word(const Value& value, Words words);
/// False, true or "oneWay".
void read(const Value& value, Solid& out);

template <Worded Enum>
void read(const Value& value, Enum& out) {
  if (const int index = read_word(value, words_of(out)); index >= 0) out = static_cast<Enum>(index);
}

template <class Item>
void read(const Value& value, std::vector<Item>& out) {
  if (!value.expect(Tag::list, "an array")) return;
  out.assign(value.count(), {});
  for (Value item = value.first(); item.at != nullptr && all_read_well(); item = value.after(item)) {
    read(item, out[item.index]);
  }
}

template <class Item>
void read(const Value& value, std::optional<Item>& out) {
  out.reset();
  if (!value.nullish()) read(value, out.emplace());
}

/// For an object whose keys are the game's own, and which may be left out: `visit(key, value)`.
template <class Visit>
void each_entry(const Value& object, Visit visit) {
  if (!object.given() || !object.expect(Tag::object, "an object")) return;
  for (Value key = object.first(); key.at != nullptr && all_read_well(); key = object.after(object.after(key))) {
    const std::string name(key.text());
    const Value value{object.after(key).at, &object, name.c_str()};
    if (value.given()) visit(name, value);
  }
}

/// An object of options, which may be left out. Any that has not been asked for by the end is refused as unknown.
class Fields {
 public:
  explicit Fields(const Value& object);
  ~Fields();
  Fields(const Fields&) = delete;
  Fields& operator=(const Fields&) = delete;

  Value find(const char* name) { return may_have(name) ? search(name) : Value{nullptr, &object_, name}; }
  /// For an object that is more than options, such as a rectangle that is also a contact.
  void allow_others() { object_.at = nullptr; }

  template <class T>
  [[gnu::always_inline]] void optional(const char* name, T& out) {
    if (may_have(name)) read_if_given(name, out);
  }
  template <class T>
  void required(const char* name, T& out) {
    read(find(name), out);
  }

 private:
  /// The first two letters, the second of which may be 0, as one of 64 bits.
  [[gnu::always_inline]] static std::uint64_t bit_for(unsigned first, unsigned second) {
    return std::uint64_t{1} << (((first * 11) + second) % 64);
  }
  [[nodiscard, gnu::always_inline]] bool may_have(const char* name) const {
    return (starts_ & bit_for(name[0], name[1])) != 0;
  }
  Value search(const char* name);
  template <class T>
  void read_if_given(const char* name, T& out) {
    if (const Value value = search(name); value.given()) read(value, out);
  }

  Value object_;
  bool was_ok_;
  /// A bit for the start of each key, so that most names are known to be absent without a search.
  std::uint64_t starts_ = 0;
  std::uint64_t asked_ = 0;  // a bit for each of the first 64 keys
};

}  // namespace graze::core
