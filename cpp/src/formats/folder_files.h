// Files on disk, for programs that run outside a browser.
#pragma once

#include <string>
#include <vector>

#include "formats/files.h"

namespace graze::core {

/// The same for names that differ only in case, or in whether their accents are composed, as on a Mac's disk.
std::string fold_name(std::string_view name);

/// A name that is not there exactly is looked for as fold_name allows, on every system alike.
class FolderFiles final : public Files {
 public:
  /// Relative paths count from the folder; if it is empty, from the working directory.
  explicit FolderFiles(std::string folder = {}) : folder_(std::move(folder)) {}

  File open(const std::string& path) override;

 private:
  std::string folder_;
  std::vector<Bytes> opened_;
};

/// Pages have no disk: host/page_files.cpp links in its own, and with that nothing else of this file is linked.
std::shared_ptr<Files> files_in_folder(const std::string& folder);

}  // namespace graze::core
