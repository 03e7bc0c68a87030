/* global ball, game, games, menus */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gamePages, stepAndRead, touchScreen, until } from '../support/games.mjs';

const open = gamePages();
const phone = { hasTouch: true, isMobile: true, viewport: { width: 640, height: 400 } };
const buttons = ['PointerMain', 'PointerMiddle', 'PointerSecondary'];

for (const deviceScaleFactor of [1, 1.5, 2]) {
  test(`a click lands on the same point of the view at pixel ratio ${deviceScaleFactor}`, async (t) => {
    // Each style, and the CSS pixels to a pixel of the view.
    const layouts = [
      ['', 1],
      ['width:160px;height:200px', 0.5],
      ['width:500px;height:90px;border:4px solid;padding:6px', 0.5],
      ['width:320px;height:180px;scale:.75', 0.75],
    ];
    const body = layouts.map(([style]) => `<canvas style="${style}"></canvas>`).join('');
    const { page } = await open(t, body, { deviceScaleFactor });
    await page.evaluate(() => games.forEach((game) => game.draw()));
    for (const [index, [style, scale]] of layouts.entries()) {
      const { x, y, width, height } = await page.locator('canvas').nth(index).boundingBox();
      for (const offset of [0, 40]) {
        await page.mouse.click(x + width / 2 + offset * scale, y + height / 2 - offset * scale);
        const seen = await page.evaluate((index) => {
          games[index].step();
          const { pointer } = games[index];
          return [Math.round(pointer.x), Math.round(pointer.y), pointer.pressed()];
        }, index);
        assert.deepEqual(seen, [160 + offset, 90 - offset, true], style);
      }
    }
  });
}

test('a dragged sprite waits at the edge for a pointer that leaves the canvas, and is dropped inside', async (t) => {
  const { page } = await open(t, '<body style="margin:0"><canvas></canvas>');
  await page.evaluate(() => void (window.ball = game.spawn({ x: 50, y: 50, shape: { radius: 9 }, draggable: true })));
  const step = () => page.evaluate(() => (game.step(), [ball.x, ball.y, game.pointer.dragging === ball]));
  await page.mouse.move(52, 50);
  await page.mouse.down();
  await page.mouse.move(502, 300);
  assert.deepEqual(await step(), [318, 180, true]);
  await page.mouse.up();
  await step();
  await page.mouse.move(20, 20);
  assert.deepEqual(await step(), [310, 172, false]);
});

test('buttons are held together, and the context menu stays until the game reads that button', async (t) => {
  const { page } = await open(t, '<canvas></canvas>');
  await page.evaluate(() => {
    window.menus = [];
    addEventListener('contextmenu', (event) => (menus.push(!event.defaultPrevented), event.preventDefault()));
  });
  await page.mouse.click(50, 50, { button: 'right' });
  assert.deepEqual(await stepAndRead(page, ...buttons), [['PointerSecondary']]);
  await page.mouse.down();
  await page.mouse.down({ button: 'right' });
  await page.mouse.down({ button: 'middle' });
  assert.deepEqual(await stepAndRead(page, ...buttons), [buttons]);
  await page.mouse.up();
  assert.deepEqual(await stepAndRead(page, ...buttons), [buttons.slice(1)]);
  assert.deepEqual(await page.evaluate(() => menus), [true, false]);
});

test('a swipe scrolls the page until a tap gives the game focus, and then it plays', async (t) => {
  const { page } = await open(t, '<canvas style="width:500px;height:2000px"></canvas>', phone);
  const touch = await touchScreen(page);
  const swipe = async () => {
    for (const y of [300, 250, 200, 200]) await touch({ 1: [100, y] });
    const [held] = (await stepAndRead(page), await stepAndRead(page, 'PointerMain'));
    // A finger that rests before it lifts does not fling the page.
    await page.waitForTimeout(150);
    await touch({});
    return [held, await page.evaluate(() => scrollY)];
  };
  const [heldBefore, scrolled] = await swipe();
  assert.deepEqual(heldBefore, []);
  assert.ok(scrolled > 50);
  await page.touchscreen.tap(100, 100);
  await until(page, () => document.activeElement.localName === 'canvas');
  await touch({});
  assert.deepEqual(await swipe(), [['PointerMain'], scrolled]);
});

const withControls = '<graze-game src="/empty.js" touch="stick A=<b>Jump B"></graze-game>';

test('the on-screen stick, its buttons and the pointer each follow their own finger', async (t) => {
  const headers = { 'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  const { page, errors } = await open(t, withControls, { ...phone, headers });
  const centre = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = await centre(page.locator('[part=stick]'));
  const jump = await centre(page.getByText('<b>Jump'));
  const read = async () => (await stepAndRead(page, 'left', 'right', 'up', 'down', 'jump', 'TouchB', 'PointerMain'))[0];
  const touch = await touchScreen(page);

  await touch({ 1: [x + 3, y] });
  assert.deepEqual(await read(), []);
  assert.equal(await page.locator('[part=surface]:focus').count(), 1);
  await touch({ 1: [x + 200, y + 20] });
  await touch({ 1: [x + 200, y + 20], 2: jump });
  assert.deepEqual(await read(), ['right', 'jump']);
  await touch({ 1: [x - 40, y - 40], 2: jump });
  await touch({ 1: [x - 40, y - 40], 2: jump, 3: [300, 200] });
  assert.deepEqual(await read(), ['left', 'up', 'jump', 'PointerMain']);
  await touch({ 2: jump });
  assert.deepEqual(await read(), ['jump']);
  await touch({});
  assert.deepEqual([await read(), errors], [[], []]);
});

test('on-screen controls are not shown until there is a sign of a touch screen', async (t) => {
  const { page } = await open(t, withControls);
  await page.mouse.click(50, 50);
  assert.equal(await page.locator('[part=stick]').count(), 0);
  await page.locator('canvas').dispatchEvent('pointerdown', { pointerType: 'touch' });
  await page.locator('[part=stick]').waitFor();
});

test('the wheel scrolls the page, until the game has the focus and reads it', async (t) => {
  const { page } = await open(t, '<body style="margin:0;height:9000px"><canvas style="position:fixed"></canvas>');
  await page.mouse.move(50, 50);
  const turn = async (scrollsTo) => {
    await page.mouse.wheel(0, 200);
    await until(page, (y) => scrollY === y, scrollsTo);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    return page.evaluate(() => (game.step(), [game.pointer.wheel, scrollY]));
  };
  assert.deepEqual(await turn(200), [0, 200]);
  assert.deepEqual(await turn(400), [0, 400], 'it has read it, but has no focus');
  await page.mouse.click(50, 50);
  assert.deepEqual(await turn(400), [2, 400]);
});

test('buttons are pressed by a finger and by keys, and a screen reader is told the focus as text', async (t) => {
  const { page } = await open(
    t,
    '<body style="margin:0"><graze-game src="empty.js" style="width:320px"></graze-game>',
    phone,
  );
  await page.evaluate(() => {
    game.state.pressed = [];
    game.spawn({ x: 160, y: 40, text: '<b>Play</b>', tag: 'entry', focusable: true });
    game.spawn({ x: 160, y: 120, shape: { radius: 20 }, label: 'Options', tag: 'entry', focusable: true });
    game.onPress('entry', ({ y }) => game.state.pressed.push(y));
  });
  const session = await page.context().newCDPSession(page);
  async function heard() {
    await page.evaluate(() => (game.step(2), game.draw()));
    const { nodes } = await session.send('Accessibility.getFullAXTree');
    const live = nodes.find(({ properties }) => properties?.some(({ name }) => name === 'live'));
    return nodes.find(({ parentId }) => parentId === live.nodeId).name.value;
  }
  await page.touchscreen.tap(160, 120);
  assert.equal(await heard(), 'Options');
  await page.keyboard.press('ArrowUp');
  assert.equal(await heard(), '<b>Play</b>');
  await page.keyboard.press('Enter');
  await heard();
  assert.deepEqual(await page.evaluate(() => game.state.pressed), [120, 40]);
});
