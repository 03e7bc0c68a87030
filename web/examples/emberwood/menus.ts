// Columns of buttons. The runtime moves the focus and presses them, by pointer, keys or pad.
import type { Sprite } from 'graze';
import { colors } from './assets.ts';
import type { Kit } from './state.ts';

const buttonSize = { width: 96, height: 20 };

/** Text in the view, with a shadow so that it can be read on anything. */
export function spawnCaption({ game, art }: Kit, text: string, y: number) {
  const style = { text, textStyle: { bitmapFont: art.font, align: 'center' } } as const;
  const shadow = game.spawn({ ...style, x: game.width / 2, y: y + 1, color: colors.ink, fixed: true });
  game.spawn({ ...style, parent: shadow, y: -1, color: colors.cream });
  return shadow;
}

/** Each button is tagged with its text, for `onPress`. */
export function spawnMenu({ game, art }: Kit, y: number, entries: string[]): Sprite {
  const menu = game.spawn({ x: game.width / 2, y, fixed: true });
  for (const [row, text] of entries.entries()) {
    const button = game.spawn({
      parent: menu,
      tag: text,
      y: row * (buttonSize.height + 2),
      image: art.panel,
      nineSlice: buttonSize,
      focusable: true,
      z: 1,
    });
    game.spawn({ parent: button, y: 1, z: 1, text, textStyle: { bitmapFont: art.font }, color: colors.cream });
  }
  game.focus = menu.children[0];
  return menu;
}

export function onChoose({ game, sounds }: Kit, entry: string, callback: () => void) {
  game.onPress(entry, () => {
    game.play(sounds.choose);
    callback();
  });
}

export function setUpMenus({ game }: Kit) {
  game.onStep(() => {
    for (const button of game.focus?.parent?.children ?? []) button.frame = button === game.focus ? 1 : 0;
  });
}
