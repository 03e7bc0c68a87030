#include "sprites/extras.h"

#include "base/fail.h"
#include "sprites/state_archive.h"

namespace graze::core {

Status check_light(const Light& light) {
  GRAZE_TRY(check_number("radius", light.radius, 0, max_light_radius));
  GRAZE_TRY(check_number("softness", light.softness, 0, 1));
  GRAZE_TRY(check_number("angle", light.angle));
  GRAZE_TRY(check_number("spread", light.spread, 0, 360));
  return check_point(light.x, light.y);
}

void archive(StateArchive& archive, Light& light) {
  archive.fields(light.radius, light.color, light.shadows, light.softness, light.angle, light.spread, light.x, light.y);
  archive.require(check_light(light).ok(), "a light");
}

}  // namespace graze::core
