// Making, passing on and reporting errors.
#pragma once

#include <graze/error.h>
#include <graze/geometry.h>

#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>

/// Returns from the calling function if a Status is a failure.
#define GRAZE_TRY(expression)                                                                        \
  do {                                                                                               \
    if (::graze::Status tried = (expression); ::graze::core::Unhandled::failed(tried)) return tried; \
  } while (false)

struct graze::detail::Failure {
  /// Null for a success. Unlike Status::ok(), this does not count as looking.
  static Failure* of(const Status& status) { return status.failure_; }

  ErrorCode code;
  std::string message;
  /// Cleared once somebody has looked.
  std::shared_ptr<Status> report_to;
};

namespace graze::core {

/// No number that a game hands over may be larger, so that sums and products of them stay finite.
inline constexpr double max_number = 1e15;

/// A piece of text, or a number. It only points at the text.
class Piece {
 public:
  // NOLINTBEGIN(google-explicit-constructor)
  constexpr Piece(const char* text) : value_(text) {}
  constexpr Piece(std::string_view text) : value_(text) {}
  Piece(const std::string& text) : value_(std::string_view(text)) {}
  template <class Number>
    requires std::is_arithmetic_v<Number>
  constexpr Piece(Number number) : value_(static_cast<double>(number)) {}
  // NOLINTEND(google-explicit-constructor)

  void append_to(std::string& out) const;

 private:
  std::variant<const char*, std::string_view, double> value_;
};

/// Words for people: `{"a game may have at most ", max_sprites, " sprites"}`.
using Message = std::initializer_list<Piece>;

std::string join(Message message);
Status fail(ErrorCode code, Message message);
/// The same failure with "place: " before its message. Success stays success.
Status within(std::string_view place, Status status);
Status within(const char* place, Status status);
/// Fails, naming the field, unless the value is a number in the range.
Status check_number(const char* field, double value, double min, double max);
Status check_number(const char* field, double value, double min);
Status check_number(const char* field, double value);
Status check_integer(const char* field, double value, double min, double max);
Status check_quantity(const char* field, double value, double min, double max, bool whole);
Status check_point(double x, double y);
Status check_rect(const Rect& rect);

/// Collects the first error that game code dropped without looking at it.
class Unhandled {
 public:
  /// Unlike Status::ok(), this does not count as looking.
  static bool failed(const Status& status) { return detail::Failure::of(status) != nullptr; }
  /// Marks a failure that is about to be handed to game code.
  Status watch(Status status);
  void report(Status status);
  [[nodiscard]] bool any() const { return failed(*first_); }
  Status take() { return std::move(*first_); }

 private:
  // Shared, because a Status may outlive its game.
  std::shared_ptr<Status> first_ = std::make_shared<Status>();
};

}  // namespace graze::core
