#include "tuning/tuning_convert.h"

namespace graze::core {
namespace {

TunedValue value_of(std::string_view name, const ParamDefinition& param, double number) {
  using Kind = TunedValue::Kind;
  if (param.kind == ParamKind::choice) {
    return {std::string(name), Kind::text, 0, param.choices[static_cast<std::size_t>(number)]};
  }
  if (param.kind == ParamKind::color) return {std::string(name), Kind::text, 0, color_text(unpack_color(number))};
  return {std::string(name), param.kind == ParamKind::toggle ? Kind::boolean : Kind::number, number};
}

}  // namespace

TuningFile file_of_tuning(const TuningParts& parts, const Tuning& tuning) {
  TuningFile file;
  for (const Tuning::ParamValue& tuned : tuning.params) {
    for (const ParamDefinition& param : parts.params) {
      if (param.name != tuned.name || !check_param(parts.names, param, tuned.value).ok()) continue;
      file.params.push_back(value_of(parts.names.text(param.name), param, tuned.value));
    }
  }
  for (const Tuning::MoverValue& tuned : tuning.movers) {
    const std::string tag(parts.names.text(tuned.tag));
    const std::string type = mover_type_name(MoverType{tuned.type});
    if (file.movers.empty() || file.movers.back().tag != tag || file.movers.back().type != type) {
      file.movers.push_back({tag, type});
    }
    const MoverParameter& parameter = mover_parameters(MoverType{tuned.type})[tuned.parameter];
    const auto kind = parameter.is_switch ? TunedValue::Kind::boolean : TunedValue::Kind::number;
    file.movers.back().values.push_back({parameter.name, kind, tuned.value});
  }
  for (const Tuning::Boxes& tuned : tuning.boxes) {
    const bool of_image = tuned.image != no_name;
    (of_image ? file.image_boxes : file.tag_boxes)
        .push_back(
            {std::string(parts.names.text(of_image ? tuned.image : tuned.tag)), tuned.frame, tuned.geometry->boxes});
  }
  return file;
}

}  // namespace graze::core
