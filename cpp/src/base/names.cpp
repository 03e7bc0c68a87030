#include "base/names.h"

#include "base/fail.h"

namespace graze::core {

Names::Names() {
  intern("");
  intern("*");
}

std::optional<Name> Names::find(std::string_view text) const {
  const auto found = names_.find(text);
  return found == names_.end() ? std::nullopt : std::optional(found->second);
}

Result<Name> Names::intern(std::string_view text) {
  if (const std::optional<Name> known = find(text)) return *known;
  if (text.size() > max_name_bytes) {
    return fail(ErrorCode::limit, {"the name \"", text.substr(0, 32), "...\" is over ", max_name_bytes, " bytes long"});
  }
  if (texts_.size() >= limit) {
    return fail(ErrorCode::limit, {"a game may use at most ", limit, " different tags and other names"});
  }
  const auto name = static_cast<Name>(texts_.size());
  names_.emplace(*texts_.emplace_back(std::make_unique<std::string>(text)), name);
  return name;
}

}  // namespace graze::core
