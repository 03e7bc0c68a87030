// A game whose every step makes calls at random from the whole public API, and whose state takes in what they answer.
import { createGame } from '../../dist/graze.js';
import { chance } from './chance.mjs';
import { box } from './pixels.mjs';

const tags = ['', 'a', 'b', 'c'];
const events = ['tick', 'tock'];

class Memory {
  notes = [];
  note(value) {
    this.notes = [...this.notes.slice(-5), value];
  }
}

const codes = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'KeyX', 'PointerMain', 'Enter'];

/** With input that depends only on the step's number. */
export function takeStep(game) {
  const { below, pick } = chance(game.steps);
  game.keyboard.set(pick(codes), !below(2));
  game.pointer.move(below(200), below(170));
  game.pointer.scroll(below(3) - 1);
  game.step();
}

/** `crowd` more sprites, most of which rest, come with each scene. */
export async function walkingGame(seed, crowd = 0) {
  const game = await createGame({ seed, base: new URL('../fixtures/history/', import.meta.url) });
  const [picture, map, sound] = await Promise.all(
    ['shapes.png', 'arena.tmx', '../../../web/examples/cave-flyer/select.wav'].map((path) => game.load(path)),
  );
  const clips = [
    { name: 'turn', frames: [0, 1, 2, 3], durations: [20, 50, 1000 / 30, 70] },
    { name: 'pop', frames: [3, 1], steps: 2, loop: false },
  ];
  const sheet = game.sheet(picture, {
    frameWidth: 16,
    frameHeight: 16,
    clips,
    boxes: [[{ name: 'body', width: 9, height: 9 }]],
  });
  const font = game.font(picture, { frameWidth: 16, frameHeight: 16 });
  const pull = game.param('pull', 0.1);
  const surface = game.surface(8, 8);
  const shader = game.shader('vec4 shade(vec2 uv) { return pixel(uv); }', { pull });
  const KINDS = [{ worth: 1 }, { worth: 7 }];
  game.register({ Memory, KINDS });
  game.actions.bind('fire', ['KeyX']);
  const memory = (game.state.memory = new Memory());
  game.state.sum = 0;

  const below = (count) => Math.floor(game.random() * count);
  const pick = (items) => items[below(items.length)];
  const between = (least, most) => least + game.random() * (most - least);
  const point = () => [between(30, 200), between(30, 170)];
  const note = (value) => {
    memory.note(value);
    game.state.sum += typeof value === 'number' ? value : 1;
  };
  const made = () => game.image({ width: 4, height: 4, data: new Uint8Array(64).fill(200 + below(50)) });
  const shapes = [
    'pixels',
    'boxes',
    'none',
    { radius: 9 },
    box(-8, -8, 16, 16),
    box(-30, 0, 60, 4),
    {
      points: [
        { x: 0, y: 0 },
        { x: 20, y: 0 },
        { x: 0, y: 20 },
      ],
    },
  ];
  const values = {
    x: () => between(30, 200),
    y: () => between(30, 170),
    angle: () => between(0, 360),
    vx: () => between(-3, 3),
    vy: () => between(-3, 3),
    spin: () => between(-5, 5),
    scaleX: () => pick([-1, 1, 2]),
    scaleY: () => pick([0.5, 1]),
    originX: () => game.random(),
    originY: () => game.random(),
    alpha: () => game.random(),
    z: () => below(3),
    visible: () => !below(2),
    tint: () => below(0xffffff),
    color: () => pick([null, '#fc0']),
    blend: () => pick(['normal', 'add', 'erase']),
    ySort: () => !below(2),
    flash: () => pick([null, '#fff8']),
    smooth: () => !below(2),
    castsShadow: () => !below(2),
    focusable: () => !below(2),
    pausable: () => !!below(3),
    timeScale: () => pick([0, 0.3, 1, 1, 2.5]),
    visibleCharacters: () => below(3) - 1,
    label: () => pick(['', 'it']),
    shader: () => pick([null, shader]),
    light: () => pick([null, { radius: between(1, 99), shadows: true }]),
    emitter: () => pick([null, { rate: between(0, 2), life: 9, image: pick([null, sheet]), endSize: pick([null, 0]) }]),
    nineSlice: () => pick([null, { width: 4 + below(30), height: 20 }]),
    repeat: () => pick([null, null, { width: 40, height: 1 + below(9), x: below(5) }]),
    fixed: () => !below(9),
    parallax: () => pick([1, 0.5]),
    gravity: () => pick([0, pull.value]),
    mass: () => between(1, 3),
    restitution: () => game.random(),
    mover: () =>
      pick([
        null,
        'axis',
        'heading',
        'inertia',
        'platformer',
        { type: 'axis', keys: { up: 'fire' } },
        { type: 'chase', target: pick(game.sprites()) },
      ]),
    solid: () => pick([false, true, 'oneWay']),
    response: () => pick(['cross', 'slide', 'bounce', 'stop']),
    pushable: () => !below(4),
    tag: () => pick(tags),
    collidesWith: () => pick([null, null, [pick(tags), pick(tags)]]),
    shape: () => pick(shapes),
    alphaThreshold: () => pick([1, 128]),
    swept: () => !below(3),
    draggable: () => !below(2),
    image: () => pick([() => null, () => sheet, () => sheet, made, () => surface])(),
    text: () => pick(['', 'hi', ['h', { text: 'o', color: '#f00' }]]),
    textStyle: () => pick([{ size: 9 }, { bitmapFont: font }]),
    parent: () => pick([null, ...game.sprites().slice(0, 2)]),
    data: () => ({ kind: pick(KINDS), friend: pick(game.sprites()), memory: new Memory(), heat: 0 }),
  };
  const names = Object.keys(values);
  const spawn = () => {
    const [x, y] = point();
    const options = Array.from({ length: 5 }, () => pick(names)).map((name) => [name, values[name]()]);
    game.spawn({ x, y, image: sheet, tag: pick(tags), ...Object.fromEntries(options) });
  };
  const write = (sprite, name = pick(names)) => (sprite[name] = values[name]());
  const level = () => game.state.level;

  /** None of these changes anything. Each is given a sprite, another, and a point. */
  const queries = [
    (a, b, x, y) => game.queryPoint(x, y, { tiles: true }).length,
    (a, b, x, y) => game.queryRect(x, y, 60, 60, { tags: [a.tag], ignore: b }).length,
    (a, b, x, y) => game.raycast(x, y, b.x, b.y)?.distance,
    (a) => game.sprites(a.tag).length + a.children.length + a.touches.length,
    (a) => a.bounds.width + a.grounded + a.crushed + a.crouching + a.playing + a.frame + a.clip.length,
    (a, b, x, y) => a.hitTestObject(b) + a.hitTestPoint(x, y, true) + a.blocked(3, 1),
    (a, b) => a.overlap(b)?.depth,
    (a) => JSON.stringify([a.shape, a.collidesWith, a.mover?.type, a.data.kind]),
    () => [...game.contacts].reduce((sum, contact) => sum + contact.area + contact.normal.x + contact.boxes.length, 0),
    (a, b, x, y) => game.camera.toWorld(x, y).x + game.camera.toScreen(x, y).y + game.pointer.x,
    (a, b, x, y) => level().tile('ground', x >> 4, y >> 4)?.id,
    () => game.actions.value('fire') + game.keyboard.pressed('ArrowUp') + game.pointer.down() + !game.pointer.dragging,
    (a, b, x, y) => level().path(a.x, a.y, x, y, { radius: 3, nearest: true })?.length + level().solidAt(x, y),
    (a) =>
      JSON.stringify([a.light, a.emitter?.rate, a.nineSlice, a.repeat, game.focus?.x, game.fading, game.pointer.wheel]),
    (a) => (a.image === surface ? 0 : a.image?.pixels(a.frame).data[3]),
  ];
  const changes = [
    ...[spawn, spawn, spawn],
    ...Array(5).fill((a) => write(a)),
    (a) => game.sprites().length > 10 && a.remove(),
    (a) => a.teleport(...point()),
    (a) => a.play(pick(['turn', 'pop']), { speed: pick([0, 1, 2]), restart: !below(4) }),
    (a) => (a.frame = below(4)),
    (a) =>
      a.tween({
        [pick(['x', 'angle', 'scaleY'])]: between(1, 2),
        steps: 1 + below(20),
        delay: below(3),
        yoyo: !below(2),
        event: pick(events),
      }),
    (a) =>
      a.tween({
        ...pick([{ tint: '#f00' }, { flash: '#fff0' }, { data: { heat: 9 } }]),
        steps: 9,
        event: pick(events),
      }),
    (a) => a.image?.update({ frame: a.frame, width: 2, height: 2, data: new Uint8Array(16).fill(pick([0, 255])) }),
    (a) => a.focusable && (game.focus = a),
    (a) => surface.draw((pen) => pen.rect(a.x, 0, 2, 2)),
    () => pick(game.cameras).tween({ [pick(['x', 'zoom'])]: between(1, 2), steps: 9, event: pick(events) }),
    () =>
      Object.assign(game.cameras[1 + below(2)], {
        viewport: pick([null, { x: 9, y: 9, width: 90, height: 90 }]),
        surface: pick([null, surface]),
        shader,
      }),
    () => (game.timeScale = pick([0, 0.4, 1, 1, 1, 2])),
    () => (game.ambient = pick([null, '#345'])),
    (a) => a.stopTweens(),
    (a) => a.impulse(between(-2, 2), between(-2, 2)),
    (a) => a.dropThrough(),
    (a) =>
      a.mover && pick([() => (a.mover.speed = below(4)), () => (a.mover.enabled = !below(2)), () => a.mover.jump()])(),
    (a) => note(below(2) ? a.carve(a.x, a.y, between(1, 6)) : a.fill(a.x, a.y, 3, '#f00')),
    (a) => a.data.memory?.note(a.data.kind === KINDS[0]),
    (a) => game[pick(['after', 'every'])](1 + below(30), pick(events), pick([a, undefined]), { realTime: !below(3) }),
    (a) => game.cancel(pick(events), pick([a, undefined])),
    (a) => game.burst({ x: a.x, y: a.y, image: pick([null, a.image]) }),
    (a) => game.camera.follow(pick([a, null]), { smoothing: game.random() }),
    () => Object.assign(game.camera, { zoom: pick([1, 2]), bounds: pick([null, map.bounds]) }).shake(2),
    () => level().setTile('ground', below(60) - 30, below(40) - 20, below(3)),
    () => level().showLayer('ground', !below(2)),
    () =>
      !below(4) &&
      (level().remove(),
      (game.state.level = game.addMap(map, {
        x: below(9),
        ...pick([{ solid: ['ground'] }, { solidTiles: [1], ySort: ['ground'] }]),
      }))),
    () => (game.paused = !below(6)),
    () => !below(12) && game.go(pick(['one', 'two']), { fade: pick([0, 4]) }),
    () => (game.background = pick([null, '#123'])),
    () => (pull.value = game.random() / 4),
    () => (game.music(pick([null, sound])), game.play(sound), game.emit('walked')),
    () => game.store('luck', game.random()),
  ];

  const act = (sprite = pick(game.sprites())) => {
    try {
      if (!sprite?.alive) spawn();
      else if (below(3)) pick(changes)(sprite);
      else note(pick(queries)(sprite, pick(game.sprites()), ...point()));
    } catch (error) {
      if (error.name !== 'GrazeError') throw error;
      note(error.code);
    }
  };
  const sometimes = (sprite) => !below(8) && act(sprite);
  game.onStep(() => [0, 1, 2].forEach(() => act()));
  for (const event of events) game.on(event, sometimes);
  game.onContactBegin('a', '*', (a) => sometimes(a));
  game.onContact('b', '*', (a, b, contact) => (below(2) ? contact.bounce() : note(contact.depth)));
  game.onContactEnd('*', 'a', (a, b) => note(a.tag + b.tag));
  game.onTouch('c', '*', (sprite, touch) => (note(touch.normal.y), sometimes(sprite)));
  game.onHit('*', 'body', 'a', '*', sometimes);
  game.onPress('*', sometimes);
  game.onCrush('*', sometimes);
  game.onClipEnd('*', sometimes);
  game.onDraw((pen) => pen.text(`${game.state.sum}`, game.random(), 0));
  const enter = () => {
    game.state.level = game.addMap(map, { solid: ['ground'] });
    for (let i = 0; i < 8; i++) act(null);
    for (let i = 0; i < crowd; i++) {
      const motion = below(8) ? {} : { vx: between(-1, 1), spin: 2 };
      game.spawn({ x: between(0, 500), y: between(0, 300), image: sheet, frame: below(4), tag: pick(tags), ...motion });
    }
  };
  game.scene('one', { enter });
  game.scene('two', { enter, step: sometimes });
  game.go('one');

  const refusals = [
    (a) => game.spawn({ image: sheet, tag: 'new', collidesWith: ['newer'], parent: a, shape: { radius: -1 } }),
    (a) => (a.x = NaN),
    (a) => (a.parent = a),
    (a) => (a.hp = 1),
    (a) => a.play('none'),
    (a) => a.tween({ x: 1, steps: 0 }),
    (a) => (a.mover = { type: 'axis', speed: 1, keys: { up: 'none' } }),
    (a) => (a.shape = { points: [] }),
    (a) => (a.light = { radius: -1 }),
    (a) => (a.nineSlice = { width: -1, height: 1 }),
    (a) => a.tween({ tint: '#f00', data: { none: 1 } }),
    () => game.spawn({ light: {}, label: 'new', emitter: { rate: -1 } }),
    () => game.cameras[7].tween({ x: 1, steps: 0 }),
    () => (game.cameras[6].viewport = { x: 0, y: 0, width: -1, height: 1 }),
    () => sheet.update({ x: 99, width: 1, height: 1, data: new Uint8Array(4) }),
    () => game.go('two', { fade: -1 }),
    () => game.addMap(map, { solid: ['none'] }),
    () => level().setTile('ground', 99, 99, 999),
    () => game.after(0, 'tick'),
    () => game.go('none'),
    () => game.actions.bind('other', ['none']),
    () => game.restore(game.snapshot().subarray(0, 99)),
  ];
  return { game, queries, refusals };
}
