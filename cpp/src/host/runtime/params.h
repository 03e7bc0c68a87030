// Parameters, as JavaScript sees them.
#pragma once

#include "host/runtime/call.h"

namespace graze::core {

/// What web/src/api/param.ts makes a Param of.
void reply_param(Call& call, std::uint32_t index);
/// A number, a boolean, a choice or a colour, by the parameter's kind.
Result<double> read_param_value(Call& call, const Value& value, const ParamDefinition& param);

}  // namespace graze::core
