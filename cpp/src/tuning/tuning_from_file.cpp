#include <algorithm>

#include "base/color.h"
#include "base/fail.h"
#include "tuning/tuning_archive.h"
#include "tuning/tuning_convert.h"
#include "tuning/tuning_edit.h"

namespace graze::core {
namespace {

Status unknown(const char* kind, std::string_view name) {
  return fail(ErrorCode::unknown_name, {"unknown ", kind, " \"", name, "\""});
}

Status must_be(const TunedValue& value, const char* wanted) {
  return fail(ErrorCode::invalid_argument, {value.name, " must be ", wanted});
}

Status check_kind(const TunedValue& value, bool is_switch) {
  if (value.kind == (is_switch ? TunedValue::Kind::boolean : TunedValue::Kind::number)) return {};
  return must_be(value, is_switch ? "true or false" : "a number");
}

Status take_param(const TuningParts& parts, const TunedValue& value, Tuning& tuning) {
  Result<std::uint32_t> index = find_param(parts, value.name);
  GRAZE_TRY(index.status());
  const ParamDefinition& param = parts.params[*index];
  double number = value.number;
  if (param.kind == ParamKind::choice) {
    if (value.kind != TunedValue::Kind::text) return must_be(value, "the name of a choice");
    const auto found = std::ranges::find(param.choices, value.text);
    if (found == param.choices.end()) return within(value.name, unknown("choice", value.text));
    number = static_cast<double>(found - param.choices.begin());
  } else if (param.kind == ParamKind::color) {
    const std::optional<Color> color = parse_color(value.text);
    if (!color) return must_be(value, R"(a colour such as "#ffcc00")");
    number = pack_color(*color);
  } else {
    GRAZE_TRY(check_kind(value, param.kind == ParamKind::toggle));
  }
  GRAZE_TRY(check_param(parts.names, param, number));
  put_param(parts.names, tuning, param, number);
  return {};
}

Status take_mover(const TuningParts& parts, const TunedMover& mover, Tuning& tuning) {
  const MoverType type = find_mover_type(mover.type).value_or(MoverType::none);
  if (type == MoverType::none) return unknown("mover", mover.type);
  Result<Name> tag = parts.names.intern(mover.tag);
  GRAZE_TRY(tag.status());
  for (const TunedValue& value : mover.values) {
    const std::optional<std::uint8_t> index = find_mover_parameter(type, value.name);
    if (!index) return within(mover.type, unknown("parameter", value.name));
    const MoverParameter& parameter = mover_parameters(type)[*index];
    GRAZE_TRY(check_kind(value, parameter.is_switch));
    GRAZE_TRY(check_mover_value(parameter, value.number));
    put_mover_value(parts.names, tuning, {*tag, static_cast<std::uint8_t>(type), *index, value.number});
  }
  return {};
}

Status check_frame(const TuningParts& parts, const TunedBoxes& boxes) {
  std::size_t frames = 0;
  for (const auto& image : parts.library.images()) {
    if (image->sheet->name == boxes.name) frames = std::max(frames, image->sheet->frames.size());
  }
  if (frames == 0 || boxes.name.empty()) return fail(ErrorCode::unknown_name, {"the game has loaded no such image"});
  return check_number("the frame", boxes.frame, 0, static_cast<double>(frames - 1));
}

Status take_boxes(const TuningParts& parts, const TunedBoxes& boxes, bool of_image, Tuning& tuning) {
  if (of_image) GRAZE_TRY(check_frame(parts, boxes));
  Result<Name> name = parts.names.intern(boxes.name);
  GRAZE_TRY(name.status());
  Result<GeometryRef> geometry = parts.library.geometry_of(Shape::boxes(boxes.boxes));
  GRAZE_TRY(geometry.status());
  put_boxes(parts.names, tuning, {of_image ? *name : no_name, boxes.frame, of_image ? no_name : *name, *geometry});
  return {};
}

}  // namespace

Result<Tuning> tuning_of_file(const TuningParts& parts, const TuningFile& file) {
  std::size_t mover_values = 0;
  for (const TunedMover& mover : file.movers) mover_values += mover.values.size();
  if (std::max(mover_values, file.image_boxes.size() + file.tag_boxes.size()) > max_tuned) {
    return fail(ErrorCode::limit, {"it may have at most ", max_tuned, " values of movers, and as many lists of boxes"});
  }
  Tuning tuning;
  for (const TunedValue& value : file.params) GRAZE_TRY(within("params", take_param(parts, value, tuning)));
  for (const TunedMover& mover : file.movers) {
    GRAZE_TRY(within(join({"movers.", mover.tag}), take_mover(parts, mover, tuning)));
  }
  for (const bool of_image : {true, false}) {
    for (const TunedBoxes& boxes : of_image ? file.image_boxes : file.tag_boxes) {
      GRAZE_TRY(within(join({"boxes.", of_image ? "images." : "tags.", boxes.name}),
                       take_boxes(parts, boxes, of_image, tuning)));
    }
  }
  return tuning;
}

}  // namespace graze::core
