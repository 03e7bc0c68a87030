// All of our names at the top level start with g_, which leaves the rest to a game's shader.
#include "render/gl_source.h"

#include "base/fail.h"
#include "render/quad.h"

namespace graze::core::render {
namespace {

static_assert(Fill::label == Fill{2} && Fill::surface == Fill{3} && Fill::disc == Fill{5} && Fill::light == Fill{8} &&
                  Blend::add == Blend{1} && Blend::overlay == Blend{5} && Blend::exclusion == Blend{13} &&
                  light_radius_scale == 2048 && max_uniforms == 32,
              "the GLSL has these as numbers");

// `g_values` are those of a Shading. `g_style` is a Quad's fill, unit and manner, and its area.
constexpr const char* shared = R"(
precision highp float;
#if SHADED
uniform vec4 g_values[34];
vec4 g_padding(float fill) { return fill < 2. || fill == 3. ? g_values[0] + g_values[1].x : vec4(0); }
#endif
)";

// A GPU rounds corners to a coarse grid, so each quad is drawn a little too large and the fragment shader decides
// which pixels it covers.
constexpr const char* vertex = R"(
layout(location=0) in vec2 in_corner;
layout(location=1) in vec4 in_axes;
layout(location=2) in vec4 in_source;
layout(location=3) in vec4 in_color;
layout(location=4) in vec4 in_style;
uniform vec4 g_viewport;
uniform int g_adds, g_tabled;
uniform highp usampler2D g_table;
flat out vec4 g_axes, g_source, g_color, g_style;
flat out vec2 g_corner;
uvec2 pair(int column) { return texelFetch(g_table, ivec2(column, gl_VertexID / 6), 0).xy; }
vec4 bytes(uint word) { return vec4(uvec4(word) >> uvec4(0, 8, 16, 24) & 255u); }
void main() {
  vec2 corner = in_corner;
  vec4 axes = in_axes, source = in_source, color = in_color, style = in_style;
  int vertex = gl_VertexID % 6;
  if (g_tabled > 0) {
    corner = uintBitsToFloat(pair(0));
    axes = uintBitsToFloat(uvec4(pair(1), pair(2)));
    source = vec4(pair(3).xxyy >> uvec4(0, 16, 0, 16) & 65535u);
    uvec2 look = pair(4);
    color = bytes(look.x);
    style = bytes(look.y);
    vertex -= vertex / 3 * 2;
  }
  float area = axes.x * axes.w - axes.y * axes.z;
  vec2 side = vec2(vertex & 1, vertex >> 1);
  vec4 margin = (vec2(length(axes.zw), length(axes.xy)) / abs(area) * .25).xyxy;
#if SHADED
  margin += g_padding(style.x);
#endif
  vec2 pixel = corner + mat2(axes) * mix(-margin.xy, (style.x < 8. ? source.zw : vec2(1)) + margin.zw, side);
  gl_Position = vec4((pixel / g_viewport.zw - .5) * vec2(2, -2), 0, 1);
  g_corner = vec2(g_viewport.x + corner.x, g_viewport.y - corner.y);
  g_axes = axes;
  g_source = source;
  g_color = vec4(color.rgb * color.a, color.a * max(float(style.z != 1.), float(g_adds))) / vec4(65025, 65025, 65025, 255);
  g_style = vec4(style.xyw, area);
})";

// `at` is in a quad's own texels, and colours are premultiplied. A surface has its last row first. The small bias keeps
// a centre that lies exactly on a texel's edge on its proper side, whatever the rounding. Smoothing weighs the texels
// within a pixel's reach by a tent, so it needs no mipmaps, and takes none from beside the frame.
constexpr const char* fragment = R"(
uniform sampler2D g_textures[8];
flat in vec4 g_axes, g_source, g_color, g_style;
flat in vec2 g_corner;
out vec4 g_result;
#define G_UNIT(n) if (g_style.y == float(n)) texel = textureLod(g_textures[n], at / vec2(textureSize(g_textures[n], 0)) + lift, 0.);
vec4 g_texel(vec2 at) {
  at = g_source.xy + (g_style.x == 1. ? vec2(g_source.w - at.y, at.x) : at);
  vec2 lift = vec2(0);
#if RICH
  if (g_style.x == 3.) at.y = -at.y, lift.y = 1.;
#endif
  vec4 texel = vec4(0);
  G_UNIT(0) else G_UNIT(1) else G_UNIT(2) else G_UNIT(3) else G_UNIT(4) else G_UNIT(5) else G_UNIT(6) else G_UNIT(7)
  if (g_style.x < 2.) texel.rgb *= texel.a;
  return texel;
}
#if RICH
vec4 g_smooth(vec2 at) {
  if (g_style.x > 1.) return g_texel(clamp(at, vec2(.5), g_source.zw - .5));
  vec2 reach = max(1. / vec2(length(g_axes.xy), length(g_axes.zw)), 1.), stride = ceil(reach / 4.);
  vec2 first = floor(at - reach + .5) + .5;
  vec4 sum = vec4(0);
  float total = 0.;
  for (float y = first.y; y < at.y + reach.y; y += stride.y) {
    for (float x = first.x; x < at.x + reach.x; x += stride.x) {
      vec2 weight = max(1. - abs(vec2(x, y) - at) / reach, 0.);
      sum += g_texel(clamp(vec2(x, y), vec2(.5), g_source.zw - .5)) * weight.x * weight.y;
      total += weight.x * weight.y;
    }
  }
  return sum / total;
}
float g_glow(vec2 way) {
  vec3 shape = g_source.yzw / 65535.;
  float soft = max(shape.x, 1e-4), glow = smoothstep(0., soft, 1. - length(way) / exp2(g_source.x / 2048.));
  float aside = abs(fract(atan(way.y, way.x) / 6.2831853 - shape.y + .5) - .5) * 2.;
  return shape.z == 1. ? glow : glow * smoothstep(0., soft, 1. - aside / shape.z);
}
uniform sampler2D g_under;
uniform int g_blend;
vec3 g_hard(vec3 b, vec3 s) { return mix(2. * b * s, 1. - 2. * (1. - b) * (1. - s), step(.5, s)); }
vec3 g_mixed(vec3 b, vec3 s) {
  vec3 root = mix(((16. * b - 12.) * b + 4.) * b, sqrt(b), step(.25, b));
  switch (g_blend) {
    case 5: return g_hard(s, b);
    case 6: return min(b, s);
    case 7: return max(b, s);
    case 8: return min(b / max(1. - s, 1e-5), 1.);
    case 9: return 1. - min((1. - b) / max(s, 1e-5), 1.);
    case 10: return g_hard(b, s);
    case 11: return b + (2. * s - 1.) * mix(b - b * b, root - b, step(.5, s));
    case 12: return abs(b - s);
  }
  return b + s - 2. * b * s;
}
#endif
vec4 g_paint(vec2 at) {
  float fill = g_style.x;
  vec2 whole = floor(at + 1. / 2048.) + .5, place = fill < 2. || fill == 3. ? whole : at;
  bool covered = all(greaterThanEqual(place, vec2(0))) && all(lessThan(place, g_source.zw));
  vec4 paint = vec4(1);
  if (fill < 4.) {
#if RICH
    if (mod(g_style.z, 2.) == 1.) return covered ? g_smooth(at) : vec4(0);
#endif
    paint = g_texel(place);
  } else if (fill == 5.) {
    float radius = length(at - .5) * 2.;
    covered = radius < .999999 && radius >= g_source.x / 65536.;
  } else if (fill > 5.) {
    covered = at.x > 0. && at.y >= 0. && at.x + at.y < 1.;
#if RICH
    if (fill > 7.) paint *= g_glow(mat2(g_axes) * at);
#endif
  }
  return covered ? paint : vec4(0);
}
#if SHADED
vec2 size, g_whole;
float time;
vec4 shade(vec2 uv);
void g_take_values();
vec4 pixel(vec2 uv) {
  vec4 paint = g_paint(uv * g_whole - g_values[0].xy);
  return paint.a > 0. ? vec4(paint.rgb / paint.a, paint.a) : paint;
}
vec4 g_shaded(vec2 at) {
  vec4 padding = g_padding(g_style.x);
  vec2 place = at + 1. / 2048.;
  if (any(lessThan(place, -padding.xy)) || any(greaterThanEqual(place, g_source.zw + padding.zw))) return vec4(0);
  if (g_style.x > 5. && g_paint(at).a == 0.) return vec4(0);
  g_whole = g_source.zw + g_values[0].xy + g_values[0].zw;
  size = g_whole / g_values[1].y;
  time = g_values[1].z;
  g_take_values();
  vec4 paint = clamp(shade((at + g_values[0].xy) / g_whole), 0., 1.);
  return vec4(paint.rgb * paint.a, paint.a);
}
#define g_paint g_shaded
#endif
void main() {
  vec2 d = (gl_FragCoord.xy - g_corner) * vec2(1, -1);
  g_result = g_paint(vec2(d.x * g_axes.w - d.y * g_axes.z, d.y * g_axes.x - d.x * g_axes.y) / g_style.w);
#if RICH
  if (mod(g_style.z, 4.) >= 2.) g_result = g_result.aaaa;
#endif
  g_result *= g_color;
#if RICH
  if (g_blend > 4 && g_result.a > 0.) {
    vec4 under = texelFetch(g_under, ivec2(gl_FragCoord.xy), 0);
    g_result.rgb = mix(g_result.rgb, g_result.a * g_mixed(under.rgb / max(under.a, 1e-5), g_result.rgb / g_result.a), under.a);
  }
#endif
}
)";

/// Its uniforms are declared for it, and its lines are counted from its own first.
std::string source_of(const ShaderDefinition& shader) {
  static constexpr std::array types{"float", "vec2", "vec3", "vec4"};
  std::string declared;
  std::string taken;
  for (std::size_t i = 0; i < shader.uniforms.size(); ++i) {
    const auto& [name, size, value, param, datum] = shader.uniforms[i];
    declared += join({types[size - 1], " ", name, ";"});
    taken += join({name, " = ", types[size - 1], "(g_values[", 2 + i, "]);"});
  }
  return join({"#line 0\n", declared, "void g_take_values() {", taken, "}\n#line 1\n", shader.glsl, "\n"});
}

}  // namespace

ProgramSource program_source(bool is_plain, const ShaderDefinition* shader) {
  const std::string head = join(
      {"#version 300 es\n#define RICH ", is_plain ? 0 : 1, "\n#define SHADED ", shader != nullptr ? 1 : 0, shared});
  return {head + vertex, head + fragment + (shader != nullptr ? source_of(*shader) : "")};
}

}  // namespace graze::core::render
