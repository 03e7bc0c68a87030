#include "formats/document.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/utf8.h"
#include "formats/files.h"
#include "formats/text.h"

namespace graze::core {
namespace {

using Kind = Scalar::Kind;

constexpr std::array<const char*, 6> kind_names{"nothing", "a number", "true or false", "text", "an object", "a list"};

std::string describe(const Scalar& value) {
  if (value.kind == Kind::text) return quote(value.text);
  if (value.kind == Kind::number) return join({value.number});
  if (value.kind == Kind::boolean) return value.number == 0 ? "false" : "true";
  return kind_names[static_cast<std::size_t>(value.kind)];
}

bool opens_as_font(std::string_view text) { return text.starts_with("info ") || text.starts_with("common "); }

}  // namespace

bool opens_as_document(ByteView bytes) {
  using namespace std::string_view_literals;
  // White space and byte order marks, in any encoding.
  const std::size_t first = as_text(bytes).find_first_not_of("\0\t\n\r \xbb\xbf\xef\xfe\xff"sv);
  if (first >= bytes.size()) return false;
  std::string start(as_text(bytes).substr(first, 32));
  std::erase(start, '\0');
  return start[0] == '{' || start[0] == '<' || start[0] == '/' || opens_as_font(start) || is_binary_font(bytes);
}

Result<std::unique_ptr<Document>> parse_document(std::string_view name, std::string text, Faults& faults) {
  if (trim(text).starts_with('<')) return parse_xml(name, std::move(text), faults);
  if (opens_as_font(trim(text))) return parse_font_text(name, std::move(text), faults);
  return parse_json(name, std::move(text), faults);
}

std::optional<Color> read_color(const Node& node, const char* field) {
  const std::string_view text = node.text(field);
  if (text.empty()) return std::nullopt;
  const std::string_view digits = text.substr(text[0] == '#' ? 1 : 0);
  bool valid = digits.size() == 6 || digits.size() == 8;
  std::uint32_t value = 0xff;
  for (const char c : digits) {
    const std::size_t digit = std::string_view("0123456789abcdef").find(static_cast<char>(c >= 'A' ? c | 0x20 : c));
    valid = valid && digit < 16;
    value = (value << 4U) | (digit & 15U);
  }
  if (!valid) node.reject(field, {"must be a colour, #RRGGBB or #AARRGGBB, not ", quote(text)});
  return Color(value, static_cast<std::uint8_t>(value >> 24U));
}

std::string quote(std::string_view text) {
  std::string start;
  while (!text.empty() && start.size() < 200) start += take_character(text).bytes;
  return join({"\"", start, text.empty() ? "\"" : "...\""});
}

Node Node::child(const char* field) const {
  return *this && field != itself ? Node(document_, document_->child(handle_, field), field) : *this;
}

Node Node::object(const char* field) const {
  const Node found = child(field);
  return found && (is_xml() || found.expect(itself, Kind::object)) ? found : Node();
}

Node Node::required_object(const char* field) const {
  const Node found = object(field);
  if (!found) reject(field, {"is missing"});
  return found;
}

Node Node::next(const Node& previous) const { return *this ? document_->next(handle_, previous.handle_) : Node(); }

std::vector<Node> Node::list(const char* field, const char* tag) const {
  std::vector<Node> items;
  const Node parent = is_xml() ? *this : child(field);
  if (!parent || (!is_xml() && !parent.expect(itself, Kind::list))) return items;
  for (Node item; (item = parent.next(item));) {
    if (!is_xml() && !item.expect(itself, Kind::object)) break;
    if (!is_xml() || tag == nullptr || item.name() == tag) items.push_back(item);
  }
  return items;
}

Scalar Node::value(const char* field) const { return *this ? document_->value(handle_, field) : Scalar(); }

bool Node::expect(const char* field, Kind kind) const {
  const Scalar found = value(field);
  if (found.kind == kind) return true;
  if (found.kind == Kind::absent && field != itself) {
    reject(field, {"is missing"});
  } else {
    reject(field, {"must be ", kind_names[static_cast<std::size_t>(kind)], ", not ", describe(found)});
  }
  return false;
}

std::string_view Node::text(const char* field, std::string_view fallback) const {
  return has(field) && expect(field, Kind::text) ? value(field).text : fallback;
}

double Node::number(const char* field, double fallback, double min, double max) const {
  Scalar found = value(field);
  if (found.kind == Kind::absent && fallback != required) return fallback;
  if (found.kind != Kind::number && !(found.kind == Kind::text && parse_number(trim(found.text), found.number))) {
    expect(field, Kind::number);
  } else if (found.number < min || found.number > max) {
    reject(field, {"must be from ", min, " to ", max, ", not ", found.number});
  } else {
    return found.number;
  }
  return std::clamp(0.0, min, max);
}

double Node::whole(const char* field, double fallback, double min, double max) const {
  const double found = number(field, fallback, min, max);
  if (found != std::floor(found)) reject(field, {"must be a whole number, not ", found});
  return found;
}

std::int32_t Node::integer(const char* field, double fallback, double min, double max) const {
  return static_cast<std::int32_t>(whole(field, fallback, min, max));
}

std::uint32_t Node::unsigned_integer(const char* field, double fallback) const {
  return static_cast<std::uint32_t>(whole(field, fallback, 0, 0xffffffffU));
}

bool Node::flag(const char* field, bool fallback) const {
  const Scalar found = value(field);
  if (found.kind == Kind::absent) return fallback;
  if (found.kind == Kind::number && (found.number == 0 || found.number == 1)) return found.number == 1;
  if (found.text == "true" || found.text == "1") return true;
  if (found.text == "false" || found.text == "0") return false;
  return expect(field, Kind::boolean) && found.number != 0;
}

std::size_t Node::choice(const char* field, std::initializer_list<std::string_view> names) const {
  const std::string_view found = text(field);
  if (found.empty()) return 0;
  std::size_t index = 0;
  for (const std::string_view name : names) {
    if (name == found) return index;
    ++index;
  }
  std::string known;
  for (const std::string_view name : names) known += join({known.empty() ? "" : ", ", name});
  reject(field, {quote(found), " is not supported; it can be: ", known}, ErrorCode::unsupported);
  return 0;
}

void Node::reject(const char* field, Message reason, ErrorCode code) const {
  if (!*this || !document_->faults_.ok()) return;
  std::string place = document_->place(handle_);
  if (field != itself) place += join({place.empty() ? "" : ".", field});
  document_->faults_.add(fail(code, {file(), ": ", place.empty() ? "the file" : place, " ", join(reason)}));
}

}  // namespace graze::core
