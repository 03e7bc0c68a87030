// The properties of Sprite that are one number each.
#include "api/engine.h"
#include "world/properties.h"

namespace graze {

using namespace core;

namespace {

double get(const Sprite& sprite, Prop prop) {
  const SpriteRecord* record = look_at(sprite, prop_info(prop).name);
  return record == nullptr ? 0 : get_prop(*record, prop);
}

Status set(const Sprite& sprite, Prop prop, double value) {
  return change_sprite(sprite, prop_info(prop).name,
                       [=](World& world, SpriteRecord& record) { return set_prop(world, record, prop, value); });
}

}  // namespace

double Sprite::x() const { return get(*this, Prop::x); }
double Sprite::y() const { return get(*this, Prop::y); }
double Sprite::angle() const { return get(*this, Prop::angle); }
double Sprite::vx() const { return get(*this, Prop::vx); }
double Sprite::vy() const { return get(*this, Prop::vy); }
double Sprite::spin() const { return get(*this, Prop::spin); }
double Sprite::scale_x() const { return get(*this, Prop::scale_x); }
double Sprite::scale_y() const { return get(*this, Prop::scale_y); }
double Sprite::origin_x() const { return get(*this, Prop::origin_x); }
double Sprite::origin_y() const { return get(*this, Prop::origin_y); }
double Sprite::alpha() const { return get(*this, Prop::alpha); }
double Sprite::z() const { return get(*this, Prop::z); }
double Sprite::gravity() const { return get(*this, Prop::gravity); }
double Sprite::mass() const { return get(*this, Prop::mass); }
double Sprite::restitution() const { return get(*this, Prop::restitution); }
double Sprite::parallax() const { return get(*this, Prop::parallax); }
int Sprite::alpha_threshold() const { return static_cast<int>(get(*this, Prop::alpha_threshold)); }
int Sprite::frame() const { return static_cast<int>(get(*this, Prop::frame)); }
bool Sprite::visible() const { return get(*this, Prop::visible) != 0; }
bool Sprite::fixed() const { return get(*this, Prop::fixed) != 0; }
bool Sprite::swept() const { return get(*this, Prop::swept) != 0; }
bool Sprite::draggable() const { return get(*this, Prop::draggable) != 0; }

Status Sprite::set_x(double x) const { return set(*this, Prop::x, x); }
Status Sprite::set_y(double y) const { return set(*this, Prop::y, y); }
Status Sprite::set_angle(double degrees) const { return set(*this, Prop::angle, degrees); }
Status Sprite::set_vx(double speed) const { return set(*this, Prop::vx, speed); }
Status Sprite::set_vy(double speed) const { return set(*this, Prop::vy, speed); }
Status Sprite::set_spin(double degrees) const { return set(*this, Prop::spin, degrees); }
Status Sprite::set_scale_x(double scale) const { return set(*this, Prop::scale_x, scale); }
Status Sprite::set_scale_y(double scale) const { return set(*this, Prop::scale_y, scale); }
Status Sprite::set_origin_x(double fraction) const { return set(*this, Prop::origin_x, fraction); }
Status Sprite::set_origin_y(double fraction) const { return set(*this, Prop::origin_y, fraction); }
Status Sprite::set_alpha(double alpha) const { return set(*this, Prop::alpha, alpha); }
Status Sprite::set_z(double z) const { return set(*this, Prop::z, z); }
Status Sprite::set_gravity(double acceleration) const { return set(*this, Prop::gravity, acceleration); }
Status Sprite::set_mass(double mass) const { return set(*this, Prop::mass, mass); }
Status Sprite::set_restitution(double fraction) const { return set(*this, Prop::restitution, fraction); }
Status Sprite::set_parallax(double factor) const { return set(*this, Prop::parallax, factor); }
Status Sprite::set_alpha_threshold(int threshold) const { return set(*this, Prop::alpha_threshold, threshold); }
Status Sprite::set_frame(int frame) const { return set(*this, Prop::frame, frame); }
Status Sprite::set_visible(bool visible) const { return set(*this, Prop::visible, visible ? 1 : 0); }
Status Sprite::set_fixed(bool fixed) const { return set(*this, Prop::fixed, fixed ? 1 : 0); }

Status Sprite::set_swept(bool swept) const { return set(*this, Prop::swept, swept ? 1 : 0); }

Status Sprite::set_draggable(bool draggable) const {
  if (engine_ != nullptr) engine_->world.features.update_drag = update_drag;
  return set(*this, Prop::draggable, draggable ? 1 : 0);
}

}  // namespace graze
