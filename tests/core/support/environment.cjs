// Linked into the wasm tests, so that getenv() sees Node's environment.
/* global Module, ENV */
Module.preRun = () => Object.assign(ENV, process.env);
