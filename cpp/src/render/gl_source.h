// The GLSL of the WebGL2 back end.
#pragma once

#include <graze/drawing.h>

#include <string>

#include "world/shaders.h"

namespace graze::core::render {

struct ProgramSource {
  std::string vertex;
  std::string fragment;
};

/// A plain program draws only quads without a Manner. The shader may be null.
ProgramSource program_source(bool is_plain, const ShaderDefinition* shader);

/// Whether no blend function gives it, so that the shader works it out from a copy of the target.
constexpr bool reads_target(Blend blend) { return blend >= Blend::overlay; }

}  // namespace graze::core::render
