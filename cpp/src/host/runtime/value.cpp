#include "host/runtime/value.h"

#include <array>
#include <cstring>

#include "base/color.h"
#include "host/runtime/call.h"

namespace graze::core {
namespace {

constexpr std::size_t max_quoted_bytes = 60;

inline const std::uint8_t* after_value(const std::uint8_t* at) {
  std::uint32_t size = 0;
  std::memcpy(&size, at + 1, sizeof size);
  return at + wire_header_size + size;
}

std::string describe(const Value& value) {
  if (value.tag() == Tag::number) return join({value.number()});
  if (value.tag() == Tag::text) return join({"\"", value.text().substr(0, max_quoted_bytes), "\""});
  static constexpr std::array handles{"a sprite", "an image", "a map", "a level", "a shader"};
  switch (value.tag()) {
    case Tag::nothing: return "undefined";
    case Tag::null: return "null";
    case Tag::boolean: return "a boolean";
    case Tag::bytes: return "bytes";
    case Tag::list: return "an array";
    case Tag::object: return "an object";
    case Tag::handle: return handles[static_cast<std::size_t>(value.number())];
    case Tag::foreign: return "one of another game";
    default: return "something else, such as a function or a promise";
  }
}

bool is_handle(const Value& value, HandleKind kind, const char* wanted) {
  if (value.tag() == Tag::handle && value.number() == static_cast<int>(kind)) return true;
  value.refuse(wanted);
  return false;
}

void read_integer(const Value& value, double min, double max, double& out) {
  if (!value.expect(Tag::number, "a number")) return;
  if (check_integer("", value.number(), min, max).ok()) {
    out = value.number();
  } else {
    Call::current.refuse(check_integer(value.path().c_str(), value.number(), min, max));
  }
}

}  // namespace

bool all_read_well() { return Call::current.ok(); }

ByteView Value::content() const { return {at + wire_header_size, after_value(at)}; }

std::string_view Value::text() const { return {reinterpret_cast<const char*>(content().data()), content().size()}; }

double Value::number(std::size_t place) const {
  double number = 0;
  std::memcpy(&number, at + wire_header_size + (place * sizeof number), sizeof number);
  return number;
}

std::string Value::path() const {
  if (parent == nullptr) return name;
  return name == nullptr ? join({parent->path(), "[", index, "]"}) : join({parent->path(), ".", name});
}

void Value::refuse(const char* wanted, ErrorCode code) const {
  Call::current.refuse(fail(code, {path(), " must be ", wanted, ", not ", describe(*this)}));
}

bool Value::expect(Tag wanted_tag, const char* wanted) const {
  if (tag() != wanted_tag) refuse(wanted);
  return tag() == wanted_tag;
}

std::size_t Value::count() const {
  std::size_t count = 0;
  for (Value item = first(); item.at != nullptr; item = after(item)) ++count;
  return count;
}

Value Value::first() const { return {content().empty() ? nullptr : content().data(), this}; }

Value Value::after(const Value& item) const {
  const std::uint8_t* next = std::to_address(item.content().end());
  return {next == std::to_address(content().end()) ? nullptr : next, this, nullptr, item.index + 1};
}

void read(const Value& value, double& out) {
  if (value.expect(Tag::number, "a number")) out = value.number();
}

void read(const Value& value, int& out) {
  double number = out;
  read_integer(value, -0x7fffffff, 0x7fffffff, number);
  out = static_cast<int>(number);
}

void read(const Value& value, std::uint32_t& out) {
  double number = out;
  read_integer(value, 0, 0xffffffff, number);
  out = static_cast<std::uint32_t>(number);
}

void read(const Value& value, bool& out) {
  if (value.expect(Tag::boolean, "true or false")) out = value.number() != 0;
}

void read(const Value& value, std::string_view& out) {
  if (value.expect(Tag::text, "a string")) out = value.text();
}

void read(const Value& value, std::string& out) {
  if (value.expect(Tag::text, "a string")) out = value.text();
}

void read(const Value& value, ByteView& out) {
  if (value.expect(Tag::bytes, "a Uint8Array")) out = value.content();
}

void read(const Value& value, Color& out) {
  std::optional<Color> color;
  if (value.tag() == Tag::text) color = parse_color(value.text());
  if (value.tag() == Tag::number && check_integer("", value.number(), 0, 0xffffff).ok()) {
    color = Color(static_cast<std::uint32_t>(value.number()));
  }
  if (color) {
    out = *color;
  } else {
    value.refuse("a colour such as 0xffcc00, \"#fc0\" or \"#ffcc0080\"");
  }
}

void read(const Value& value, Vec2& out) {
  Fields fields(value);
  fields.required("x", out.x);
  fields.required("y", out.y);
  fields.allow_others();
}

void read(const Value& value, Rect& out) {
  Fields fields(value);
  fields.required("x", out.x);
  fields.required("y", out.y);
  fields.required("width", out.width);
  fields.required("height", out.height);
  fields.allow_others();
}

void read(const Value& value, Box& out) {
  Fields fields(value);
  fields.optional("name", out.name);
  fields.optional("x", out.x);
  fields.optional("y", out.y);
  fields.required("width", out.width);
  fields.required("height", out.height);
  // Otherwise a stray name may be a misspelt x or y.
  if (fields.find("x").given() && fields.find("y").given()) fields.allow_others();
}

void read(const Value& value, Sprite& out) {
  out = {};
  if (!value.nullish() && is_handle(value, HandleKind::sprite, "a sprite")) {
    out = Access::sprite(the_engine(), static_cast<Slot>(value.number(1)), value.number(2));
  }
}

void read(const Value& value, Image& out) {
  out = {};
  if (!value.nullish() && is_handle(value, HandleKind::image, "an image")) {
    out = Access::image(the_engine(), the_world().library.image_of_id(static_cast<std::uint32_t>(value.number(1))));
  }
}

void read(const Value& value, Shader& out) {
  out = {};
  if (!value.nullish() && is_handle(value, HandleKind::shader, "a shader")) {
    out = Access::shader(the_engine(), static_cast<std::uint32_t>(value.number(1)));
  }
}

void read(const Value& value, TiledMap& out) {
  if (is_handle(value, HandleKind::map, "a map")) {
    out = Access::map(the_world().library.maps()[static_cast<std::size_t>(value.number(1))].get());
  }
}

void read(const Value& value, Level& out) {
  if (is_handle(value, HandleKind::level, "a level")) out = Access::level(the_engine(), value.number(1));
}

void read(const Value& value, Solid& out) {
  if (value.tag() == Tag::boolean) {
    out = value.number() != 0 ? Solid::yes : Solid::no;
  } else if (value.tag() == Tag::text && value.text() == "oneWay") {
    out = Solid::one_way;
  } else {
    value.refuse("true, false or \"oneWay\"");
  }
}

int read_word(const Value& value, Words words) {
  const bool is_text = value.tag() == Tag::text;
  for (std::size_t index = 0; is_text && index < words.size(); ++index) {
    if (value.text() == words[index]) return static_cast<int>(index);
  }
  std::string wanted = "one of ";
  for (const char* word : words) wanted += join({word == words.front() ? "" : "|", word});
  value.refuse(wanted.c_str(), is_text ? ErrorCode::unknown_name : ErrorCode::invalid_argument);
  return -1;
}

Fields::Fields(const Value& object) : object_(object), was_ok_(all_read_well()) {
  if (!object.given() || !object.expect(Tag::object, "an object")) object_.at = nullptr;
  if (object_.at == nullptr) return;
  const std::uint8_t* end = after_value(object_.at);
  for (const std::uint8_t* key = object_.at + wire_header_size; key != end; key = after_value(after_value(key))) {
    const std::uint8_t* letters = key + wire_header_size;
    starts_ |= bit_for(letters[0], after_value(key) - letters > 1 ? letters[1] : 0);
  }
}

Value Fields::search(const char* name) {
  Value found{nullptr, &object_, name};
  if (object_.at == nullptr) return found;
  const std::uint8_t* end = after_value(object_.at);
  std::uint64_t bit = 1;
  for (const std::uint8_t* key = object_.at + wire_header_size; key != end; bit <<= 1U) {
    const std::uint8_t* value = after_value(key);
    const std::uint8_t* letter = key + wire_header_size;
    const char* wanted = name;
    for (; letter != value && *wanted != 0 && *letter == static_cast<std::uint8_t>(*wanted); ++letter) ++wanted;
    if (letter == value && *wanted == 0) {
      asked_ |= bit;
      found.at = value;
      break;
    }
    key = after_value(value);
  }
  return found;
}

Fields::~Fields() {
  if (object_.at == nullptr || !was_ok_) return;
  std::uint64_t bit = 1;
  for (Value key = object_.first(); key.at != nullptr; key = object_.after(object_.after(key)), bit <<= 1U) {
    if ((asked_ & bit) != 0) continue;
    // This outranks a complaint about a missing field, which is likely the same slip of the keyboard.
    Call::current.done();
    Call::current.refuse(fail(ErrorCode::unknown_name, {"unknown option ", describe(key), " in ", object_.path()}));
    return;
  }
}

}  // namespace graze::core
