// Lets a test under Node see the memory of the games that it makes.

/** Returns a list that fills with the memory of each wasm instance made during the test. */
export function watchMemories(t) {
  const memories = [];
  const { instantiate } = WebAssembly;
  t.mock.method(WebAssembly, 'instantiate', async (...values) => {
    const instance = await instantiate(...values);
    memories.push(instance.exports.memory);
    return instance;
  });
  return memories;
}
