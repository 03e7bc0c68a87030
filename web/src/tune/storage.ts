// What the overlay keeps in localStorage for one game. Any use of that may throw, where it is blocked or full.

export class Shelf {
  readonly #prefix: string;

  constructor(gameName: string) {
    this.#prefix = `graze-tune:${JSON.stringify(gameName)}:`;
  }

  entries(): [key: string, text: string][] {
    try {
      const own = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
      return own.map((key) => [key.slice(this.#prefix.length), localStorage.getItem(key) ?? '']);
    } catch {
      return [];
    }
  }

  /** Empty text forgets the key. Returns whether it worked. */
  put(key: string, text: string): boolean {
    try {
      if (text) localStorage.setItem(this.#prefix + key, text);
      else localStorage.removeItem(this.#prefix + key);
      return true;
    } catch {
      return false;
    }
  }
}
