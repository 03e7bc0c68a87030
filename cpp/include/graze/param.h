// Values that a designer can change while the game runs, in the overlay or with a tuning file.
#pragma once

#include <graze/assets.h>
#include <graze/error.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graze {

struct ParamOptions {
  std::optional<double> min{};
  std::optional<double> max{};
  /// The slider's step.
  double step = 0;
  /// Its heading in the overlay.
  std::string group{};
};

/// A number, a switch, a choice or a colour.
class Param {
 public:
  /// A switch is 0 or 1, and a choice is its index.
  [[nodiscard]] double value() const;
  [[nodiscard]] bool on() const { return value() != 0; }
  [[nodiscard]] std::string_view choice() const;
  [[nodiscard]] Color color() const;
  Status set_value(double value) const;

 private:
  friend struct detail::Access;
  detail::Engine* engine_ = nullptr;
  std::uint32_t index_ = 0;
};

}  // namespace graze
