#include "host/runtime/params.h"

namespace graze::core {

void reply_param(Call& call, std::uint32_t index) {
  const ParamDefinition& param = the_world().params[index];
  const std::size_t list = call.open(Tag::list);
  call.reply(index);
  call.reply(static_cast<int>(param.kind));
  call.reply(param.choices);
  Call::close(list);
}

Result<double> read_param_value(Call& call, const Value& value, const ParamDefinition& param) {
  double number = 0;
  bool on = false;
  Color color;
  std::string_view choice;
  switch (param.kind) {
    case ParamKind::number: read(value, number); break;
    case ParamKind::toggle: read(value, on); break;
    case ParamKind::choice: read(value, choice); break;
    case ParamKind::color: read(value, color); break;
  }
  GRAZE_TRY(call.done());
  if (param.kind == ParamKind::choice) return find_choice(value.path(), param, choice);
  return param.kind == ParamKind::color ? pack_color(color) : on ? 1 : number;
}

GRAZE_CALL(findParam) {
  std::string_view name;
  call.required("name", name);
  GRAZE_TRY(call.done());
  Result<std::uint32_t> index = find_param(the_world().tuning_parts, name);
  if (index) reply_param(call, *index);
  return index.status();
}

GRAZE_CALL(setParam) {
  std::uint32_t index = 0;
  call.required("parameter", index);
  const ParamDefinition& param = the_world().params[index];
  const std::string name(the_world().names.text(param.name));
  Result<double> value = read_param_value(call, call.next(name.c_str()), param);
  return value ? set_param(the_world().tuning_parts, param, *value) : value.status();
}

GRAZE_EXPORT(param_value) double value_of_param(std::uint32_t index) {
  return param_value(the_world().tuning_parts, the_world().params[index]);
}

}  // namespace graze::core
