import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { canvasOf } from '../../e2e/testing/canvas';
import { Wayfork } from '../../e2e/testing/wayfork';
import { bookThatEnds, WRITERS } from './books';
import { mean, median, report } from './measure';
import { SETTLING_MS, timeKeys } from './typing';

const [SMALL, LARGE] = [25, 2000];
const ROUNDS = 9;
const PAUSE_MS = 600;

const STORIES = {
  'stored positions': (size: number): string => {
    const columns = Math.ceil(Math.sqrt(size));
    let at = -1;
    const position = (): string => `${(++at % columns) * 150},${Math.floor(at / columns) * 150}`;
    const text = WRITERS.twee(bookThatEnds(size));
    return text.replace(/^:: (START|P\d+)$/gm, (line) => `${line} {"position":"${position()}"}`);
  },
  'no positions': (size: number): string => WRITERS.json(bookThatEnds(size)),
};

async function timeCanvas(file: string): Promise<Record<string, number>> {
  const app = await Wayfork.launch(`${file}-profile`, file);
  const { page } = app;
  const canvas = canvasOf(app);
  const start = canvas.node('START');
  async function untilPainted(act: () => Promise<unknown>): Promise<number> {
    await sleep(PAUSE_MS);
    const before = performance.now();
    await act();
    await page.evaluate(() => new Promise((go) => requestAnimationFrame(() => setTimeout(go))));
    return performance.now() - before;
  }
  async function open(): Promise<void> {
    await page.keyboard.press('ControlOrMeta+t');
    await page.waitForFunction(() => document.querySelector('[data-vertex]'));
  }
  try {
    await app.button('Edit').click();
    await page.getByText(/words in [\d,]+ pages/).waitFor();
    const [openings, drags]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      await app.button('Text').click();
      openings.push(await untilPainted(open));
    }

    await start.dblclick();
    await sleep(SETTLING_MS);
    const keys = await timeKeys(app.region('Card').locator('.cm-content'));

    await sleep(SETTLING_MS);
    for (let round = 0; round < ROUNDS; round++) {
      const from = await canvas.beside('START', 0, 0);
      const to = { x: from.x + (round % 2 === 0 ? 60 : -60), y: from.y };
      drags.push(await untilPainted(() => canvas.drag(from, to)));
    }
    return {
      'Opening the canvas': median(openings),
      'Dragging a page': median(drags),
      'From key to card, median': median(keys),
      'From key to card, mean': mean(keys),
    };
  } finally {
    await app.close();
  }
}

export async function canvas(folder: string): Promise<void> {
  for (const [kind, storyOf] of Object.entries(STORIES)) {
    const timesFor = (size: number): Promise<Record<string, number>> => {
      const file = path.join(folder, `${kind}-${size}.story`);
      writeFileSync(file, storyOf(size));
      return timeCanvas(file);
    };
    const [small, large] = [await timesFor(SMALL), await timesFor(LARGE)];
    for (const [work, ms] of Object.entries(large))
      report(`${work}, with ${kind}: 2,000 pages against 25`, ms, small[work] ?? NaN, {
        atMost: 2,
      });
  }
}
