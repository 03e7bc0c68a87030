// Plays each example on its own page of the gallery, with real key and pointer events.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { launchChromium, openPage, screenshot, serveSite } from '../support/browser.mjs';

let browser, site;
before(async () => ([browser, site] = await Promise.all([launchChromium(), serveSite()])));
after(() => Promise.all([browser.close(), site.close()]));

/** Opens an example, stopped, so that the test decides when it steps. */
async function open(t, name, options) {
  const { page, errors } = await openPage(t, browser, new URL(`examples/${name}/`, site.url).href, {
    viewport: { width: 992, height: 760 },
    ...options,
  });
  t.after(() => assert.deepEqual(errors, []));
  await page.waitForFunction(() => document.querySelector('graze-game').game?.steps > 0);
  const element = page.locator('graze-game');
  const game = await element.evaluateHandle(({ game }) => (game.stop(), game));
  const step = (count = 1) => game.evaluate((game, count) => (game.step(count), game.draw()), count);
  const box = await element.boundingBox();
  const scale = box.width / (await game.evaluate(({ width }) => width));
  const point = (x, y) => page.mouse.move(box.x + x * scale, box.y + y * scale);
  return {
    ...{ page, element, game, step, box, scale },
    async hold(key, steps) {
      await page.keyboard.down(key);
      await step(steps);
      await page.keyboard.up(key);
    },
    async drag(from, to) {
      for (const act of [() => point(...from), () => page.mouse.down(), () => point(...to), () => page.mouse.up()]) {
        await act();
        await step();
      }
      await step();
    },
    /** Where in the view pixels of some colour are: their count, and their middle. */
    async find(isWanted) {
      const path = process.env.GRAZE_SCREENSHOTS && `${process.env.GRAZE_SCREENSHOTS}/${name}.png`;
      const picture = await screenshot(element.locator('canvas'), { path });
      const found = { count: 0, x: 0, y: 0 };
      for (let y = 0; y < picture.height; y++) {
        for (let x = 0; x < picture.width; x++) {
          if (!isWanted(...picture.pixel(x, y), x / scale, y / scale)) continue;
          Object.assign(found, { count: found.count + 1, x: found.x + x, y: found.y + y });
        }
      }
      return { count: found.count / scale ** 2, x: found.x / found.count / scale, y: found.y / found.count / scale };
    },
  };
}

const near = (actual, expected, slack) => assert.ok(Math.abs(actual - expected) <= slack, `${actual} ≠ ${expected}`);

test('the front page leads to every example, with its picture, its source and its overlay', async (t) => {
  const { page, errors } = await openPage(t, browser, site.url);
  const links = await page
    .locator('.cards a')
    .evaluateAll((all) => all.map((a) => [a.href, a.querySelector('img').naturalWidth]));
  assert.equal(links.length, 12);
  for (const [link, pictureWidth] of links) {
    assert.ok(pictureWidth > 0, link);
    await page.goto(link);
    assert.match(await page.locator('details[open] code').textContent(), /graze_setup|export default/);
    const [embed, ...sources] = await page.locator('pre code').allTextContents();
    for (const name of ['label', 'touch', 'store']) {
      const value = await page.locator('graze-game').getAttribute(name);
      assert.equal(embed.match(` ${name}="(.*?)"`)?.[1] ?? null, value);
    }
    const shown = await page.locator('summary').allTextContents();
    const imports = sources.join().matchAll(/ from '(?!graze')(?:\.\/)?(.*)'/g);
    for (const [, path] of imports) assert.ok(shown.includes(path), path);
    assert.ok((await page.locator('.controls:visible dt').count()) > 1);
    await page.getByRole('link', { name: 'tune' }).click();
    await page.waitForFunction(() => document.querySelector('graze-game[tune]')?.game?.steps > 0);
  }
  assert.deepEqual(errors, []);
});

test('movement: each mover flies the ship by its own rule', async (t) => {
  const { hold, step, find } = await open(t, 'movement');
  // The ship is the only thing below the menu that is neither the background nor a purple star.
  const ship = () => find((red, green, blue, alpha, x, y) => y > 50 && y < 265 && x > 5 && x < 475 && red > blue + 30);
  const start = await ship();
  await hold('ArrowRight', 10);
  await step(5);
  near((await ship()).x, start.x + 50, 1);

  await hold('Digit2', 1);
  await hold('KeyA', 18);
  await hold('KeyW', 1);
  await step(9);
  const turned = await ship();
  near(turned.x, 290, 6);
  near(turned.y, 100, 8);

  await hold('ArrowDown', 1);
  await hold('Digit3', 1);
  await hold('ArrowLeft', 10);
  const pushed = await ship();
  await step(20);
  near((await ship()).x, pushed.x - 35.8, 1.5);
});

test('hero and dragon: two share a keyboard, and fight until one has won two rounds', async (t) => {
  const { page, element, hold, step, find } = await open(t, 'duel');
  const news = await element.evaluateHandle((element) => {
    const news = [];
    for (const type of ['hero-hit', 'won']) element.addEventListener(type, ({ detail }) => news.push([type, detail]));
    return news;
  });
  const health = () =>
    find((red, green, blue, alpha, x, y) => x < 144 && y < 14 && red > 250 && green > 210 && blue < 130);
  for (const key of ['KeyD', 'ArrowLeft', 'KeyF']) await hold(key, 2);
  await step(100);
  const full = await health();
  await hold('KeyL', 1);
  await step(120);
  assert.deepEqual(await news.jsonValue(), [['hero-hit', 90]]);
  near((await health()).count / full.count, 0.9, 0.02);
  for (let shots = 0; shots < 30 && (await news.jsonValue()).at(-1)[0] !== 'won'; shots++) {
    await page.keyboard.press('KeyL');
    await step(130);
  }
  assert.deepEqual((await news.jsonValue()).at(-1), ['won', 1]);
});

test('hit test: dragging, turning and the slider change the painted overlap', async (t) => {
  const { game, drag, find } = await open(t, 'hit-test');
  const flame = () =>
    game.evaluate((game) => {
      const [flame] = game.sprites('flame');
      const { x, angle, scaleX } = flame;
      return { x, angle, scaleX, area: flame.overlap(game.sprites('wisp')[0])?.area ?? 0 };
    });
  assert.equal((await flame()).area, 0);
  await drag([105, 175], [185, 175]);
  await drag([185, 80], [287, 165]);
  const turned = await flame();
  near(turned.x, 185, 1);
  near(turned.angle, 90, 1);
  near(turned.scaleX, 1.2, 0.02);
  const painted = await find((red, green, blue, alpha, x) => x < 390 && red > 200 && green < 110 && blue > 190);
  assert.ok(turned.area > 500);
  near(painted.count, turned.area, turned.area * 0.15 + 300);

  await drag([475, 285], [544, 285]);
  assert.equal(await game.evaluate((game) => game.param('alpha threshold').value), 255);
  assert.ok((await flame()).area < turned.area * 0.8);
});

test('bouncing balls: from 2 to 20,000 of them stay in, and keep their energy', async (t) => {
  const { game, hold, drag, step, find } = await open(t, 'balls');
  const survey = () =>
    game.evaluate((game) => {
      const balls = game.sprites('ball');
      return {
        count: balls.length,
        outside: balls.filter(({ x, y }) => x < 0 || x > 960 || y < 44 || y > 540).length,
        energy: balls.reduce((sum, { mass, vx, vy }) => sum + mass * (vx * vx + vy * vy), 0),
      };
    });
  await hold('ArrowUp', 1);
  const start = await survey();
  await step(300);
  const end = await survey();
  assert.deepEqual([end.count, end.outside], [400, 0]);
  near(end.energy, start.energy, start.energy * 0.01);
  assert.ok((await find((red, green, blue) => red + green + blue > 300)).count > 960 * 540 * 0.1);

  await drag([20 + 400 * (398 / 19998) ** 0.25, 31], [500, 31]);
  await step(10);
  assert.deepEqual({ ...(await survey()), energy: 0 }, { count: 20000, outside: 0, energy: 0 });
  await drag([420, 31], [0, 31]);
  assert.equal((await survey()).count, 2);
});

test('a Tiled level: the hero runs, jumps and collects rings, and the camera follows', async (t) => {
  const { page, game, hold, step, find } = await open(t, 'level');
  const survey = () =>
    game.evaluate((game) => {
      const [{ x, grounded }] = game.sprites('hero');
      return { x, grounded, rings: game.sprites('ring').length, camera: game.camera.x };
    });
  await step(10);
  const start = await survey();
  await page.keyboard.down('ArrowRight');
  for (let jumps = 0; jumps < 4; jumps++) {
    await step(30);
    await hold('Space', 30);
  }
  await page.keyboard.up('ArrowRight');
  await step(60);
  const end = await survey();
  assert.ok(start.grounded && end.grounded && end.x > start.x + 250 && end.rings < start.rings, JSON.stringify(end));
  near(end.camera, end.x, 16);
  assert.ok((await find((red, green) => green > red + 40)).count > 300, 'there is grass');
});

test('an LDtk world: the gate holds until the lever is pulled, and the next level is beyond it', async (t) => {
  const { game, hold, step } = await open(t, 'ldtk');
  const hero = await game.evaluateHandle((game) => game.sprites('hero')[0]);
  const walkFrom = async (x, y, key) => {
    await hero.evaluate((hero, to) => hero.teleport(...to), [x, y]);
    await hold(key, 70);
    return hero.evaluate(({ x }) => x);
  };
  near(await walkFrom(320, 176, 'ArrowRight'), 347, 1);
  await walkFrom(76, 64, 'ArrowLeft');
  assert.ok((await walkFrom(320, 176, 'ArrowRight')) > 390);
  await step(60);
  assert.deepEqual(await game.evaluate(({ state, camera }) => [state.coins, camera.bounds.x]), [1, 384]);
});

test('an isometric map: a click picks the cell under it, and the gardener walks round the wall to it', async (t) => {
  const { game, drag, hold, step, find } = await open(t, 'isometric');
  const hat = () => find((red, green, blue) => red === 0xf2 && green === 0xd3 && blue === 0x6b);
  await drag([224, 118], [224, 118]);
  const { column, row, way } = await game.evaluate(({ state }) => state);
  assert.deepEqual([column, row, way.length > 2], [8, 4, true]);
  await step(200);
  near((await hat()).x, 224, 2);
  const walls = async () => (await find((red, green, blue) => red === 0xa3 && green === 0xae && blue === 0xd0)).count;
  const before = await walls();
  await hold('ArrowRight', 1);
  await hold('KeyB', 1);
  assert.ok((await walls()) > before + 150, 'he has built on the next cell');
});

test("a hero's moves: he climbs a shaft by its walls, dashes, takes the ladder, and is crushed", async (t) => {
  const { page, game, hold, step, find } = await open(t, 'moves');
  const hero = await game.evaluateHandle((game) => game.sprites('hero')[0]);
  const read = () => hero.evaluate(({ x, y, vy, grounded }) => ({ x, y, vy, grounded }));
  const put = (x, y) => hero.evaluate((hero, to) => (hero.teleport(...to), (hero.vx = hero.vy = 0)), [x, y]);

  await page.keyboard.down('ArrowLeft');
  await hold('Space', 34);
  const sliding = await read();
  assert.ok(sliding.x === 12 && sliding.vy > 0 && sliding.vy < 0.7, JSON.stringify(sliding));
  await page.keyboard.up('ArrowLeft');
  for (const key of ['ArrowRight', 'ArrowLeft']) {
    await step();
    await page.keyboard.down(key);
    await hold('Space', 20);
    await page.keyboard.up(key);
  }
  assert.ok((await read()).y < sliding.y - 90, 'each wall gave a whole jump');

  await put(105, 30);
  await hold('ArrowRight', 1);
  const before = await read();
  await hold('KeyX', 10);
  assert.deepEqual([(await read()).x - before.x, (await read()).y], [50, before.y]);

  await step();
  await put(288, 168);
  await step(2);
  await hold('ArrowUp', 60);
  await step(20);
  assert.equal((await read()).y, 108);
  await hold('ArrowUp', 70);
  await step(20);
  assert.deepEqual(await read(), { x: 288, y: 48, vy: 0, grounded: true });
  await hold('ArrowDown', 30);
  near((await read()).y, 78, 1.5);
  near((await find((red, green, blue) => green > 200 && blue > 210)).y, 72, 2);

  await put(228, 168);
  await step(140);
  assert.equal((await read()).x, 30);
});
