// Tags, events, scenes and the like, as numbers that are quick to compare. The numbers depend on the order in which
// names were first seen, so they decide no order and are never saved.
#pragma once

#include <graze/error.h>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace graze::core {

using Name = std::uint32_t;
/// "".
inline constexpr Name no_name = 0;
/// "*".
inline constexpr Name any_name = 1;

inline constexpr std::size_t max_names = std::size_t{1} << 20U;
inline constexpr std::size_t max_name_bytes = 1024;

class Names {
 public:
  Names();
  Result<Name> intern(std::string_view text);
  [[nodiscard]] std::optional<Name> find(std::string_view text) const;
  /// It lasts as long as the table.
  [[nodiscard]] std::string_view text(Name name) const { return *texts_[name]; }
  [[nodiscard]] std::size_t size() const { return texts_.size(); }

  /// It is lowered while what a stranger has sent is read.
  std::size_t limit = max_names;

 private:
  std::vector<std::unique_ptr<std::string>> texts_;
  std::map<std::string_view, Name> names_;
};

}  // namespace graze::core
