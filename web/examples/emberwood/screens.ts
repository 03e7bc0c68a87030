// The title, and the two endings.
import { colors } from './assets.ts';
import { onChoose, spawnCaption, spawnMenu } from './menus.ts';
import { showPlace } from './places.ts';
import { continueQuest, hasSave } from './saving.ts';
import { lightHearth } from './scenery.ts';
import { newQuest, type Kit } from './state.ts';

function showHearthAtNight(kit: Kit) {
  const { game } = kit;
  showPlace(kit, 'wood');
  game.ambient = '#585088';
  const [hearth] = game.sprites('hearth');
  lightHearth(hearth);
  game.camera.follow(hearth, { offsetY: -10 });
}

function enterTitle(kit: Kit) {
  const { game, art } = kit;
  showHearthAtNight(kit);
  game.spawn({ image: art.logo, x: game.width / 2, y: 24, fixed: true });
  spawnMenu(kit, hasSave(kit) ? 109 : 120, hasSave(kit) ? ['Continue', 'New game'] : ['New game']);
}

function enterWon(kit: Kit) {
  const { game, art } = kit;
  showHearthAtNight(kit);
  game.spawn({ image: art.panel, nineSlice: { width: 190, height: 34 }, x: game.width / 2, y: 23, fixed: true });
  spawnCaption(kit, 'The hearth burns again.\nEmberwood will be warm this winter.', 24);
  spawnMenu(kit, 122, ['The end']);
}

function enterLost(kit: Kit) {
  const { game } = kit;
  game.background = colors.ink;
  game.ambient = null;
  game.music(null, { fade: 60 });
  spawnCaption(kit, 'The gloom closes in...', 44);
  spawnMenu(kit, 78, ['Try again', 'Quit']);
}

export function setUpScreens(kit: Kit) {
  const { game } = kit;
  game.scene('title', { enter: () => enterTitle(kit) });
  game.scene('won', { enter: () => enterWon(kit) });
  game.scene('lost', { enter: () => enterLost(kit) });

  onChoose(kit, 'New game', () => {
    game.state = newQuest();
    game.go('wood', { fade: 20 });
  });
  onChoose(kit, 'Continue', () => continueQuest(kit));
  onChoose(kit, 'Try again', () => {
    game.state.health = game.state.maxHealth;
    game.state.entry = 'start';
    game.go('wood', { fade: 20 });
  });
  onChoose(kit, 'The end', () => game.go('title', { fade: 20 }));
}
