#include "world/names.h"

#include "base/checksum.h"
#include "base/fail.h"

namespace graze::core {

Names::Names() : buckets_(64) {
  intern("");
  intern("*");
}

std::size_t Names::bucket_of(std::string_view text) const {
  const std::size_t wrap = buckets_.size() - 1;
  auto bucket = static_cast<std::size_t>(checksum(text) & wrap);
  while (buckets_[bucket] != 0 && *texts_[buckets_[bucket] - 1] != text) bucket = (bucket + 1) & wrap;
  return bucket;
}

std::optional<Name> Names::find(std::string_view text) const {
  const Name entry = buckets_[bucket_of(text)];
  return entry == 0 ? std::nullopt : std::optional(entry - 1);
}

Result<Name> Names::intern(std::string_view text) {
  if (const std::optional<Name> known = find(text)) return *known;
  if (text.size() > max_name_bytes) {
    return fail(ErrorCode::limit, {"the name \"", text.substr(0, 32), "...\" is over ", max_name_bytes, " bytes long"});
  }
  if (texts_.size() == max_names) {
    return fail(ErrorCode::limit, {"a game may use at most ", max_names, " different tags and other names"});
  }
  texts_.push_back(std::make_unique<std::string>(text));
  auto unplaced = static_cast<Name>(texts_.size() - 1);
  if (texts_.size() * 2 > buckets_.size()) {
    buckets_ = std::vector<Name>(buckets_.size() * 2);
    unplaced = 0;
  }
  for (; unplaced < texts_.size(); ++unplaced) buckets_[bucket_of(*texts_[unplaced])] = unplaced + 1;
  return unplaced - 1;
}

}  // namespace graze::core
