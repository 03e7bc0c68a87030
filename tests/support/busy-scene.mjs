// The rules of tests/core/support/busy_scene.cpp, for running its replay. The replay brings the sprites and the timers.

/** Files are loaded by their bare names, which the replay's tuned boxes go by: run it in tests/fixtures/history. */
export async function setUpBusy(game) {
  const shapes = game.sheet(await game.load('shapes.png'), {
    frameWidth: 16,
    frameHeight: 16,
    clips: [
      { name: 'turn', frames: [0, 1, 2, 3], durations: [50, 70, 90, 110] },
      { name: 'pop', frames: [3, 1], durations: 60, loop: false },
    ],
    boxes: [0, 1, 2, 3].map((frame) => [
      { name: 'body', x: 3, y: 2, width: 10, height: 14 },
      { name: 'fist', x: 12, y: 4, width: 2 + frame, height: 4 },
    ]),
  });
  const level = game.addMap(await game.load('arena.tmx'));
  const pull = game.param('pull', 0.1, { min: 0, max: 1 });
  const storm = game.param('storm', false);
  const mode = game.param('mode', 'calm', { choices: ['calm', 'wild'] });
  const glow = game.param('glow', '#ffcc00');
  const the = (tag) => game.sprites(tag)[0];
  const between = (low, high) => low + game.random() * (high - low);

  game.on('rock', () => {
    const [x, vx] = [between(40, 280), between(-2, 2)];
    const looks = { image: shapes, clip: 'turn', tint: glow.value, tag: 'rock' };
    const body = { response: 'bounce', gravity: pull.value, mass: 2, restitution: 0.8 };
    game.after(
      mode.value === 'wild' ? 200 : 120,
      'expire',
      game.spawn({ ...looks, ...body, x, y: 30, vx, spin: vx * 3 }),
    );
  });
  game.on('shot', () => {
    const { x, y } = the('ship');
    const motion = { x, y, vx: between(-20, 20), vy: between(-20, 20), swept: true };
    game.after(
      20,
      'expire',
      game.spawn({ ...motion, tag: 'shot', shape: { radius: 1 }, collidesWith: ['rock', 'hill'] }),
    );
  });
  game.on('expire', (sprite) => sprite.remove());
  game.onContact('rock', 'rock', (a, b, contact) => contact.bounce());
  game.onContactBegin('shot', 'rock', (shot, rock, contact) => {
    game.burst({ x: contact.x, y: rock.y, count: 5 });
    rock.play('pop');
    rock.tween({ scaleX: 2, alpha: 0, steps: 9, delay: 1 });
    shot.remove();
  });
  game.onContact('shot', 'hill', (shot, hill, contact) => {
    hill.carve(contact.x, contact.y, 5);
    shot.remove();
  });
  game.onContactEnd('hero', 'rock', (hero, rock) => game.camera.shake(rock.alive ? 1 : 3, 8));
  game.onClipEnd('rock', (rock) => rock.remove());

  game.scene('play', {
    step() {
      const { steps, pointer } = game;
      const label = the('label');
      label.x = [...game.contacts].reduce((sum, contact) => sum + contact.area, 0);
      if (steps % 13 === 0) label.text = `${game.sprites().length}`;
      if (steps % 31 === 0) level.setTile('ground', 7 + (steps % 9), 5, steps % 3 === 0 ? 2 : 0);
      if (steps % 47 === 0) the('hill').fill(between(230, 270), 160, 7, 0x808080);
      const hit = game.raycast(20, 120, 300, 150);
      if (hit) label.y = hit.distance;
      if (!pointer.pressed() && !storm.value) return;
      for (const rock of game.queryRect(pointer.x - 30, pointer.y - 30, 60, 60, { tags: ['rock'] }))
        rock.impulse(0, -1);
    },
  });
}
