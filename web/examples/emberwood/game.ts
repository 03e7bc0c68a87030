// Emberwood: find three embers, in the wood and in the cave behind it, and light the hearth with them.
import type { Game } from 'graze';
import { loadAssets } from './assets.ts';
import { setUpCombat } from './combat.ts';
import { setUpHero } from './hero.ts';
import { setUpMenus } from './menus.ts';
import { setUpPause } from './pause.ts';
import { setUpPlaces } from './places.ts';
import { setUpScreens } from './screens.ts';
import { newQuest, type State } from './state.ts';

export default async function setUp(game: Game<State>) {
  const kit = { game, ...(await loadAssets(game)) };
  game.state = newQuest();
  game.actions.bind('act', ['Space', 'Enter', 'KeyX', 'PadSouth', 'TouchA']);
  game.actions.bind('pause', ['Escape', 'KeyP', 'PadStart', 'TouchStart']);

  setUpPlaces(kit);
  setUpHero(kit);
  setUpCombat(kit);
  setUpMenus(kit);
  setUpPause(kit);
  setUpScreens(kit);
  game.go('title');
}
