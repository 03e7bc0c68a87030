// The pause menu, which also saves and sets the volumes.
import { colors } from './assets.ts';
import { onChoose, spawnCaption, spawnMenu } from './menus.ts';
import { saveQuest } from './saving.ts';
import type { Kit } from './state.ts';

const NOTCHES = 4;
const volumes = [
  ['Music', 'musicVolume'],
  ['Effects', 'effectsVolume'],
] as const;

function pause(kit: Kit) {
  kit.game.state.pauseMenu = spawnMenu(kit, 28, ['Resume', 'Save', 'Music', 'Effects', 'Quit']);
  kit.game.paused = true;
}

function resume({ game }: Kit) {
  game.state.pauseMenu?.remove();
  game.state.pauseMenu = null;
  game.paused = false;
}

export function stepPause(kit: Kit) {
  const { game } = kit;
  if (game.fading) return;
  if (game.paused && game.actions.pressed('pause')) resume(kit);
  else if (!game.paused && (game.actions.pressed('pause') || game.keyboard.pressed('FocusLost'))) pause(kit);
}

export function setUpPause(kit: Kit) {
  const { game } = kit;
  onChoose(kit, 'Resume', () => resume(kit));
  onChoose(kit, 'Quit', () => game.go('title', { fade: 20 }));
  onChoose(kit, 'Save', () => {
    resume(kit);
    saveQuest(kit);
    spawnCaption(kit, 'Saved', 10).tween({ alpha: 0, delay: 60, event: 'faded' });
  });
  game.on('faded', (caption) => caption.remove());

  // A press turns a volume down a notch, and from silence back to full.
  for (const [tag, volume] of volumes) {
    onChoose(kit, tag, () => (game[volume] = game[volume] > 0 ? Math.max(0, game[volume] - 1 / NOTCHES) : 1));
  }
  // The volumes are the visitor's and no part of the world, so the pen shows them.
  game.onDraw((pen) => {
    if (!game.state.pauseMenu?.alive) return;
    pen.rect(0, 0, game.width, game.height, { color: colors.ink, alpha: 0.6, fixed: true, z: 0 });
    for (const [tag, volume] of volumes) {
      const { x, y } = game.sprites(tag)[0].bounds;
      for (let notch = 1; notch <= NOTCHES; notch++) {
        const color = notch <= game[volume] * NOTCHES ? colors.gold : colors.slate;
        pen.rect(x + 73 + notch * 3, y + 14 - notch * 2, 2, notch * 2, { color, fixed: true });
      }
    }
  });
}
