// Hearts and embers, and arrows that show when a press will do something.
import type { Pen } from 'graze';
import { icons } from './assets.ts';
import { thingInReach } from './quest.ts';
import { EMBERS_NEEDED, type Kit } from './state.ts';

export function drawHud(kit: Kit, pen: Pen) {
  const { game, art } = kit;
  const { health, maxHealth, embers, hasTorch, hero, dialogue } = game.state;
  const icon = (frame: number, x: number, y: number) => pen.image(art.icons, x, y, { frame, fixed: true });
  for (let i = 0; i < maxHealth; i++) icon(i < health ? icons.heart : icons.lostHeart, 4 + i * 11, 3);
  for (let i = 0; i < EMBERS_NEEDED; i++) icon(i < embers ? icons.ember : icons.missingEmber, 218 + i * 11, 3);
  if (hasTorch) icon(icons.torch, 204, 3);

  const bob = Math.floor(game.steps / 20) % 2;
  if (dialogue && dialogue.line.visibleCharacters >= dialogue.line.text.length) icon(icons.arrow, 233, 124 + bob);
  const thing = hero && !game.paused && thingInReach(kit, hero);
  if (thing) pen.image(art.icons, thing.x - 6, thing.y - 32 + bob, { frame: icons.arrow });
}
