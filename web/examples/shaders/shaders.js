// Five shaders to copy. Each function makes one, so call it while setting up.

/** For a sprite: a line round its opaque pixels. */
export function outline(game) {
  const group = 'Outline';
  return game.shader(
    `vec4 shade(vec2 uv) {
       vec4 own = pixel(uv);
       if (own.a > 0.) return own;
       float near = 0.;
       for (float y = -width; y <= width; y++) {
         for (float x = -width; x <= width; x++) {
           if (length(vec2(x, y)) < width + .4) near = max(near, pixel(uv + vec2(x, y) / size).a);
         }
       }
       return vec4(color.rgb, color.a * near);
     }`,
    {
      color: game.param('outline color', '#7dffe0', { group }),
      width: game.param('outline width', 1, { min: 1, max: 3, step: 1, group }),
    },
    { margin: 3 },
  );
}

/** For a sprite: it burns away as its `data.dissolved` goes from 0 to 1. */
export function dissolve(game) {
  const group = 'Dissolve';
  return game.shader(
    `float noise(vec2 cell) { return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453); }

     vec4 shade(vec2 uv) {
       vec4 own = pixel(uv);
       float toughness = mix(uv.y, noise(floor(uv * size)), grain);
       float left = toughness + edge - dissolved * (1. + edge);
       if (left < 0.) return vec4(0);
       return left < edge ? vec4(color.rgb, own.a) : own;
     }`,
    {
      dissolved: { data: 'dissolved' },
      color: game.param('edge color', '#ffc94d', { group }),
      edge: game.param('edge width', 0.1, { min: 0, max: 0.5, group }),
      grain: game.param('grain', 0.4, { min: 0, max: 1, group }),
    },
  );
}

/** For a sprite: each `[from, to]` replaces one colour with another. */
export function paletteSwap(game, pairs) {
  const uniforms = {};
  const swaps = pairs.map(([from, to], i) => {
    uniforms[`from${i}`] = from;
    uniforms[`to${i}`] = game.param(`in place of ${from}`, to, { group: 'Palette swap' });
    return `if (distance(own.rgb, from${i}.rgb) < .01) return vec4(to${i}.rgb, own.a);`;
  });
  return game.shader(
    `vec4 shade(vec2 uv) {
       vec4 own = pixel(uv);
       ${swaps.join('\n')}
       return own;
     }`,
    uniforms,
  );
}

/** For a camera: what is bright glows. */
export function bloom(game) {
  const group = 'Bloom';
  return game.shader(
    `const float SAMPLES = 32.;
     const float GOLDEN_ANGLE = 2.39996;

     vec4 shade(vec2 uv) {
       vec3 glow = vec3(0);
       // A spiral covers the disc with few samples. Turning it for each pixel hides their pattern.
       float turn = 6.28318 * fract(dot(gl_FragCoord.xy, vec2(.75488, .56984)));
       for (float i = .5; i < SAMPLES; i++) {
         float angle = turn + i * GOLDEN_ANGLE;
         vec2 offset = vec2(cos(angle), sin(angle)) * radius * i / SAMPLES;
         vec3 color = pixel(uv + offset / size).rgb;
         glow += color * smoothstep(threshold, 1., max(color.r, max(color.g, color.b)));
       }
       vec4 own = pixel(uv);
       return vec4(own.rgb + glow / SAMPLES * strength * (1. - own.rgb), own.a);
     }`,
    {
      threshold: game.param('threshold', 0.6, { min: 0, max: 0.95, group }),
      radius: game.param('radius', 9, { min: 1, max: 16, group }),
      strength: game.param('strength', 0.9, { min: 0, max: 3, group }),
    },
  );
}

/** For a camera: an old television's curved glass, scan lines and dark corners. */
export function crt(game) {
  const group = 'CRT';
  return game.shader(
    `vec4 shade(vec2 uv) {
       vec2 fromMiddle = uv * 2. - 1.;
       uv = .5 + .5 * fromMiddle * (1. + curve * fromMiddle.yx * fromMiddle.yx);
       vec2 split = vec2(fringe / size.x, 0);
       vec3 color = vec3(pixel(uv + split).r, pixel(uv).g, pixel(uv - split).b);
       color *= 1. + scanLines * sin(uv.y * size.y * 3.14159);
       color *= 1. - vignette * dot(fromMiddle, fromMiddle) / 2.;
       return vec4(color, 1);
     }`,
    {
      curve: game.param('curve', 0.06, { min: 0, max: 0.3, group }),
      fringe: game.param('fringe', 0.5, { min: 0, max: 2, group }),
      scanLines: game.param('scan lines', 0.25, { min: 0, max: 1, group }),
      vignette: game.param('vignette', 0.5, { min: 0, max: 1, group }),
    },
  );
}
