#include "base/fail.h"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstring>

namespace graze {

using detail::Failure;

Status::Status(ErrorCode code, std::string message)
    : failure_(code == ErrorCode::none ? nullptr : new Failure{code, std::move(message), nullptr}) {}

ErrorCode Status::code() const { return ok() ? ErrorCode::none : failure_->code; }

std::string_view Status::message() const { return ok() ? std::string_view() : failure_->message; }

void Status::look_at(Failure* failure) { failure->report_to.reset(); }

void Status::drop(Failure* failure) {
  const std::shared_ptr<Status> report_to = std::move(failure->report_to);
  if (report_to && report_to->failure_ == nullptr) {
    report_to->failure_ = failure;
  } else {
    delete failure;
  }
}

namespace core {

void Piece::append_to(std::string& out) const {
  if (const auto* literal = std::get_if<const char*>(&value_)) {
    out += *literal;
  } else if (const auto* text = std::get_if<std::string_view>(&value_)) {
    out += *text;
  } else if (const double number = *std::get_if<double>(&value_); !std::isfinite(number)) {
    out += std::isnan(number) ? "NaN" : number < 0 ? "-Infinity" : "Infinity";
  } else {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.15g", number + 0);
    out += digits.data();
  }
}

std::string join(Message message) {
  std::string text;
  for (const Piece& piece : message) piece.append_to(text);
  return text;
}

Status fail(ErrorCode code, Message message) { return {code, join(message)}; }

Status within(const char* place, Status status) { return within(std::string_view(place), std::move(status)); }

Status within(std::string_view place, Status status) {
  if (status.ok()) return status;
  return fail(status.code(), {place, ": ", status.message()});
}

Status check_number(const char* field, double value, double min, double max) {
  if (value >= min && value <= max) return {};
  if (!std::isfinite(value)) return fail(ErrorCode::invalid_argument, {field, " must be a finite number, not ", value});
  return fail(ErrorCode::invalid_argument, {field, " must be from ", min, " to ", max, ", not ", value});
}

Status check_number(const char* field, double value, double min) { return check_number(field, value, min, max_number); }

Status check_number(const char* field, double value) { return check_number(field, value, -max_number); }

Status check_integer(const char* field, double value, double min, double max) {
  GRAZE_TRY(check_number(field, value, min, max));
  if (value == std::floor(value)) return {};
  return fail(ErrorCode::invalid_argument, {field, " must be a whole number, not ", value});
}

Status check_quantity(const char* field, double value, double min, double max, bool whole) {
  return whole ? check_integer(field, value, min, max) : check_number(field, value, min, max);
}

Status check_point(double x, double y) {
  GRAZE_TRY(check_number("x", x));
  return check_number("y", y);
}

Status check_rect(const Rect& rect) {
  GRAZE_TRY(check_point(rect.x, rect.y));
  GRAZE_TRY(check_number("width", rect.width, 0));
  return check_number("height", rect.height, 0);
}

Status Unhandled::watch(Status status) {
  if (Failure* failure = Failure::of(status)) failure->report_to = first_;
  return status;
}

void Unhandled::report(Status status) {
  if (!status.ok() && !any()) *first_ = std::move(status);
}

}  // namespace core
}  // namespace graze
