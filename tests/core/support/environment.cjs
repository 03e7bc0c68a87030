// Linked into the wasm tests, so that getenv() sees Node's environment. ENV exists only in programs that call it.
/* global Module, ENV */
Module.preRun = () => {
  if (typeof ENV !== 'undefined') Object.assign(ENV, process.env);
};
