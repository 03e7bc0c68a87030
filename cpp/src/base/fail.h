// Making, passing on and reporting errors.
#pragma once

#include <graze/error.h>
#include <graze/geometry.h>

#include <concepts>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>

/// Returns from the calling function if a Status is a failure.
#define GRAZE_TRY(expression)                                                                        \
  do {                                                                                               \
    if (::graze::Status tried = (expression); ::graze::core::Unhandled::failed(tried)) return tried; \
  } while (false)

namespace graze::core {

/// No number that a game hands over may be larger, so that sums and products of them stay finite.
inline constexpr double max_number = 1e15;

/// One part of a message: text, or a number.
class Piece {
 public:
  // NOLINTBEGIN(google-explicit-constructor)
  Piece(const char* text) : text_(text), size_(until_zero) {}
  Piece(std::string_view text) : text_(text.empty() ? "" : text.data()), size_(text.size()) {}
  Piece(const std::string& text) : Piece(std::string_view(text)) {}
  Piece(double number) : number_(number) {}
  template <std::integral T>
  Piece(T number) : number_(static_cast<double>(number)) {}
  // NOLINTEND(google-explicit-constructor)

  void append_to(std::string& out) const;

 private:
  static constexpr std::size_t until_zero = ~std::size_t{0};
  const char* text_ = nullptr;
  union {
    std::size_t size_;
    double number_;
  };
};

/// The pieces, one after another. Numbers get up to six decimals.
std::string join(std::initializer_list<Piece> pieces);
Status fail(ErrorCode code, std::initializer_list<Piece> pieces);
/// The same failure with "place: " before its message. Success stays success.
Status within(std::string_view place, Status status);
/// Fails, naming the field, unless the value is a number in the range.
Status check_number(std::string_view field, double value, double min = -max_number, double max = max_number);
Status check_integer(std::string_view field, double value, double min, double max);
Status check_point(double x, double y);
Status check_rect(const Rect& rect);

/// Collects the first error that game code dropped without looking at it.
class Unhandled {
 public:
  /// Unlike Status::ok(), this does not count as looking.
  [[gnu::always_inline]] static bool failed(const Status& status) { return status.failure_ != nullptr; }
  /// Marks a failure that is about to be handed to game code.
  Status watch(Status status);
  void report(Status status);
  [[nodiscard]] bool any() const { return first_->failure_ != nullptr; }
  Status take() { return std::move(*first_); }

 private:
  // Shared, because a Status may outlive its game.
  std::shared_ptr<Status> first_ = std::make_shared<Status>();
};

}  // namespace graze::core
