// Words that are typed out in a panel, a page at a time, while the world waits.
import type { Spans } from 'graze';
import { colors } from './assets.ts';
import type { Kit, State } from './state.ts';

const size = { width: 240, height: 38 };

export function say({ game, art }: Kit, ...[text, ...pagesLeft]: Spans[]) {
  const panel = game.spawn({ image: art.panel, nineSlice: size, x: 8, y: 101, originX: 0, originY: 0, fixed: true });
  const line = game.spawn({
    parent: panel,
    x: 9,
    y: 9,
    originX: 0,
    originY: 0,
    text,
    textStyle: { bitmapFont: art.font, wrap: size.width - 24 },
    color: colors.cream,
    visibleCharacters: 0,
  });
  game.state.dialogue = { panel, line, pagesLeft };
  game.paused = true;
}

export function stepDialogue({ game, sounds }: Kit, { panel, line, pagesLeft }: NonNullable<State['dialogue']>) {
  const isHurried = game.actions.pressed('act') || game.pointer.pressed();
  if (line.visibleCharacters < line.text.length) {
    line.visibleCharacters = isHurried ? line.text.length : line.visibleCharacters + 1;
    if (line.visibleCharacters % 4 === 1) game.play(sounds.blip, { pitch: 0.9 + game.random() * 0.3 });
    return;
  }
  if (!isHurried) return;
  const page = pagesLeft.shift();
  if (page) {
    line.text = page;
    line.visibleCharacters = 0;
  } else {
    panel.remove();
    game.state.dialogue = null;
    game.paused = false;
  }
}
