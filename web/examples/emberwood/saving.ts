// One save slot. It holds the whole world, so there is nothing to list.
import type { Kit } from './state.ts';

const SLOT = 'quest';

export const hasSave = ({ game }: Kit) => game.stored('saved', 0) === 1;

export function saveQuest({ game }: Kit) {
  game.save(SLOT).then(() => game.store('saved', 1), console.warn);
}

export function continueQuest({ game }: Kit) {
  game.loadSave(SLOT).catch(console.warn);
}
