// The one game of this wasm instance.
#pragma once

#include "api/engine.h"

/// A function that JavaScript calls with plain numbers.
#define GRAZE_EXPORT(name) extern "C" __attribute__((export_name(#name)))
/// The same, if it returns a Status, which JavaScript hands to `core.reply()`. Success is 0.
#define GRAZE_EXPORT_STATUS(name) __attribute__((export_name(#name))) Status
/// A function that JavaScript provides.
#define GRAZE_IMPORT(name) extern "C" __attribute__((import_module("env"), import_name(#name)))

namespace graze::core {

/// Null until the call `create`, which comes before any other.
extern Game* instance;

inline Game& the_game() { return *instance; }
inline Engine& the_engine() { return Access::engine(*instance); }
inline World& the_world() { return the_engine().world; }

}  // namespace graze::core
