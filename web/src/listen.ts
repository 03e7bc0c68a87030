// Listeners that are all removed together.

type Events = DocumentEventMap & Pick<WindowEventMap, 'online' | 'hashchange'>;

export type Listen = <Type extends keyof Events>(
  target: EventTarget,
  type: Type,
  listener: (event: Events[Type]) => void,
  capture?: boolean,
) => void;

export function listeners(): [listen: Listen, removeAll: () => void] {
  const removers: (() => void)[] = [];
  const listen: Listen = (target, type, listener, capture) => {
    target.addEventListener(type, listener as EventListener, capture);
    removers.push(() => target.removeEventListener(type, listener as EventListener, capture));
  };
  return [listen, () => removers.splice(0).forEach((remove) => remove())];
}

/** False if the event has been dealt with, or is meant for a button or a field within the game's surface. */
export function isForGame(event: Event): boolean {
  const path = event.composedPath() as Partial<Element>[];
  const inner = path.slice(0, path.indexOf(event.currentTarget as Element));
  return !event.defaultPrevented && !inner.some((node) => node.matches?.('a,button,input,select,textarea'));
}
