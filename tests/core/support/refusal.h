// Checks that a call failed for the right reason.
#pragma once

#include <graze/error.h>

#include <catch2/catch_test_macros.hpp>
#include <initializer_list>
#include <string>

namespace graze::testing {

/// Takes a Status or a Result. Its message must hold each of the words.
template <class Outcome>
void check_refusal(const Outcome& outcome, ErrorCode code, std::initializer_list<std::string_view> words) {
  const std::string message(outcome.message());
  INFO("message: " << message);
  CHECK(outcome.code() == code);
  for (const std::string_view word : words) {
    INFO("should hold: " << word);
    CHECK(message.find(word) != std::string::npos);
  }
}

/// The value of a Result that must be good.
template <class T>
T loaded(Result<T> result) {
  INFO(result.message());
  REQUIRE(result.ok());
  return *std::move(result);
}

}  // namespace graze::testing
