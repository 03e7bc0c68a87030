// Works the tuning overlay as a person would: it finds a control by its label, then uses the real mouse and keyboard.
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

/** Resolves to the first true result of `ask`. */
export async function until(what, ask) {
  for (const deadline = Date.now() + 40_000; Date.now() < deadline; await sleep(20)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${what}`);
}

export const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

export class OverlayDriver {
  /** `root` is a locator of what holds the game, on a page that has several. */
  constructor(page, root = page) {
    this.page = page;
    this.root = root.locator('[data-graze-overlay]');
    this.button = this.root.locator('button');
  }

  /** The controls and texts, once the overlay has taken in what was sent to it. */
  landmarks() {
    return this.root.evaluate(async (root) => {
      const list = root[Symbol.for('graze.landmarks')];
      for (let frame = 0; frame < 4; frame++) {
        list();
        await new Promise(requestAnimationFrame);
      }
      return list();
    });
  }

  async shows(label) {
    const matches = (text) => (label instanceof RegExp ? label.test(text) : text === label);
    return (await this.landmarks()).find((landmark) => matches(landmark.label));
  }

  /** Waits for it, and scrolls its panel until it is in sight. */
  find(label) {
    return until(`the overlay to show ${label}`, async () => {
      const found = await this.shows(label);
      if (!found || found.visible) return found;
      const panel = await this.shows('panel');
      await this.page.mouse.move(panel.x + 4, panel.y + panel.height / 2);
      await this.page.mouse.wheel(0, found.y > panel.y ? 100 : -100);
    });
  }

  async click(label) {
    await this.page.mouse.click(...middleOf(await this.find(label)));
    await this.landmarks();
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 2 });
    await this.page.mouse.up();
    await this.landmarks();
  }

  /** Drags a slider or the timeline to a share of its width. */
  async slide(label, share) {
    const box = await this.find(label);
    await this.drag(middleOf(box), [box.x + box.width * share, middleOf(box)[1]]);
  }

  /** Replaces a field's text, and presses Enter. */
  async enter(label, text) {
    await this.click(label);
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
    await this.landmarks();
  }

  /** Resolves to the bytes of the file that a button gives. */
  async download(label) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.click(label)]);
    return readFile(await download.path());
  }

  async upload(label, name, content) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.click(label)]);
    await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
  }

  /** Where a point of the game's view is in the window. */
  async inView(x, y, viewWidth = 320) {
    const view = await this.find('view');
    return [view.x + (x * view.width) / viewWidth, view.y + (y * view.width) / viewWidth];
  }
}
