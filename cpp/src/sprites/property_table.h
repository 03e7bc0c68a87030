// Every property of a sprite that is one plain value. The record's fields, checks, spawning, saving, the inspector,
// Sprite's accessors and TypeScript's types all follow from this table.
//
// member   Its name in Sprite and SpriteOptions.
// name     Its name in JavaScript, in messages and in the inspector.
// type     A double, a whole number, a bool, a Color, an optional Color, or an enum of base/words.h.
// range    For numbers: `any`, or `from(least, most)`.
// kept     `record`: a field of SpriteRecord.
//          `shared`: the same, for a double that JavaScript reads in place. These come first.
//          `extra`: a field of Extras, which few sprites have.
//          `apart`: elsewhere, by code of its own in get_prop(), set_prop() and history/.
// bit      Of a saved sprite's mask, set if it differs from `initial`. Files depend on it. history/sprite_fields.h has
//          the bits of the other parts of a sprite, and checks that none is used twice.
// drag     What a number changes by for each pixel of a drag in the inspector.
#pragma once

// clang-format off
#define GRAZE_SPRITE_PROPERTIES(ROW)                                                                                        \
  /*  member           name              type                  initial          range                   kept    bit drag */ \
  ROW(x,               "x",              double,               0,               any,                    shared, 0,  0.5)    \
  ROW(y,               "y",              double,               0,               any,                    shared, 1,  0.5)    \
  ROW(angle,           "angle",          double,               0,               any,                    shared, 2,  1)      \
  ROW(vx,              "vx",             double,               0,               any,                    shared, 3,  0.02)   \
  ROW(vy,              "vy",             double,               0,               any,                    shared, 4,  0.02)   \
  ROW(spin,            "spin",           double,               0,               any,                    shared, 5,  0.05)   \
  ROW(scale_x,         "scaleX",         double,               1,               any,                    shared, 6,  0.01)   \
  ROW(scale_y,         "scaleY",         double,               1,               any,                    shared, 7,  0.01)   \
  ROW(origin_x,        "originX",        double,               0.5,             any,                    shared, 8,  0.005)  \
  ROW(origin_y,        "originY",        double,               0.5,             any,                    shared, 9,  0.005)  \
  ROW(alpha,           "alpha",          double,               1,               from(0, 1),             shared, 10, 0.005)  \
  ROW(z,               "z",              double,               0,               any,                    shared, 11, 0.1)    \
  ROW(visible,         "visible",        bool,                 true,            any,                    record, 27, 0)      \
  ROW(fixed,           "fixed",          bool,                 false,           any,                    record, 28, 0)      \
  ROW(swept,           "swept",          bool,                 false,           any,                    record, 29, 0)      \
  ROW(draggable,       "draggable",      bool,                 false,           any,                    record, 30, 0)      \
  ROW(alpha_threshold, "alphaThreshold", std::uint8_t,         128,             from(0, 255),           record, 26, 1)      \
  ROW(solid,           "solid",          Solid,                Solid::no,       any,                    record, 22, 0)      \
  ROW(response,        "response",       Response,             Response::cross, any,                    record, 23, 0)      \
  ROW(pushable,        "pushable",       bool,                 false,           any,                    record, 35, 0)      \
  ROW(blend,           "blend",          Blend,                Blend::normal,   any,                    record, 25, 0)      \
  ROW(tint,            "tint",           Color,                Color(),         any,                    record, 24, 0)      \
  ROW(color,           "color",          std::optional<Color>, std::nullopt,    any,                    record, 20, 0)      \
  ROW(y_sort,          "ySort",          bool,                 false,           any,                    record, 36, 0)      \
  ROW(pausable,        "pausable",       bool,                 true,            any,                    record, 37, 0)      \
  ROW(smooth,          "smooth",         bool,                 false,           any,                    record, 38, 0)      \
  ROW(casts_shadow,    "castsShadow",    bool,                 false,           any,                    record, 39, 0)      \
  ROW(focusable,       "focusable",      bool,                 false,           any,                    record, 40, 0)      \
  ROW(flash,           "flash",          std::optional<Color>, std::nullopt,    any,                    extra,  41, 0)      \
  ROW(time_scale,      "timeScale",      double,               1,               from(0, max_pace),      extra,  42, 0.005)  \
  ROW(visible_characters, "visibleCharacters", double,         -1,              from(-1, max_number),   extra,  43, 0.2)    \
  ROW(frame,           "frame",          int,                  0,               from(0, max_number),    apart,  15, 0.1)    \
  ROW(gravity,         "gravity",        double,               0,               any,                    apart,  17, 0.005)  \
  ROW(mass,            "mass",           double,               1,               from(1e-9, max_number), apart,  17, 0.02)   \
  ROW(restitution,     "restitution",    double,               1,               from(0, 10),            apart,  17, 0.005)  \
  ROW(parallax,        "parallax",       double,               1,               from(-1000, 1000),      apart,  33, 0.005)
// clang-format on
