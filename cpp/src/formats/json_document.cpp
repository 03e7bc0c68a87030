// A Document read by yyjson.
#include <yyjson.h>

#include <array>

#include "formats/document.h"
#include "formats/text.h"

namespace graze::core {
namespace {

using Kind = Scalar::Kind;

yyjson_val* as_json(void* handle) { return static_cast<yyjson_val*>(handle); }

double number_of(yyjson_val* value) {
  if (yyjson_is_uint(value)) return static_cast<double>(yyjson_get_uint(value));
  // "-0" is the one integer that has a sign and no size.
  if (yyjson_is_sint(value) && yyjson_get_sint(value) == 0) return -0.0;
  return yyjson_get_num(value);
}

std::string_view text_of(yyjson_val* value) { return {yyjson_get_str(value), yyjson_get_len(value)}; }

// yyjson keeps all values in one array, in the order of the text, each member's key before it.
class JsonDocument final : public Document {
 public:
  JsonDocument(std::string_view name, Faults& faults, yyjson_doc* json) : Document(name, faults, false), json_(json) {}
  ~JsonDocument() override { yyjson_doc_free(json_); }

  [[nodiscard]] Node root() const override { return {this, yyjson_doc_get_root(json_), {}}; }

 private:
  void* child(void* parent, const char* name) const override {
    yyjson_val* member = yyjson_obj_get(as_json(parent), name);
    return yyjson_is_null(member) ? nullptr : member;
  }

  static yyjson_val* item_after(yyjson_val* parent, yyjson_val* previous) {
    yyjson_val* item = previous == nullptr ? parent + 1 : unsafe_yyjson_get_next(previous);
    if (item == unsafe_yyjson_get_next(parent)) return nullptr;
    return yyjson_is_obj(parent) ? item + 1 : item;
  }

  Node next(void* parent, void* previous) const override {
    yyjson_val* item = item_after(as_json(parent), as_json(previous));
    return {this, item, item != nullptr && yyjson_is_obj(as_json(parent)) ? text_of(item - 1) : std::string_view()};
  }

  Scalar value(void* node, const char* field) const override {
    yyjson_val* found = as_json(field == itself ? node : child(node, field));
    switch (yyjson_get_type(found)) {
      case YYJSON_TYPE_NUM: return {Kind::number, number_of(found)};
      case YYJSON_TYPE_BOOL: return {Kind::boolean, yyjson_get_bool(found) ? 1.0 : 0.0};
      case YYJSON_TYPE_STR: return {Kind::text, 0, text_of(found)};
      case YYJSON_TYPE_OBJ: return {Kind::object};
      case YYJSON_TYPE_ARR: return {Kind::list};
      default: return {};
    }
  }

  std::string place(void* node) const override {
    std::string path;
    for (yyjson_val* parent = yyjson_doc_get_root(json_); parent != node;) {
      yyjson_val* item = item_after(parent, nullptr);
      std::size_t index = 0;
      for (; unsafe_yyjson_get_next(item) <= as_json(node); ++index) item = item_after(parent, item);
      if (yyjson_is_arr(parent)) {
        path += join({"[", index, "]"});
      } else if (const std::string_view key = text_of(item - 1); is_word(key)) {
        path += join({path.empty() ? "" : ".", key});
      } else {
        path += join({"[", quote(key), "]"});
      }
      parent = item;
    }
    return path;
  }

  static bool is_word(std::string_view key) {
    for (const char c : key) {
      if (c != '_' && ((c | 0x20) < 'a' || (c | 0x20) > 'z')) return false;
    }
    return !key.empty() && key.size() < 64;
  }

  yyjson_doc* json_;
};

}  // namespace

bool parse_number(std::string_view text, double& number) {
  std::array<char, 64> copy{};
  if (text.empty() || text.copy(copy.data(), copy.size() - 1) != text.size()) return false;
  yyjson_val value{};
  if (yyjson_read_number(copy.data(), &value, 0, nullptr, nullptr) != &copy[text.size()]) return false;
  number = number_of(&value);
  return true;
}

Result<std::unique_ptr<Document>> parse_json(std::string_view name, std::string text, Faults& faults,
                                             JsonAuthor author) {
  // Aseprite leaves line breaks in its strings, which the last flag lets through. The text is valid Unicode already.
  const yyjson_read_flag flags = author == JsonAuthor::person
                                     ? YYJSON_READ_ALLOW_COMMENTS | YYJSON_READ_ALLOW_TRAILING_COMMAS
                                     : YYJSON_READ_ALLOW_INVALID_UNICODE;
  yyjson_read_err error{};
  yyjson_doc* json = yyjson_read_opts(text.data(), text.size(), flags, nullptr, &error);
  if (json != nullptr) return std::unique_ptr<Document>(new JsonDocument(name, faults, json));
  if (error.code == YYJSON_READ_ERROR_MEMORY_ALLOCATION) return fail(ErrorCode::limit, {"too large to read"});
  if (trim(text).empty()) return fail(ErrorCode::bad_file, {"the file is empty"});
  if (error.code == YYJSON_READ_ERROR_UNEXPECTED_END) return fail(ErrorCode::bad_file, {"the JSON is cut off"});
  return fail(ErrorCode::bad_file, {"line ", line_at(text, error.pos), " is not valid JSON: ", error.msg});
}

}  // namespace graze::core
