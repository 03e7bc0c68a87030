// The page's one AudioContext, which browsers let run only after a gesture.

const gestures = ['keydown', 'pointerdown', 'pointerup', 'touchend'];
// How long after a gesture a context may still be starting. An effect that waits no longer than this is not late.
export const graceMilliseconds = 250;

const users = new Set<() => void>();
let context: AudioContext | undefined;
let gestureTime: number | undefined;

/** Call it from a gesture. One that comes before any game is there, such as a click on a poster, counts too. */
export function noteGesture(): void {
  // Escape, and a finger that has not lifted yet, do not allow sound.
  if ((navigator.userActivation as UserActivation | undefined)?.isActive === false) return;
  if (context?.state === 'running') return;
  gestureTime = performance.now();
  context?.resume().catch(() => undefined);
  wakeUsers();
}

function wakeUsers(): void {
  for (const wake of users) wake();
}

function onGesture(event: Event): void {
  if (event.isTrusted) noteGesture();
}

/** The context, unless what is started on it now would be heard only later. */
export function speakers(): AudioContext | undefined {
  if (gestureTime === undefined) return undefined;
  if (!context) {
    context = new AudioContext();
    context.onstatechange = wakeUsers;
    gestureTime = performance.now();
  }
  return context.state === 'running' || performance.now() - gestureTime < graceMilliseconds ? context : undefined;
}

/** Calls `wake` whenever speakers() may have become available. The last user to leave closes the context. */
export function useSpeakers(wake: () => void): () => void {
  users.add(wake);
  for (const type of gestures) addEventListener(type, onGesture, true);
  return () => {
    if (!users.delete(wake) || users.size) return;
    for (const type of gestures) removeEventListener(type, onGesture, true);
    context?.close().catch(() => undefined);
    context = undefined;
  };
}
