// One load of a sheet or map: the files that it refers to, what it may use up, and its first fault.
#pragma once

#include <map>
#include <optional>

#include "formats/document.h"
#include "formats/files.h"

namespace graze::core {

/// Roughly what a box or a name costs. Not a sizeof, so that the same files load on every machine.
inline constexpr double record_bytes = 64;

/// What is left of a limit that holds for a whole load.
struct Allowance {
  const char* what;
  double limit;
  double used = 0;
};

class Import {
 public:
  explicit Import(Files& files) : files_(files) {}

  /// The top node of the file that is being loaded.
  Node open(std::string_view path);
  /// The top node of the file that a field names.
  Node follow(const Node& node, const char* field);
  /// The image that a field names or holds as a data URL, with the `key` colour made transparent.
  /// If it is missing, the `guesses`, which are relative to the node's file, are tried too.
  PictureRef picture(const Node& node, const char* field, std::optional<Color> key = {},
                     std::span<const std::string> guesses = {});
  /// The image in a node's base64 text.
  PictureRef embedded_picture(const Node& node, const char* field, std::string_view base64, std::optional<Color> key);

  /// To be called before allocating. Reports the node and returns false if the amount is past the limit.
  bool spend(Allowance& allowance, double amount, const Node& node);
  /// The same for bytes of names, boxes, clips, objects and properties, which a short file can repeat many times.
  bool spend_memory(double bytes, const Node& node) { return spend(memory_, bytes, node); }

  [[nodiscard]] bool ok() const { return faults_.ok(); }
  /// Whether a file is still to be fetched. The functions above then give empty results, without a fault.
  [[nodiscard]] bool waiting() const { return waiting_; }
  /// Success if the load is neither faulty nor waiting.
  Status finish();

 private:
  /// A file that a reference led to, and what was made of it.
  struct Source {
    std::string path;
    File file;
    std::unique_ptr<Document> document;
    PictureRef picture;
    PictureRef keyed;
    Color key;
  };

  Source* find(const Node& node, const char* field, std::span<const std::string> guesses);
  Source* ask(const std::string& path, const Node& node);
  Node parse(Source& source);
  PictureRef decode(const File& file, const Node& node, const char* field, std::string_view name);
  PictureRef apply_key(const PictureRef& picture, Color key, const Node& node);

  Files& files_;
  Faults faults_;
  bool waiting_ = false;
  /// The path of the file that is being loaded.
  std::string top_;
  std::map<std::string, Source> sources_;
  Allowance file_count_{"files", 4096};
  Allowance file_bytes_{"bytes of files", 2.0 * max_file_bytes};
  Allowance pixels_{"pixels", max_picture_pixels};
  Allowance memory_{"bytes of data", 128 << 20};
};

}  // namespace graze::core
