// Defining parameters from JavaScript, where the default value tells the kind.
#include "host/runtime/params.h"

namespace graze::core {

GRAZE_CALL(defineParam) {
  std::string name;
  ParamDefinition param;
  call.required("name", name);
  const Value initial = call.next(name.c_str());
  const Value options = call.next("options");
  {
    Fields fields(options);
    fields.optional("group", param.options.group);
    if (initial.tag() == Tag::text) {
      fields.optional("choices", param.choices);
      param.kind = param.choices.empty() ? ParamKind::color : ParamKind::choice;
    } else if (initial.tag() == Tag::boolean) {
      param.kind = ParamKind::toggle;
    } else {
      fields.optional("min", param.options.min);
      fields.optional("max", param.options.max);
      fields.optional("step", param.options.step);
    }
  }
  Result<double> value = read_param_value(call, initial, param);
  if (!value) return value.status();
  param.initial = *value;
  Result<std::uint32_t> index = define_param(the_world().tuning_parts, name, std::move(param));
  if (index) reply_param(call, *index);
  return index.status();
}

}  // namespace graze::core
