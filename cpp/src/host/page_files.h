// The files that the page has fetched, for the importer and for C++ games. web/src/loading/serve.ts is the other end.
#pragma once

#include <map>
#include <string>

#include "formats/files.h"

namespace graze::core {

class PageFiles final : public Files {
 public:
  File open(const std::string& path) override;

 private:
  struct Entry {
    /// The file, or with a code why it cannot be had.
    Bytes bytes;
    ErrorCode code = ErrorCode::none;
    PictureRef picture;
  };

  std::map<std::string, Entry> entries_;
};

}  // namespace graze::core
