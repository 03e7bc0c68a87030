// Teaches <graze-game> to play JavaScript games.
import { expectModule } from '../loading/module.ts';
import { openScript, scriptWasm } from '../session/open-script.ts';
import type { Runtime } from '../api/runtime.ts';
import type { Session } from '../session/session.ts';
import { defineElement } from './element.ts';
import { scripts } from './source.ts';

export function playScripts(makeGame: (session: Session) => Runtime): void {
  if (typeof customElements === 'undefined') return;
  scripts.expect ??= (tune) => expectModule(scriptWasm(tune));
  scripts.open ??= async (options, placement) => {
    const session = await openScript(options, placement);
    return { session, game: makeGame(session) };
  };
  defineElement();
}
