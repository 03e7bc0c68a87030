// One load of a sheet, font or map: the files that it refers to, what it may use up, and its first fault.
#pragma once

#include <map>
#include <optional>

#include "formats/budget.h"
#include "formats/document.h"
#include "formats/files.h"

namespace graze::core {

class Import {
 public:
  Import(Files& files, const LoadOptions& load_options) : options(load_options), files_(files) {}

  /// The top node of the file that is being loaded.
  Node open(std::string_view path);
  /// The top node of the file that a field names.
  Node follow(const Node& node, const char* field);
  /// That of the project file that the options name. If it is not there, it may be in a folder above.
  Node open_project(const Node& root);
  /// The image that a field names or holds as a data URL, with the `key` colour made transparent.
  /// If it is missing, the `guesses`, which are relative to the node's file, are tried too.
  PictureRef picture(const Node& node, const char* field, std::optional<Color> key = {},
                     std::span<const std::string> guesses = {});
  /// The image in a node's base64 text.
  PictureRef embedded_picture(const Node& node, const char* field, std::string_view base64, std::optional<Color> key);

  /// To be called before allocating. Reports the node and returns false if the amount is past the limit.
  bool spend(Allowance& allowance, double amount, const Node& node);
  bool spend_memory(double bytes, const Node& node) { return spend(budget.memory, bytes, node); }
  /// Reports a failure as the node's, and returns whether the load may go on.
  bool check(const Status& status, const Node& node);

  /// Snapshots know a file by a checksum of what their first version read from it. A reader asks this before it takes
  /// in anything that would change that sum. The file is then read again, with the answer no, for the sum alone.
  bool refines() { return is_refined_ = !is_for_checksum_; }
  /// Returns whether that is needed.
  bool start_again_for_checksum();

  [[nodiscard]] bool ok() const { return faults_.ok(); }
  /// Whether a file is still to be fetched. The functions above then give empty results, without a fault.
  [[nodiscard]] bool waiting() const { return waiting_; }
  /// Success if the load is neither faulty nor waiting.
  Status finish();

  const LoadOptions& options;
  Budget budget;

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

  Source* find(std::string_view reference, const Node& node, const char* field, std::span<const std::string> guesses);
  Source* ask(const std::string& path, const Node& node);
  Node parse(Source& source);
  PictureRef decode(const File& file, const Node& node, const char* field, std::string_view name);
  PictureRef apply_key(const PictureRef& picture, Color key, const Node& node);

  Files& files_;
  Faults faults_;
  bool waiting_ = false;
  bool is_refined_ = false;
  bool is_for_checksum_ = false;
  /// The path of the file that is being loaded.
  std::string top_;
  std::map<std::string, Source> sources_;
  Allowance file_count_{"files", 4096};
  Allowance file_bytes_{"bytes of files", 2.0 * max_file_bytes};
};

}  // namespace graze::core
