// State that a page must have only once, though several bundles, or copies of one, hold the code that uses it.

/** The first caller's `initial` is everyone's. */
export function pageWide<State>(name: string, initial: State): State {
  return ((globalThis as Record<symbol, State | undefined>)[Symbol.for(`graze/${name}`)] ??= initial);
}
