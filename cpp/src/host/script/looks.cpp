// Particles, lights, stretching and shaders, for JavaScript. See web/src/api/looks.ts and shader.ts.
#include "host/script/bind.h"

namespace graze::core {
namespace {

// Each lists its fields once, for reading and for replying: `visit(name, field)`.
template <class Visit>
void each_option(BurstOptions& options, Visit visit) {
  visit("x", options.x);
  visit("y", options.y);
  visit("image", options.image);
  visit("color", options.color);
  visit("endColor", options.end_color);
  visit("size", options.size);
  visit("endSize", options.end_size);
  visit("speed", options.speed);
  visit("angle", options.angle);
  visit("spread", options.spread);
  visit("gravity", options.gravity);
  visit("life", options.life);
  visit("z", options.z);
  visit("blend", options.blend);
}

template <class Visit>
void each_option(Emitter& emitter, Visit visit) {
  visit("rate", emitter.rate);
  each_option(emitter.particles, visit);
}

template <class Visit>
void each_option(Light& light, Visit visit) {
  visit("radius", light.radius);
  visit("color", light.color);
  visit("shadows", light.shadows);
  visit("softness", light.softness);
  visit("angle", light.angle);
  visit("spread", light.spread);
  visit("x", light.x);
  visit("y", light.y);
}

template <class Visit>
void each_option(NineSlice& nine, Visit visit) {
  visit("width", nine.width);
  visit("height", nine.height);
  visit("left", nine.left);
  visit("top", nine.top);
  visit("right", nine.right);
  visit("bottom", nine.bottom);
}

template <class Visit>
void each_option(Repeat& repeat, Visit visit) {
  visit("width", repeat.width);
  visit("height", repeat.height);
  visit("x", repeat.x);
  visit("y", repeat.y);
}

template <class Options>
void read_options(Fields& fields, Options& out) {
  each_option(out, [&](const char* name, auto& field) { fields.optional(name, field); });
}

template <class Options>
void read_object(const Value& value, Options& out) {
  Fields fields(value);
  if constexpr (requires { out.width; }) {
    fields.required("width", out.width);
    fields.required("height", out.height);
  }
  read_options(fields, out);
}

template <class Options>
Status reply_options(Call& call, std::optional<Options> (Sprite::*getter)() const) {
  std::optional<Options> options = (next_sprite(call).*getter)();
  const std::size_t reply = call.open(options ? Tag::object : Tag::null);
  if (options) each_option(*options, [&](const char* name, const auto& field) { call.put(name, field); });
  Call::close(reply);
  return {};
}

/// A parameter comes as `{ param }`, its index.
void read_source(const Value& value, Uniform& uniform) {
  Fields fields(value);
  std::optional<std::uint32_t> index;
  fields.optional("param", index);
  if (!index) return fields.required("data", uniform.value.emplace<FromData>().name);
  uniform.value = *index < the_world().params.size() ? Access::param(the_engine(), *index) : Param();
}

std::vector<Uniform> next_uniforms(Call& call) {
  std::vector<Uniform> uniforms;
  each_entry(call.next("uniforms"), [&](const std::string& name, const Value& value) {
    Uniform& uniform = uniforms.emplace_back(name, 0.0);
    std::vector<double>& numbers = *std::get_if<std::vector<double>>(&uniform.value);
    switch (value.tag()) {
      case Tag::number:
      case Tag::boolean: numbers[0] = value.number(); return;
      case Tag::list: return read(value, numbers);
      case Tag::text: return read(value, uniform.value.emplace<Color>());
      case Tag::object: return read_source(value, uniform);
      default: return value.refuse("a number, an array of numbers, a colour such as \"#fc0\", a parameter or { data }");
    }
  });
  return uniforms;
}

}  // namespace

void read(const Value& value, Emitter& out) { read_object(value, out); }
void read(const Value& value, Light& out) { read_object(value, out); }
void read(const Value& value, NineSlice& out) { read_object(value, out); }
void read(const Value& value, Repeat& out) { read_object(value, out); }

GRAZE_CALL(emitter) { return reply_options(call, &Sprite::emitter); }
GRAZE_CALL(light) { return reply_options(call, &Sprite::light); }
GRAZE_CALL(nineSlice) { return reply_options(call, &Sprite::nine_slice); }
GRAZE_CALL(repeat) { return reply_options(call, &Sprite::repeat); }
GRAZE_CALL(spriteShader) { return reply_from_sprite(call, &Sprite::shader); }
GRAZE_CALL(label) { return reply_from_sprite(call, &Sprite::label); }
GRAZE_CALL(setEmitter) { return pass_to_sprite(call, "emitter", &Sprite::set_emitter); }
GRAZE_CALL(setLight) { return pass_to_sprite(call, "light", &Sprite::set_light); }
GRAZE_CALL(setNineSlice) { return pass_to_sprite(call, "nineSlice", &Sprite::set_nine_slice); }
GRAZE_CALL(setRepeat) { return pass_to_sprite(call, "repeat", &Sprite::set_repeat); }
GRAZE_CALL(setSpriteShader) { return pass_to_sprite(call, "shader", &Sprite::set_shader); }
GRAZE_CALL(setLabel) { return pass_to_sprite(call, "label", &Sprite::set_label); }
GRAZE_CALL(hasShaders) { return reply_from_game(call, &Game::has_shaders); }

GRAZE_CALL(burst) {
  BurstOptions options;
  {
    Fields fields(call.next("options"));
    fields.optional("count", options.count);
    read_options(fields, options);
  }
  GRAZE_TRY(call.done());
  return the_game().burst(options);
}

GRAZE_CALL(shader) {
  std::string_view glsl;
  call.required("glsl", glsl);
  const std::vector<Uniform> uniforms = next_uniforms(call);
  ShaderOptions options;
  Fields(call.next("options")).optional("margin", options.margin);
  GRAZE_TRY(call.done());
  return call.reply(the_game().shader(glsl, uniforms, options));
}

GRAZE_CALL(setUniforms) {
  Shader shader;
  call.required("shader", shader);
  const std::vector<Uniform> uniforms = next_uniforms(call);
  GRAZE_TRY(call.done());
  return shader.set(uniforms);
}

}  // namespace graze::core
