// A game's stored values in localStorage, as {"version":1,"values":{...}}. Trouble with storage never stops a game.

type Values = Record<string, unknown>;

const version = 1;

/** Undefined if a newer release wrote them: they are then neither read nor replaced. */
function read(name: string): Values | undefined {
  try {
    const saved = JSON.parse(localStorage.getItem(`graze:${name}`)!) as { version: number; values: unknown };
    if (saved.version > version) return undefined;
    if (saved.version === version && typeof saved.values === 'object') return { ...saved.values };
  } catch {
    // Blocked, corrupt, or not there yet.
  }
  return {};
}

/** Hands each saved value to `load`, which may refuse it. Returns the function that saves one. */
export function openStore(
  name: string,
  load: (key: string, value: unknown) => void,
): (key: string, value: unknown) => void {
  const saved = new Map(Object.entries(read(name) ?? {}));
  for (const [key, value] of saved) {
    try {
      load(key, value);
    } catch {
      // One bad value does not spoil the others.
    }
  }

  const changes = new Map<string, unknown>();
  function write(): void {
    // Read again, so that what another tab has stored under other keys is kept.
    const values = read(name);
    try {
      const all = { ...values, ...Object.fromEntries(changes) };
      if (values) localStorage.setItem(`graze:${name}`, JSON.stringify({ version, values: all }));
    } catch {
      // Blocked or full: the game has the values for as long as it runs.
    }
    changes.clear();
  }

  return (key, value) => {
    if (saved.get(key) === value) return;
    saved.set(key, value);
    if (!changes.size) queueMicrotask(write);
    changes.set(key, value);
  };
}
