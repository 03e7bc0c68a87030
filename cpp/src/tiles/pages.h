// Square pages of an endless grid, each made when it is first asked for.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

namespace graze::core {

template <class Page>
class Pages {
 public:
  /// It never moves.
  Page& at(std::int32_t x, std::int32_t y) {
    Recent& recent = recent_[((y & 15) << 4) + (x & 15)];
    if (recent.page == nullptr || recent.x != x || recent.y != y) [[unlikely]] {
      recent = {x, y, &find_or_make(x, y)};
    }
    return *recent.page;
  }

  /// Visits those that exist, from one corner to the other.
  template <class Visit>
  void each(std::int32_t left, std::int32_t top, std::int32_t right, std::int32_t bottom, Visit visit) {
    for (std::int32_t y = top; y <= bottom && !pages_.empty(); ++y) {
      for (auto at = places_.lower_bound(key_of(left, y)); at != places_.end() && at->first <= key_of(right, y); ++at) {
        visit(*pages_[at->second]);
      }
    }
  }

  [[nodiscard]] std::size_t size() const { return pages_.size(); }

 private:
  struct Recent {
    std::int32_t x = 0;
    std::int32_t y = 0;
    Page* page = nullptr;
  };

  static std::uint64_t key_of(std::int32_t x, std::int32_t y) {
    return (std::uint64_t{static_cast<std::uint32_t>(y)} << 32U) | (static_cast<std::uint32_t>(x) + 0x80000000U);
  }

  [[gnu::noinline]] Page& find_or_make(std::int32_t x, std::int32_t y) {
    const std::size_t place = places_.try_emplace(key_of(x, y), pages_.size()).first->second;
    if (place == pages_.size()) pages_.push_back(std::make_unique<Page>());
    return *pages_[place];
  }

  std::array<Recent, 256> recent_{};
  std::map<std::uint64_t, std::size_t> places_;
  std::vector<std::unique_ptr<Page>> pages_;
};

}  // namespace graze::core
