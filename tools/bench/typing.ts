import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import { Wayfork } from '../../e2e/testing/wayfork';
import { bookThatEnds, bytesOf, FORMATS, LAST_WORDS, type BookFormat } from './books';
import { mean, median, report } from './measure';

const [SMALL, LARGE] = [60, 6000];
const WORD = 'stair ';
const KEY_GAP_MS = 120;
export const SETTLING_MS = 2000;
/** The pauses between words. They vary, so that some keys arrive while the story is being checked. */
const PAUSES_MS = [300, 500, 700, 900, 1100, 1300, 1600, 2000];

/** Notes when each key's letter has been painted. */
function watchPaints(element: Element): number[] {
  const painted: number[] = [];
  const afterPaint = (): unknown => setTimeout(() => painted.push(Date.now()));
  element.addEventListener('input', () => requestAnimationFrame(afterPaint));
  return painted;
}

/**
 * Sends real key events at a typist's pace, and gives the time of each. No key waits for the one
 * before, and the clock is read outside the app: a busy main process holds keys up unseen by the page.
 */
async function typeWords({ keyboard }: Page): Promise<number[]> {
  const sent: number[] = [];
  const presses: Promise<void>[] = [];
  for (const pause of PAUSES_MS) {
    await sleep(pause);
    for (const key of WORD) {
      sent.push(Date.now());
      presses.push(keyboard.press(key));
      await sleep(KEY_GAP_MS);
    }
  }
  await Promise.all(presses);
  return sent;
}

/** Types in a field that has the keyboard, and gives the time from each key until it is painted. */
export async function timeKeys(field: Locator): Promise<number[]> {
  const paints = await field.evaluateHandle(watchPaints);
  const sent = await typeWords(field.page());
  const expected = [paints, sent.length] as const;
  await field.page().waitForFunction(([all, count]) => all.length === count, expected);
  await field.getByText(WORD.repeat(PAUSES_MS.length).trim()).waitFor();
  return (await paints.jsonValue()).map((painted, at) => painted - (sent[at] ?? NaN));
}

/** The time of each key, typed at the far end of the story. */
async function timeTyping(folder: string, format: BookFormat, size: number): Promise<number[]> {
  const file = path.join(folder, `${format}-${size}.story`);
  writeFileSync(file, bytesOf(format, bookThatEnds(size)));
  const app = await Wayfork.launch(`${file}-profile`, file);
  try {
    const { page } = app;
    const text = page.getByRole('textbox', { name: 'Story text' });
    await app.button('Edit').click();
    await app.button('Text').click();
    await text.locator('.story-name').first().waitFor();
    await text.press('ControlOrMeta+End');
    await text.getByText(LAST_WORDS).click();
    await page.keyboard.press('End');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ArrowLeft');
    await sleep(SETTLING_MS);
    return await timeKeys(text);
  } finally {
    await app.close();
  }
}

export async function typing(folder: string): Promise<void> {
  for (const format of FORMATS) {
    const small = await timeTyping(folder, format, SMALL);
    const large = await timeTyping(folder, format, LARGE);
    // The median is what the editor costs. The mean also counts the keys that a check holds up.
    for (const [kind, average] of Object.entries({ median, mean })) {
      const name = `From key to screen in ${format}, ${kind}: 6,000 vertices against 60`;
      report(name, average(large), average(small), { atMost: 2 });
    }
  }
}
