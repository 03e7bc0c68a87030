// Errors are values. A call that fails leaves the game as it was and returns the reason. If game code drops such a
// value without looking at it, the game stops and shows it, as it does for an uncaught exception in JavaScript.
#pragma once

#include <graze/detail.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace graze {

enum class ErrorCode : std::uint8_t {
  none,
  invalid_argument,  // a value of the wrong kind, or out of range
  unknown_name,      // an option, key code, clip, scene or parameter that does not exist
  removed,           // a sprite or level that is gone
  parent_cycle,      // a sprite would become its own ancestor
  not_found,         // a file could not be fetched
  bad_file,          // a file is cut off, altered or malformed
  unsupported,       // well formed, but of a kind or version that this release cannot use
  limit,             // past a documented limit
  bad_state,         // not allowed at this moment, such as stepping from inside a step
  diverged,          // a replay or a checked step did not repeat
};

// WebAssembly then passes a Status as one number, which is how it crosses to JavaScript.
#if defined(__clang__)
#define GRAZE_IN_REGISTER [[clang::trivial_abi]]
#else
#define GRAZE_IN_REGISTER
#endif

/// Success, or a code and a message that names the cause.
class GRAZE_IN_REGISTER Status {
 public:
  Status() = default;
  Status(ErrorCode code, std::string message);
  Status(Status&& other) noexcept : failure_(other.failure_) { other.failure_ = nullptr; }
  Status& operator=(Status&& other) noexcept {
    detail::Failure* taken = other.failure_;
    other.failure_ = nullptr;
    if (failure_ != nullptr) drop(failure_);
    failure_ = taken;
    return *this;
  }
  Status(const Status&) = delete;
  Status& operator=(const Status&) = delete;
  ~Status() {
    if (failure_ != nullptr) drop(failure_);
  }

  [[nodiscard]] bool ok() const {
    if (failure_ != nullptr) look_at(failure_);
    return failure_ == nullptr;
  }
  explicit operator bool() const { return ok(); }
  [[nodiscard]] ErrorCode code() const;
  [[nodiscard]] std::string_view message() const;

 private:
  friend struct detail::Failure;
  static void look_at(detail::Failure* failure);
  static void drop(detail::Failure* failure);

  detail::Failure* failure_ = nullptr;
};

/// A value, or the reason why there is none. After a failure the value is an empty one, which is safe to use.
template <class T>
class Result {
 public:
  Result(T value) : value_(std::move(value)) {}          // NOLINT(google-explicit-constructor)
  Result(Status status) : status_(std::move(status)) {}  // NOLINT(google-explicit-constructor)

  [[nodiscard]] bool ok() const { return status_.ok(); }
  explicit operator bool() const { return ok(); }
  [[nodiscard]] ErrorCode code() const { return status_.code(); }
  [[nodiscard]] std::string_view message() const { return status_.message(); }
  /// Hands the failure over, to pass it on.
  Status status() { return std::move(status_); }

  T& operator*() & { return value_; }
  const T& operator*() const& { return value_; }
  T operator*() && { return std::move(value_); }
  T* operator->() { return &value_; }
  const T* operator->() const { return &value_; }

 private:
  T value_{};
  Status status_;
};

}  // namespace graze
