#include "formats/import.h"

#include <algorithm>
#include <array>

#include "formats/aseprite/picture.h"
#include "formats/paths.h"
#include "formats/png.h"
#include "formats/text.h"

namespace graze::core {
namespace {

// Many servers answer for a file that they do not have with their front page.
bool is_there(const File& file) {
  return file.state == File::State::refused || (file.state == File::State::found && !is_web_page(file.bytes));
}

}  // namespace

Node Import::open(std::string_view path) {
  top_ = path;
  if (!sources_.contains(top_)) sources_[top_] = {top_, files_.open(normalise_path(path))};
  return parse(sources_[top_]);
}

Node Import::follow(const Node& node, const char* field) {
  Source* source = find(node.text(field), node, field, {});
  return source == nullptr ? Node() : parse(*source);
}

Node Import::open_project(const Node& root) {
  if (options.project.empty() || !root) return {};
  const std::string name(file_name(options.project));
  const std::array above{"../" + name, "../../" + name, "../../../" + name};
  Source* source = find(options.project, root, "project", above);
  return source == nullptr ? Node() : parse(*source);
}

Node Import::parse(Source& source) {
  const auto read = [&]() -> Status {
    GRAZE_TRY(check_file(source.file));
    if (is_binary_font(source.file.bytes))
      return fail(ErrorCode::unsupported, {"it is BMFont's binary format: export the font as text or XML"});
    Result<std::string> text = decode_text(source.file.bytes);
    GRAZE_TRY(text.status());
    Result<std::unique_ptr<Document>> document = parse_document(source.path, std::move(*text), faults_);
    source.document = std::move(*document);
    return document.status();
  };
  if (!source.document) faults_.add(within(source.path, read()));
  if (!ok()) return {};
  const Node root = source.document->root();
  return root.is_xml() || root.expect(itself, Scalar::Kind::object) ? root : Node();
}

Import::Source* Import::ask(const std::string& path, const Node& node) {
  if (const auto known = sources_.find(path); known != sources_.end()) return &known->second;
  if (!spend(file_count_, 1, node)) return nullptr;
  Source& source = sources_[path] = {path, files_.open(path)};
  return spend(file_bytes_, static_cast<double>(source.file.bytes.size()), node) ? &source : nullptr;
}

Import::Source* Import::find(std::string_view reference, const Node& node, const char* field,
                             std::span<const std::string> guesses) {
  if (reference.size() > max_path_bytes) {
    node.reject(field, {"is past the limit of ", max_path_bytes, " bytes for a path"}, ErrorCode::limit);
  }
  if (!ok()) return nullptr;
  const std::vector<std::string> places = places_to_look(reference, node.file(), top_, guesses);
  const Source* likeliest = nullptr;
  bool pending = false;
  // Once the likeliest place has failed, all the others are asked for together, to save round trips.
  for (const std::string& path : places) {
    Source* source = ask(path, node);
    if (source == nullptr) return nullptr;
    if (is_there(source->file) && !pending) return source;
    if (likeliest == nullptr) likeliest = source;
    pending = pending || source->file.state == File::State::pending;
    if (likeliest->file.state == File::State::pending) break;
  }
  if (pending) {
    waiting_ = true;
  } else if (likeliest == nullptr) {
    node.reject(field, {"names no file"});
  } else {
    const Status status = check_file(likeliest->file);
    node.reject(field, {quote(reference), " cannot be loaded: ", likeliest->path, ": ", status.message()},
                status.code());
  }
  return nullptr;
}

PictureRef Import::picture(const Node& node, const char* field, std::optional<Color> key,
                           std::span<const std::string> guesses) {
  const std::string_view reference = node.text(field);
  if (reference.starts_with("data:")) {
    return embedded_picture(node, field, reference.substr(reference.find(',') + 1), key);
  }
  Source* source = find(reference, node, field, guesses);
  if (source == nullptr || waiting_) return nullptr;
  if (!source->picture) source->picture = decode(source->file, node, field, source->path);
  if (!key) return source->picture;
  if (!source->keyed || source->key != *key) source->keyed = apply_key(source->picture, *key, node);
  source->key = *key;
  return source->keyed;
}

PictureRef Import::embedded_picture(const Node& node, const char* field, std::string_view base64,
                                    std::optional<Color> key) {
  Bytes bytes;
  if (!decode_base64(base64, bytes)) node.reject(field, {"is not valid base64"});
  if (!spend(file_count_, 1, node) || waiting_) return nullptr;
  const PictureRef picture = decode({File::State::found, bytes}, node, field, "the embedded image");
  return key ? apply_key(picture, *key, node) : picture;
}

PictureRef Import::decode(const File& file, const Node& node, const char* field, std::string_view name) {
  const double pixels = file.picture ? 1.0 * file.picture->width * file.picture->height : count_png_pixels(file.bytes);
  // One that is too large by itself is left to the decoder, whose message is the clearer.
  if (pixels <= max_picture_pixels && !spend(budget.pixels, pixels, node)) return nullptr;
  Result<PictureRef> picture = is_aseprite(file.bytes) ? paint_first_frame(file.bytes, budget) : decode_picture(file);
  if (!picture) node.reject(field, {"cannot be loaded: ", name, ": ", picture.message()}, picture.code());
  return *picture;
}

PictureRef Import::apply_key(const PictureRef& picture, Color key, const Node& node) {
  if (!picture || !spend(file_count_, 1, node) || !spend(budget.pixels, 1.0 * picture->width * picture->height, node))
    return nullptr;
  Bytes rgba = picture->rgba;
  for (std::size_t at = 0; at < rgba.size(); at += 4) {
    if (rgba[at] == key.red && rgba[at + 1] == key.green && rgba[at + 2] == key.blue) std::fill_n(&rgba[at], 4, 0);
  }
  return *make_picture(picture->width, picture->height, std::move(rgba));
}

bool Import::spend(Allowance& allowance, double amount, const Node& node) {
  return check(allowance.take(amount), node);
}

bool Import::check(const Status& status, const Node& node) {
  if (!status.ok()) node.reject(itself, {status.message()}, status.code());
  return ok() && status.ok();
}

bool Import::start_again_for_checksum() {
  budget = {};
  file_count_.used = 0;
  is_for_checksum_ = true;
  return is_refined_;
}

Status Import::finish() {
  if (waiting_) faults_.add(fail(ErrorCode::not_found, {top_, ": a file is not fetched yet"}));
  return faults_.take();
}

}  // namespace graze::core
