// A headless game of the tuning build, with its timeline, which is otherwise reached only through the overlay.

export async function withTimeline(makeGame) {
  const instantiate = WebAssembly.instantiate;
  let exports;
  WebAssembly.instantiate = async (...values) => {
    const made = await instantiate(...values);
    exports = (made.instance ?? made).exports;
    return made;
  };
  const made = await makeGame({ tune: true }).finally(() => (WebAssembly.instantiate = instantiate));
  const { timeline_bytes: bytes, timeline_first: first, timeline_seek: seekTo, timeline_ghost: ghost } = exports;
  const seek = (step) => {
    if (seekTo(step)) throw new Error(`could not seek to step ${step}`);
  };
  return [made, { start: bytes, bytes, first, seek, ghost }];
}
