import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { Wayfork } from '../../e2e/testing/wayfork';
import { interleaved, report } from './measure';
import { gridWalk, gridWorld } from './stories';

const SIDE = 9;
const LONG = 5000;
const SHORT = 10;
const ROUNDS = 15;
/** How many turns are timed on each side of turn 10 and of turn 5,000. */
const SPREAD = 4;
/** How many commands are typed one by one before timing, so that the screen is as full as it gets. */
const RUN_UP = 30;
const COMMANDS_A_LINE = 80;

const walk = gridWalk(SIDE, LONG + SPREAD);

type Stimulus = { readonly type: string } | { readonly click: string };

/**
 * Milliseconds from a command or a click until its text is laid out, timed inside the
 * page. Painting is left out, since waiting for a frame would hide any difference below 16 ms.
 */
async function timeToLayout(page: Page, stimulus: Stimulus): Promise<number> {
  return page.evaluate(async (given) => {
    const box = document.querySelector<HTMLInputElement>('[aria-label=Command]');
    if (box && 'type' in given) {
      box.value = given.type;
      box.dispatchEvent(new Event('input', { bubbles: true }));
    }
    // Lets the map of the turn before be drawn, as it is between a person's commands.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 60)));

    const before = document.querySelector('[aria-live] p');
    const shown = new Promise<void>((resolve) => {
      new MutationObserver((_changes, observer) => {
        if (document.querySelector('[aria-live] p') === before) return;
        observer.disconnect();
        resolve();
      }).observe(document.body, { childList: true, subtree: true });
    });
    const start = performance.now();
    if ('click' in given) document.querySelector<HTMLElement>(given.click)?.click();
    else box?.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
    await shown;
    document.body.getBoundingClientRect();
    return performance.now() - start;
  }, stimulus);
}

async function playQuickly(app: Wayfork, from: number, to: number): Promise<void> {
  for (let at = from; at < to; at += COMMANDS_A_LINE) {
    await app.type(walk.slice(at, Math.min(to, at + COMMANDS_A_LINE)).join(' then '));
  }
}

/** Plays on from turn `from`, and returns the times of the turns near turn `around`. */
async function timeTurns(app: Wayfork, from: number, around: number): Promise<number[]> {
  const times: number[] = [];
  for (const type of walk.slice(from, around + SPREAD))
    times.push(await timeToLayout(app.page, { type }));
  await app.transcript.locator(`[data-turn="${around + SPREAD}"]`).waitFor();
  return times.slice(-2 * SPREAD - 1);
}

export async function longGames(folder: string): Promise<void> {
  const [story, profile] = [path.join(folder, 'grid.json'), path.join(folder, 'profile')];
  writeFileSync(story, JSON.stringify(gridWorld(SIDE)));
  const app = await Wayfork.launch(profile, story);
  try {
    const [id = ''] = await readdir(path.join(profile, 'stories'));
    const autosave = path.join(profile, 'stories', id, 'autosave.jsonl');
    const [nearlyLong, long] = [path.join(folder, 'nearly-long'), path.join(folder, 'long')];
    await playQuickly(app, 0, LONG - RUN_UP);
    cpSync(autosave, nearlyLong);
    await playQuickly(app, LONG - RUN_UP, LONG);
    cpSync(autosave, long);

    const open = async (save: string | null): Promise<number> => {
      await app.button('Library').click();
      await app.region('Recent stories').waitFor();
      if (save === null) rmSync(autosave);
      else cpSync(save, autosave);
      return timeToLayout(app.page, { click: '[aria-label="Recent stories"] button' });
    };
    const ms = await interleaved(ROUNDS, {
      fresh: () => open(null),
      early: () => timeTurns(app, 0, SHORT),
      resumed: () => open(long),
      late: () => open(nearlyLong).then(() => timeTurns(app, LONG - RUN_UP, LONG)),
    });
    report('Turn 5,000 against turn 10, autosave included', ms.late, ms.early, { atMost: 1.5 });
    const resuming = 'Resuming a 5,000-turn game against opening a new one';
    report(resuming, ms.resumed, ms.fresh, { atMost: 2 });
  } finally {
    await app.close();
  }
}
