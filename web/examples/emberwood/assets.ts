// The pictures, maps, sounds and colours.
import type { Game } from 'graze';

export const colors = { ink: '#1b1424', slate: '#6a6890', cream: '#fff3d9', gold: '#ffe08a', ember: '#f5a340' };

/** The frames of icons.png. */
export const icons = { heart: 0, lostHeart: 1, ember: 2, missingEmber: 3, torch: 4, arrow: 5 };

export type Assets = Awaited<ReturnType<typeof loadAssets>>;

async function loadAll<Name extends string, File>(names: Name[], load: (name: Name) => Promise<File>) {
  const entries = await Promise.all(names.map(async (name) => [name, await load(name)]));
  return Object.fromEntries(entries) as Record<Name, File>;
}

export async function loadAssets(game: Game<unknown>) {
  const [pictures, sheets, maps, effects, theme] = await Promise.all([
    loadAll(['font', 'icons', 'logo', 'panel'], (name) => game.load(`${name}.png`)),
    loadAll(['bat', 'chest', 'gloom', 'hearth', 'hero', 'keeper', 'torch', 'warden'], (name) =>
      game.load(`${name}.json`),
    ),
    loadAll(['wood', 'cave'], (name) => game.load(`${name}.tmx`)),
    loadAll(['blip', 'choose', 'hit', 'hurt', 'pop', 'swing', 'treasure'], (name) => game.load(`${name}.wav`)),
    game.load(['theme.ogg', 'theme.m4a']),
  ]);
  const art = {
    ...sheets,
    logo: pictures.logo,
    font: game.font(pictures.font, { frameWidth: 6, frameHeight: 10 }),
    icons: game.sheet(pictures.icons, { frameWidth: 12, frameHeight: 12 }),
    panel: game.sheet(pictures.panel, { frameWidth: 12, frameHeight: 12 }),
  };
  return { art, maps, sounds: { ...effects, theme } };
}
