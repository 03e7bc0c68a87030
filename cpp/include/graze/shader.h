// Fragment shaders, for a sprite or a camera. They change only what is seen.
#pragma once

#include <graze/param.h>

#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace graze {

/// The number of this name in the data of the sprite that is being drawn, or 0.
struct FromData {
  std::string name{};
};

/// A name that the shader can use. Numbers make a `float` or a `vec2` to `vec4`, and a colour a `vec4`.
struct Uniform {
  Uniform() = default;
  Uniform(std::string called, double number) : name(std::move(called)), value(std::vector{number}) {}
  Uniform(std::string called, std::vector<double> numbers) : name(std::move(called)), value(std::move(numbers)) {}
  Uniform(std::string called, Color color) : name(std::move(called)), value(color) {}
  Uniform(std::string called, Param param) : name(std::move(called)), value(param) {}
  Uniform(std::string called, FromData datum) : name(std::move(called)), value(std::move(datum)) {}

  std::string name{};
  std::variant<std::vector<double>, Color, Param, FromData> value{};
};

struct ShaderOptions {
  /// How many texels past a frame's edges it may draw, as an outline does.
  int margin = 0;
};

class Shader {
 public:
  explicit operator bool() const { return engine_ != nullptr; }
  /// Gives some of its uniforms other values of the same size. They are neither saved nor rewound.
  Status set(const std::vector<Uniform>& uniforms) const;
  friend bool operator==(const Shader&, const Shader&) = default;

 private:
  friend struct detail::Access;
  detail::Engine* engine_ = nullptr;
  std::uint32_t number_ = 0;
};

}  // namespace graze
