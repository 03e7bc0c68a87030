// The timeline's costs, beside the plain steps of the same game.
import { withTimeline } from '../../support/timeline.mjs';
import { gameOf } from './graze.mjs';
import { median } from './measure.mjs';
import { swarm } from './scenes.mjs';

const minute = 3600;
const ghostSteps = 180;

function timed(run) {
  const start = performance.now();
  run();
  return performance.now() - start;
}

/** Every second, the sprites turn back, so that the scene stays as crowded as it began. */
async function crowd(count, withData, options) {
  const { game, sprites } = await gameOf(swarm(count), options);
  if (withData) sprites.forEach((sprite, index) => (sprite.data = { life: index }));
  game.onStep(() => {
    if (game.steps % 60 !== 59) return;
    for (const sprite of sprites) {
      sprite.vx *= -1;
      sprite.vy *= -1;
    }
  });
  return game;
}

export async function costs(count, withData) {
  const plain = await crowd(count, withData, { tune: true });
  const [game, timeline] = await withTimeline((options) => crowd(count, withData, options));
  timeline.start();
  const plainSteps = (steps) => timed(() => plain.step(steps));

  // In turns, each of which holds a whole number of keyframes and hashes.
  const turns = Array.from({ length: minute / 60 }, () => [plainSteps(60), timed(() => game.step(60))]);
  const [megabytes, first] = [timeline.bytes() / 1e6, timeline.first()];
  const hash = game.hash();

  // The worst kind of seek lands just before a keyframe.
  const seeks = Array.from(
    { length: 60 },
    (_, i) => timed(() => timeline.seek(minute - 1 - 15 * i)) / (plainSteps(15) / 15),
  );

  const stepMs = median(turns.map(([ms]) => ms)) / 60;
  const slice = Math.max(1, Math.round(8 / stepMs));
  const ghosts = Array.from(
    { length: 15 },
    () => timed(() => timeline.ghost(0, ghostSteps, slice)) / plainSteps(ghostSteps),
  );
  const ghostLength = timeline.ghost(0, ghostSteps, slice);
  timeline.seek(minute);
  return {
    stepMs,
    recording: median(turns.map(([without, recorded]) => recorded / without)) - 1,
    megabytes,
    seek: median(seeks),
    ghost: median(ghosts),
    sound: first === 0 && ghostLength === ghostSteps + 1 && game.hash() === hash,
  };
}
