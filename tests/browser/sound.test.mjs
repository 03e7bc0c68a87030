/* global boom, contexts, createGame, game, games, saved, theme, voices */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gamePages, until } from '../support/games.mjs';

const wave = readFileSync(new URL('../../web/examples/cave-flyer/boom.wav', import.meta.url));
const open = gamePages({ '/broken.wav': wave.subarray(0, 20) });

// Watches the real Web Audio: its contexts, the voices that start, and what reaches each speaker.
function init() {
  Object.assign(window, { contexts: [], voices: [] });
  // The browser counts each of the test's own calls as a gesture.
  let hasBeenActive = false;
  addEventListener('pointerup', () => (hasBeenActive = true), true);
  Object.defineProperty(navigator.userActivation, 'hasBeenActive', { get: () => hasBeenActive });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
      const splitter = this.createChannelSplitter(2);
      const meters = [0, 1].map((side) => splitter.connect(new AnalyserNode(this), side));
      Object.defineProperty(this, 'destination', { value: splitter });
      const samples = new Float32Array(2048);
      const sounding = (meter) => (meter.getFloatTimeDomainData(samples), samples.some((x) => Math.abs(x) > 1e-4));
      window.heard = () => ['left', 'right'].filter((_, side) => sounding(meters[side])).join(' and ') || 'nothing';
    }
  };
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, offset) {
    voices.push(Object.assign(this, { offset }));
    start.call(this, when, offset);
  };
  AudioBufferSourceNode.prototype.stop = function () {
    this.stopped = true;
    stop.call(this);
  };
}

async function openWithSounds(t, body = '<canvas></canvas>') {
  const opened = await open(t, body, { init });
  await opened.page.evaluate(async () => {
    window.theme = await game.load('/sounds/theme.ogg');
    window.boom = await game.load('/sounds/boom.wav');
    game.start();
  });
  return opened;
}

const hear = (page, what) => until(page, (what) => window.heard?.() === what, what);

async function openWithMusic(t, body) {
  const opened = await openWithSounds(t, body);
  await opened.page.mouse.click(50, 50);
  await opened.page.evaluate(() => game.music(theme));
  await hear(opened.page, 'left and right');
  return opened;
}

test('a game is silent until the first gesture, which starts its music and no backlog', async (t) => {
  const { page, errors } = await openWithSounds(t);
  await page.evaluate(() => {
    game.music(theme);
    game.onStep(() => game.steps < 20 && game.play(boom));
  });
  await until(page, () => game.steps > 20);
  assert.equal(await page.evaluate(() => contexts.length), 0);
  await page.keyboard.press('KeyQ');
  await hear(page, 'left and right');
  assert.deepEqual(await page.evaluate(() => voices.map(({ loop, offset }) => [loop, offset])), [[true, 0]]);
  assert.deepEqual(errors, []);
});

test('pan, pitch, volume and mute change what is heard without restarting the music', async (t) => {
  const { page } = await openWithMusic(t);
  for (const [change, expected] of [
    [() => game.music(theme, { volume: 0 }), 'nothing'],
    [() => game.music(theme, { pan: -1, pitch: 2 }), 'left'],
    [() => (game.muted = true), 'nothing'],
    [() => (game.muted = false), 'left'],
    [() => (game.volume = 0), 'nothing'],
  ]) {
    await page.evaluate(change);
    await hear(page, expected);
  }
  assert.deepEqual(await page.evaluate(() => voices.map((voice) => voice.playbackRate.value)), [2]);
  await page.evaluate(() => {
    game.music(null);
    game.volume = 1;
    game.onStep(() => game.steps % 20 || game.play(boom, { pan: 1 }));
  });
  await hear(page, 'right');
});

test('music waits while the game is stopped, and follows a rewind', async (t) => {
  const { page } = await openWithMusic(t);
  await page.evaluate(() => game.stop());
  await hear(page, 'nothing');
  await page.evaluate(() => game.start());
  await hear(page, 'left and right');
  assert.ok(await page.evaluate(() => voices[1].offset > 0));
  await page.evaluate(() => ((window.saved = game.snapshot()), game.music(null)));
  await hear(page, 'nothing');
  await page.evaluate(() => game.restore(saved));
  await hear(page, 'left and right');
});

test('a sustained sound is one loop, for as long as each step asks for it', async (t) => {
  const { page } = await openWithSounds(t);
  await page.mouse.click(50, 50);
  await page.evaluate(() => {
    game.onStep(() => game.keyboard.key('KeyW') && game.sustain(theme, { pan: game.keyboard.key('KeyA') ? -1 : 1 }));
  });
  await page.keyboard.down('KeyW');
  await hear(page, 'right');
  await page.keyboard.down('KeyA');
  await hear(page, 'left');
  assert.deepEqual(await page.evaluate(() => voices.map(({ loop }) => loop)), [true]);
  for (const [end, resume] of [
    [() => page.keyboard.up('KeyW'), () => page.keyboard.down('KeyW')],
    [() => page.evaluate(() => game.stop()), () => page.evaluate(() => game.start())],
    [() => page.evaluate(() => (game.muted = true)), () => page.evaluate(() => (game.muted = false))],
  ]) {
    await end();
    await hear(page, 'nothing');
    await resume();
    await hear(page, 'left');
  }
});

test('a flood of effects keeps to the cap on voices, and later effects replace the oldest', async (t) => {
  const { page } = await openWithMusic(t);
  await page.evaluate(() => game.onStep(() => [...Array(200)].forEach(() => game.play(boom, { pitch: 1 / 16 }))));
  await until(page, () => voices.length > 100);
  const playing = await page.evaluate(() => voices.filter((voice) => !voice.stopped).map((voice) => voice.loop));
  assert.deepEqual(playing, [true, ...Array(32).fill(false)]);
});

test('games share one context, a headless one is silent, and destroying them ends it all', async (t) => {
  const { page } = await openWithMusic(t, '<canvas></canvas><canvas></canvas>');
  await page.evaluate(async () => {
    games.push(await createGame());
    for (const other of games.slice(1)) {
      other.music(await other.load('/sounds/theme.ogg'), { pan: 1 });
      other.start();
    }
  });
  await until(page, () => voices.length > 1);
  await page.evaluate(() => game.destroy());
  await hear(page, 'right');
  await page.evaluate(() => games[1].destroy());
  await until(page, () => contexts[0].state === 'closed');
  assert.deepEqual(await page.evaluate(() => [contexts.length, voices.length]), [1, 2]);
});

test('a file that cannot be decoded is reported once, and the game goes on', async (t) => {
  const { page, errors } = await openWithMusic(t);
  const steps = await page.evaluate(async () => {
    await game.load('/broken.wav');
    const broken = await game.load('/broken.wav');
    game.onStep(() => game.play(broken));
    return game.steps;
  });
  await until(page, (steps) => game.steps > steps + 30, steps);
  assert.equal(errors.length, 1);
  assert.match(errors[0], /broken\.wav: this browser cannot decode the sound/);
});

test("a click on the page's own button, before there is a game, allows sound", async (t) => {
  const { page } = await open(t, '<button>Play</button>', { init });
  await page.click('button');
  await page.evaluate(async () => {
    const game = await createGame({ canvas: document.body.appendChild(document.createElement('canvas')) });
    game.music(await game.load('/sounds/theme.ogg'));
    game.start();
  });
  await hear(page, 'left and right');
});

/** As Safari before 18.4, which cannot decode Ogg. It `admits` so, unlike a browser that finds out only by trying. */
function lackOgg(admits) {
  const { canPlayType } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.canPlayType = function (type) {
    return admits && type.includes('ogg') ? '' : canPlayType.call(this, type);
  };
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = function (file) {
    return decodeAudioData.call(
      this,
      new TextDecoder().decode(file.slice(0, 4)) === 'OggS' ? new ArrayBuffer(9) : file,
    );
  };
}

for (const src of ['cave-flyer/game.js', 'dragon-keep/dragon-keep.js']) {
  test(`${src} has music with Ogg and without, fetches only what it needs, and has the same state`, async (t) => {
    const seen = [];
    for (const [browser, endings] of [
      ['', ['ogg']],
      [`(${lackOgg})(true)`, ['m4a']],
      [`(${lackOgg})(false)`, ['ogg', 'm4a']],
    ]) {
      const body = `<graze-game src="/examples/${src}" style="width:320px"></graze-game>`;
      const { page, errors } = await open(t, body, { init: `(${init})(); ${browser}` });
      const hash = await page.evaluate(() => (game.step(10 - game.steps), game.hash()));
      await page.evaluate(() => game.start());
      await page.keyboard.press('KeyQ');
      await hear(page, 'left and right');
      const paths = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
      assert.deepEqual(
        paths.filter((path) => path.includes('theme')).map((path) => path.slice(-3)),
        endings,
      );
      assert.deepEqual(errors, []);
      seen.push([hash, await page.evaluate(() => voices[0].buffer.duration.toFixed(1))]);
      await page.close();
    }
    assert.deepEqual(seen.slice(1), [seen[0], seen[0]]);
  });
}

test('music and effects have their own volumes, and an effect is placed and stopped', async (t) => {
  const { page } = await openWithMusic(t);
  await page.evaluate(() => void (game.musicVolume = 0));
  await hear(page, 'nothing');
  await page.evaluate(() => game.play(theme, { at: game.spawn({ x: -80, y: 90 }) }));
  await hear(page, 'left');
  await page.evaluate(() => void (game.effectsVolume = 0));
  await hear(page, 'nothing');
  await page.evaluate(() => void (game.effectsVolume = 1));
  await hear(page, 'left');
  await page.evaluate(() => (game.stopSound(theme, { fade: 6 }), game.play(theme, { at: { x: 900, y: 90 } })));
  await hear(page, 'nothing');
  assert.equal(await page.evaluate(() => voices.length), 2, 'what is out of range is not played');
});

test('new music fades in while the old fades out', async (t) => {
  const { page } = await openWithMusic(t);
  const ramps = await page.evaluate(() => {
    const ramps = [];
    const { linearRampToValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.linearRampToValueAtTime = function (volume, end) {
      ramps.push([volume, Math.round(end - contexts[0].currentTime)]);
      return linearRampToValueAtTime.call(this, volume, end);
    };
    game.music(boom, { fade: 120, volume: 0.5 });
    return ramps;
  });
  assert.deepEqual(ramps, [
    [0, 2],
    [0.5, 2],
  ]);
});
