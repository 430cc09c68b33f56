import { rmSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { StoryEdit } from '../../shared/edit/story-edit';
import { applyChanges, type TextChange } from '../../shared/formats/texts';
import { textOf } from './disk';
import type { SeededRun } from './run';
import type { UserStep } from './steps';
import type { StoryFile } from './stories';

/** The most typing that a kill may cost. */
const DRAFT_DELAY_MS = 400;

const isEditing = ({ screen }: SeededRun) => screen.type === 'write';
const withText = (run: SeededRun) => run.story.files.filter((file) => textOf(run.pathOf(file)));
const toRestore = (run: SeededRun) =>
  [...run.removed.keys()].filter((file) => !withText(run).includes(file));
const toCreate = (run: SeededRun) =>
  run.story.files.filter((file) => file.isMadeLater && textOf(run.pathOf(file)) === null);

function pickFile(run: SeededRun, files: StoryFile[]) {
  const file = run.pick(files);
  run.note(file.name);
  return file;
}

function revise(run: SeededRun, file: StoryFile, text: string) {
  const isWhole = run.pick([true, false]);
  if (!isWhole) run.note('closing a way');
  return run.revise(file, text, isWhole);
}

function typeText(run: SeededRun) {
  const file = pickFile(run, run.story.files);
  const { text } = run.screen.files.find((each) => each.part === file.part);
  return sendChanges(run, file, [{ from: 0, to: text.length, insert: revise(run, file, text) }]);
}

async function sendChanges(run: SeededRun, file: StoryFile, changes: TextChange[]) {
  const { part, revision, text } = run.screen.files.find((each) => each.part === file.part);
  const insert = applyChanges(text, changes);
  await run.app.request('edit', { part, revision, changes });
  const owed = run.texts.add(insert, false);
  await run.look();
  // The text that this was typed into has just been replaced from outside, so it never showed.
  const isStale = run.screen.files.find((each) => each.part === part).revision !== revision;
  if (isStale && !run.textsInEditor.includes(insert)) run.texts.excuse([owed]);

  const paused = run.app.wait(DRAFT_DELAY_MS).then(
    () => (owed.isDue ||= !run.isFailing),
    () => 'The app was stopped first.',
  );
  return { paused };
}

/** Makes an edit as the canvas and the card do. */
async function change(run: SeededRun, edit: StoryEdit) {
  const [{ revision }] = run.screen.files;
  const outcome = await run.app.request('change', edit);
  await run.look();
  // The app has only now noticed an outside edit, which may have removed the page.
  if (run.screen.files[0].revision !== revision) return;
  // The editor also opens on a file that another program has emptied, which has no page to change.
  const isEmpty = run.textsInEditor[0].trim() === '';
  expect(outcome, JSON.stringify(edit)).toHaveProperty(isEmpty ? 'refused' : 'edits');
  if (isEmpty) return;
  if (outcome.edits.main) await sendChanges(run, run.story.files[0], outcome.edits.main);
}

/** Nothing leads to this page, so that it opens no new way for a game. */
const ANNEX = 'ANNEX';
const hasAnnex = (run: SeededRun) => run.textsInEditor[0].includes(ANNEX);

/** A step that needs the annex, and adds it first if the story has none. */
function withAnnex(editOf: (run: SeededRun) => StoryEdit): UserStep {
  return {
    weight: 1,
    when: isEditing,
    async take(run) {
      if (!hasAnnex(run)) await change(run, { type: 'add-page', name: ANNEX, at: { x: 0, y: 0 } });
      if (hasAnnex(run)) await change(run, editOf(run));
    },
  };
}

async function rewrite(run: SeededRun, files: StoryFile[]) {
  const file = pickFile(run, files);
  const text = revise(run, file, textOf(run.pathOf(file)) ?? '');
  await run.app.afterNoticing(() => run.writeOutside(file, text));
}

async function remove(run: SeededRun, how: (file: string) => void) {
  const file = pickFile(run, withText(run));
  const text = textOf(run.pathOf(file));
  run.removed.set(file, text);
  await run.app.afterNoticing(() => {
    how(run.pathOf(file));
    // Wayfork answers only for text that it has open, and can copy that only if it can write.
    run.texts.excuse(run.texts.onlyIn([text], [...run.textsOnDisk, ...run.textsInEditor]));
    for (const owed of run.texts.onlyIn([text], run.textsOnDisk)) owed.isDue = !run.isFailing;
  });
  await run.waitForDisk();
}

export const WRITING_STEPS: Record<string, UserStep> = {
  'open the editor': {
    weight: 4,
    when: (run) => !isEditing(run),
    take: ({ app }) => app.request('editStory'),
  },
  type: { weight: 12, when: isEditing, take: typeText },
  'type and pause': {
    weight: 4,
    when: isEditing,
    async take(run) {
      await (
        await typeText(run)
      ).paused;
      const unwritten = run.texts.missingFrom(run.textsOnDisk, 'all');
      if (unwritten.length > 0) run.happened.add('text went unwritten');
    },
  },
  'type in the card': {
    weight: 4,
    when: isEditing,
    async take(run) {
      const { page } = (await run.app.request('card', run.story.home)) ?? {};
      if (!page) return expect(run.textsInEditor[0].trim(), 'a story with no card').toBe('');
      const value = `${run.newNote()} ${page.fields.text}`;
      await change(run, { type: 'set-field', path: [page.name, 'text'], value });
    },
  },
  'link a page': withAnnex((run) => {
    const verb = run.story.files.length > 1 ? run.newNote().replace('note', 'way') : undefined;
    return { type: 'add-link', page: ANNEX, to: run.story.home, verb };
  }),
  'move a page': withAnnex(() => ({ type: 'move-pages', positions: { ANNEX: { x: 90, y: 60 } } })),
  'delete a page': withAnnex(() => ({ type: 'delete-pages', names: [ANNEX] })),
  'save the story': { weight: 8, when: isEditing, take: ({ app }) => app.request('saveStory') },
  'play the story': { weight: 7, when: isEditing, take: ({ app }) => app.request('playStory') },
};

/** What another program does to the story's files. */
export const OUTSIDE_STEPS: Record<string, UserStep> = {
  'rewrite a file': {
    weight: 3,
    when: (run) => withText(run).length > 0,
    take: (run) => rewrite(run, withText(run)),
  },
  'empty a file': {
    weight: 1,
    when: (run) => withText(run).length > 0,
    take: (run) => remove(run, (file) => writeFileSync(file, '')),
  },
  'delete a file': {
    weight: 1,
    when: (run) => withText(run).length > 0,
    take: (run) => remove(run, rmSync),
  },
  'restore a file': {
    weight: 10,
    when: (run) => toRestore(run).length > 0,
    async take(run) {
      const file = pickFile(run, toRestore(run));
      await run.app.afterNoticing(() => run.writeOutside(file, run.removed.get(file)));
    },
  },
  'create a companion': {
    weight: 1,
    suits: ({ files }) => files.some(({ isMadeLater }) => isMadeLater),
    when: (run) => toCreate(run).length > 0,
    take: (run) => rewrite(run, toCreate(run)),
  },
};
