import { expect } from '@playwright/test';
import { textOf } from './disk';
import { canLimitWrites } from './driver';
import { loadEverySave, PLAY_STEPS } from './play-steps';
import type { SeededRun } from './run';
import type { TestStory } from './stories';
import { OUTSIDE_STEPS, WRITING_STEPS } from './writing-steps';

export interface UserStep {
  weight: number;
  /** Whether it can ever be taken with this story, on this system. */
  suits?: (story: TestStory) => boolean;
  when?: (run: SeededRun) => boolean;
  take: (run: SeededRun) => unknown;
}

/** From no room at all to room for a story or a short game, but not for a long one. */
const WRITE_LIMITS = [0, 100, 300, 600, 1200];
const CONFLICT_REPLIES = ['Keep Mine', 'Use the Other'];

function fillDisk(run: SeededRun, bytes: number) {
  run.note(`${bytes} bytes a file`);
  run.safeGames ??= run.games.copy();
  run.app.limitWrites(bytes);
}

/** Makes sure of a write that is cut short, which chance alone is slow to bring about. */
function onFullDisk({ when, take }: UserStep, bytes = 100): UserStep {
  return {
    weight: 1,
    suits: () => canLimitWrites,
    when,
    async take(run) {
      fillDisk(run, bytes);
      await take(run);
    },
  };
}

async function recover(run: SeededRun) {
  run.app.limitWrites('unlimited');
  run.safeGames = null;
  run.texts.makeAllDue();
  await run.waitForDisk();
}

async function relaunch(run: SeededRun) {
  run.hearAnswers();
  run.games = run.safeGames ?? run.games;
  run.safeGames = null;
  run.texts.excuseAllNotDue();
  expect(run.missingFromDisk(), 'what the app did not leave on disk').toEqual([]);
  // Writes that got through before the stop may have left a later game than the one that was safe.
  run.games.see(run.gamesOnDisk.autosave);
  await run.app.launch();
}

const APP_STEPS: Record<string, UserStep> = {
  'go to the library': {
    weight: 2,
    when: ({ screen }) => screen.type !== 'library',
    take: ({ app }) => app.request('showLibrary'),
  },
  'open the story': {
    weight: 12,
    when: ({ screen }) => screen.type === 'library',
    take: ({ app }) => app.request('openDialog'),
  },
  'open the story again': {
    weight: 1,
    when: ({ screen }) => screen.type !== 'library',
    take: ({ app }) => app.request('openDialog'),
  },
  'fill the disk': {
    weight: 2,
    suits: () => canLimitWrites,
    when: (run) => !run.isFailing,
    take: (run) => fillDisk(run, run.pick(WRITE_LIMITS)),
  },
  'move on a full disk': onFullDisk(PLAY_STEPS.move),
  'type on a full disk': onFullDisk(WRITING_STEPS['type and pause']),
  // There is room for the new game's autosave, but seldom for the save that keeps the old one.
  'restart on a full disk': {
    ...onFullDisk(PLAY_STEPS['ask for a restart'], 600),
    when: (run) => run.screen.type === 'story' && !run.isFailing && run.games.current.length > 1,
  },
  'free the disk': {
    weight: 4,
    suits: () => canLimitWrites,
    when: (run) => run.isFailing,
    take: recover,
  },
  quit: {
    weight: 1,
    async take(run) {
      // A save that fails keeps the app open.
      const reply = run.isFailing ? "Don't Save" : run.pick(['Save', "Don't Save"]);
      run.app.replyWith(reply, run.pick(CONFLICT_REPLIES));
      await run.app.quit();
      if (!run.isFailing) run.texts.makeAllDue();
      await relaunch(run);
    },
  },
  kill: {
    weight: 1,
    async take(run) {
      await run.app.kill();
      await relaunch(run);
    },
  },
};

const STEPS = Object.entries({ ...PLAY_STEPS, ...WRITING_STEPS, ...OUTSIDE_STEPS, ...APP_STEPS });
const stepsFor = (story: TestStory) => STEPS.filter(([, { suits }]) => suits?.(story) ?? true);

/** The steps and outcomes that a run must have, and has not had yet. */
export function yetToHappen({ story, happened }: SeededRun) {
  const failures = canLimitWrites ? ['a game went unwritten', 'text went unwritten'] : [];
  const wanted = [...stepsFor(story).map(([name]) => name), ...story.fates, ...failures];
  return wanted.filter((name) => !happened.has(name));
}

export async function takeRandomStep(run: SeededRun) {
  const open = stepsFor(run.story).filter(([, { when }]) => when?.(run) ?? true);
  const tickets = open.flatMap((entry) => {
    const [name, { weight }] = entry;
    return Array.from({ length: run.happened.has(name) ? weight : weight + 5 }, () => entry);
  });
  const [name, step] = run.pick(tickets);
  run.app.replyWith(
    run.pick(['Save', 'Save', "Don't Save", 'Cancel']),
    run.pick([...CONFLICT_REPLIES, 'Decide Later']),
  );
  run.log.push(`${run.log.length + 1}. (${run.screen.type}) ${name}`);
  await step.take(run);
  run.happened.add(name);
  await run.check();
}

/** Mends the disk and the story, and then really gets back the text and each game. */
export async function haveEverythingBack(run: SeededRun) {
  run.log.push(`${run.log.length + 1}. (${run.screen.type}) have everything back`);
  if (run.isFailing) await recover(run);
  run.app.replyWith('Save', 'Keep Mine');
  await run.app.request('editStory');
  await run.check();
  await run.app.request('showLibrary');
  await run.check();
  for (const file of run.story.files) {
    run.writeOutside(file, run.revise(file, textOf(run.pathOf(file)) ?? '', true));
  }
  await run.app.request('openDialog');
  await run.check();
  expect(run.screen.type, 'the screen after opening the whole story').toBe('story');
  await loadEverySave(run);
  await run.check();
}
