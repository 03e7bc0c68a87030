// A Document read by pugixml, which expands no entity of the file's own and fetches nothing.
#include <pugixml.hpp>

#include "formats/document.h"
#include "formats/text.h"

namespace graze::core {
namespace {

pugi::xml_node as_xml(void* handle) { return pugi::xml_node(static_cast<pugi::xml_node_struct*>(handle)); }

class XmlDocument final : public Document {
 public:
  XmlDocument(std::string_view name, Faults& faults, std::string text)
      : Document(name, faults, true), text_(std::move(text)) {}

  Status parse() {
    const pugi::xml_parse_result result = xml_.load_buffer(
        text_.data(), text_.size(), pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
    if (result) return {};
    if (result.status == pugi::status_out_of_memory) return fail(ErrorCode::limit, {"too large to read"});
    const auto offset = static_cast<std::size_t>(result.offset);
    if (text_.find('>', offset + 1) == std::string::npos) return fail(ErrorCode::bad_file, {"the XML is cut off"});
    return fail(ErrorCode::bad_file, {"line ", line_at(text_, offset), " is not valid XML: ", result.description()});
  }

  [[nodiscard]] Node root() const override { return next(xml_.internal_object(), nullptr); }

 private:
  void* child(void* parent, const char* name) const override { return as_xml(parent).child(name).internal_object(); }

  Node next(void* parent, void* previous) const override {
    pugi::xml_node node = previous == nullptr ? as_xml(parent).first_child() : as_xml(previous).next_sibling();
    while (node && node.type() != pugi::node_element) node = node.next_sibling();
    return {this, node.internal_object(), node.name()};
  }

  Scalar value(void* node, const char* field) const override {
    if (field == itself) return {Scalar::Kind::text, 0, as_xml(node).child_value()};
    const pugi::xml_attribute attribute = as_xml(node).attribute(field);
    return attribute ? Scalar{Scalar::Kind::text, 0, attribute.value()} : Scalar();
  }

  std::string place(void* node) const override {
    return join(
        {"line ", line_at(text_, static_cast<std::size_t>(as_xml(node).offset_debug())), ": ", as_xml(node).name()});
  }

  // Kept as it was, to count lines in.
  std::string text_;
  pugi::xml_document xml_;
};

}  // namespace

Result<std::unique_ptr<Document>> parse_xml(std::string_view name, std::string text, Faults& faults) {
  auto document = std::make_unique<XmlDocument>(name, faults, std::move(text));
  GRAZE_TRY(document->parse());
  return std::unique_ptr<Document>(std::move(document));
}

}  // namespace graze::core
