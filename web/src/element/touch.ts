// The `touch` attribute. The controls are shown only where there is a touch screen.
import { GrazeError } from '../error.ts';
import { listeners } from '../listen.ts';
import { showTouchControls } from '../input/touch.ts';
import type { Session } from '../session/session.ts';

/** `wanted` is such as "stick A=Jump B=Punch". Returns a function that withdraws the offer, or removes the controls. */
export function offerTouchControls({ core, input }: Session, root: ParentNode, wanted: string): () => void {
  const words = wanted.match(/\S+/g) ?? ['stick', 'A'];
  const unknown = words.find((word) => !/^(stick$|([ABXY]|Start)(=|$))/.test(word));
  if (unknown) {
    throw new GrazeError('unknown_name', `unknown touch control '${unknown}': use stick, A, B, X, Y or Start`);
  }

  const [listen, stopListening] = listeners();
  let remove = stopListening;
  function show(): void {
    stopListening();
    remove = showTouchControls(core, input!.devices, root, words);
  }

  // A laptop with a touch screen gets them at its first touch.
  if (matchMedia('(pointer:coarse)').matches) show();
  else listen(root, 'pointerdown', (event) => event.pointerType === 'touch' && show(), true);
  return () => remove();
}
