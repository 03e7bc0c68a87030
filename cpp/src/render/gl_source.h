// The GLSL of the WebGL2 back end.
#pragma once

#include <string>

#include "world/shaders.h"

namespace graze::core::render {

struct ProgramSource {
  std::string vertex;
  std::string fragment;
};

/// A plain program draws only quads without a Manner. The shader may be null.
ProgramSource program_source(bool is_plain, const ShaderDefinition* shader);

}  // namespace graze::core::render
