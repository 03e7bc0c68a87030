// What crosses between wasm and the page. scripts/lib/generate.mjs finds each use, and declares it in TypeScript.
#pragma once

/// A function that JavaScript calls with plain numbers.
#define GRAZE_EXPORT(name) extern "C" __attribute__((export_name(#name)))
/// The same, if it returns a Status, which JavaScript hands to `core.reply()`. Success is 0.
#define GRAZE_EXPORT_STATUS(name) __attribute__((export_name(#name))) Status
/// A function that JavaScript provides.
#define GRAZE_IMPORT(name) extern "C" __attribute__((import_module("env"), import_name(#name)))
