// JSON, XML and BMFont's text behind one face, so that a reader is written once. A field is a JSON member or an XML
// attribute. A bad one is reported with its file and place, and reads as a harmless value, so readers need to check
// for faults only where going on would be costly.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/archive.h"
#include "base/fail.h"

namespace graze::core {

/// Keeps the first failure of a load.
class Faults {
 public:
  [[nodiscard]] bool ok() const { return first_.ok(); }
  void add(Status fault) {
    if (ok()) first_ = std::move(fault);
  }
  Status take() { return std::move(first_); }

 private:
  Status first_;
};

struct Scalar {
  /// Every XML value is text. JSON's null is absent.
  enum class Kind : std::uint8_t { absent, number, boolean, text, object, list };

  Kind kind = Kind::absent;
  double number = 0;
  std::string_view text{};
};

class Node;

class Document {
 public:
  Document(std::string_view name, Faults& faults, bool xml) : name_(name), faults_(faults), xml_(xml) {}
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;
  virtual ~Document() = default;

  [[nodiscard]] virtual Node root() const = 0;

 private:
  friend class Node;
  [[nodiscard]] virtual void* child(void* parent, const char* name) const = 0;
  [[nodiscard]] virtual Node next(void* parent, void* previous) const = 0;
  [[nodiscard]] virtual Scalar value(void* node, const char* field) const = 0;
  [[nodiscard]] virtual std::string place(void* node) const = 0;

  std::string name_;
  Faults& faults_;
  bool xml_;
};

/// Whether the bytes start as one of those does, or as JSON with a comment, so that a parser's complaint would help.
bool opens_as_document(ByteView bytes);
/// What people write may have comments and trailing commas.
enum class JsonAuthor : std::uint8_t { program, person };
/// These take what decode_text gives. Errors do not name the file.
Result<std::unique_ptr<Document>> parse_json(std::string_view name, std::string text, Faults& faults,
                                             JsonAuthor author = JsonAuthor::program);
Result<std::unique_ptr<Document>> parse_xml(std::string_view name, std::string text, Faults& faults);
/// Lines of `tag key=value`, which pass for the elements of an XML `<font>`.
std::unique_ptr<Document> parse_font_text(std::string_view name, std::string text, Faults& faults);
/// Whichever of the three it starts as.
Result<std::unique_ptr<Document>> parse_document(std::string_view name, std::string text, Faults& faults);

/// In place of a field's name: the node's own value, or an XML element's text.
inline constexpr const char* itself = nullptr;
/// In place of a fallback: the field must be there.
inline constexpr double required = std::numeric_limits<double>::infinity();

/// A JSON value or an XML element. An empty node has no fields or children, and reports nothing.
class Node {
 public:
  Node() = default;
  Node(const Document* document, void* handle, std::string_view name)
      : document_(document), handle_(handle), name_(name) {}

  explicit operator bool() const { return handle_ != nullptr; }
  /// Its key or tag; empty in a JSON list.
  [[nodiscard]] std::string_view name() const { return name_; }
  [[nodiscard]] std::string_view file() const { return document_->name_; }
  [[nodiscard]] bool is_xml() const { return handle_ != nullptr && document_->xml_; }

  /// A member of any kind, or a child element.
  [[nodiscard]] Node child(const char* field) const;
  /// The same, but in JSON it must be an object if it is there.
  [[nodiscard]] Node object(const char* field) const;
  /// The same, but it must be there.
  [[nodiscard]] Node required_object(const char* field) const;
  /// Goes through members, items or child elements, starting from an empty node.
  [[nodiscard]] Node next(const Node& previous) const;
  /// The objects in a JSON list, or the child elements with a tag (with any, if it is null).
  [[nodiscard]] std::vector<Node> list(const char* field, const char* tag = nullptr) const;

  [[nodiscard]] Scalar value(const char* field) const;
  [[nodiscard]] bool has(const char* field) const { return value(field).kind != Scalar::Kind::absent; }
  /// Reports a field that is of another kind, or absent.
  bool expect(const char* field, Scalar::Kind kind) const;  // NOLINT(modernize-use-nodiscard)

  [[nodiscard]] std::string_view text(const char* field, std::string_view fallback = {}) const;
  /// Numbers may be written as text.
  [[nodiscard]] double number(const char* field, double fallback, double min = -1e9, double max = 1e9) const;
  [[nodiscard]] std::int32_t integer(const char* field, double fallback, double min = -1e9, double max = 1e9) const;
  [[nodiscard]] std::uint32_t unsigned_integer(const char* field, double fallback) const;
  [[nodiscard]] bool flag(const char* field, bool fallback) const;
  /// The index of the field's text among `names`; 0 if it is absent or empty.
  [[nodiscard]] std::size_t choice(const char* field, std::initializer_list<std::string_view> names) const;

  /// Reports "file: place.field " and the pieces.
  void reject(const char* field, Message reason, ErrorCode code = ErrorCode::bad_file) const;

 private:
  [[nodiscard]] double whole(const char* field, double fallback, double min, double max) const;

  const Document* document_ = nullptr;
  void* handle_ = nullptr;
  std::string_view name_;
};

/// A JSON list of just that many numbers.
template <std::size_t Count>
std::array<double, Count> read_numbers(const Node& list, double min = -1e9, double max = 1e9) {
  std::array<double, Count> numbers{};
  std::size_t count = 0;
  for (Node item; (item = list.next(item)); ++count) {
    if (count < Count) numbers[count] = item.number(itself, required, min, std::max(min, max));
  }
  if (count != Count || max < min)
    list.reject(itself, {"must be a list of ", Count, " numbers from ", min, " to ", max});
  return numbers;
}

/// The start of a text, in quotes, for a message.
std::string quote(std::string_view text);
/// Written #RRGGBB or #AARRGGBB, with or without the #.
std::optional<Color> read_color(const Node& node, const char* field);
/// Reads a number as JSON spells it.
bool parse_number(std::string_view text, double& number);

}  // namespace graze::core
