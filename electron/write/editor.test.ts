import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { addWalkthrough } from '../../node/files/walkthrough-files';
import { workspaceFile } from '../storage/workspaces';
import { createProfile, newRunner } from '../testing/profile';
import { EditedStory } from './edited-story';
import { Editor } from './editor';

const HOUSE = `:: Start\n[[Hall]]\n\n:: Hall\nIt is cold.\n\n:: Attic\n${'Dust. '.repeat(20_000)}\n`;

/** A story so long that it is read on another thread, with a rename that has not been read yet. */
async function renaming(...replies: string[]) {
  const { data, write, notify } = createProfile();
  const story = write('house.twee', HOUSE);
  const test = addWalkthrough(story, 'hall', '> Hall\nIt is cold.\n');
  const ask = vi.fn(async () => replies.shift());
  const edited = new EditedStory([['main', story]], `${data}/draft`, ask, notify);
  const workspace = workspaceFile(data, 'house', notify);
  const editor = new Editor(edited, workspace, newRunner(), { send: vi.fn(), notify });
  onTestFinished(() => editor.close());
  editor.show();
  await editor.analyser.readNow();
  const replace = (old: string, name: string) => {
    const { text } = edited.files[0];
    edited.edit('main', [{ from: 0, to: text.length, insert: text.replaceAll(old, name) }]);
  };
  replace('Hall', 'Lobby');
  /** Types as soon as the file is written, while the saved text is still being read. */
  const typeAfterSave = (old: string, name: string) => {
    const { onSave } = edited;
    edited.onSave = () => {
      edited.onSave = onSave;
      queueMicrotask(() => {
        replace(old, name);
        editor.analyser.readSoon();
      });
      return onSave();
    };
  };
  return { story, test, edited, editor, ask, typeAfterSave };
}

it('carries a saved rename into the tests, and not one that is typed just after', async () => {
  const { test, edited, editor, typeAfterSave } = await renaming("Don't Save");
  typeAfterSave('Lobby', 'Foyer');
  await edited.save();
  expect((await editor.analyser.readNow()).story.vertices.has('Foyer')).toBe(true);
  expect(await edited.close()).toBe(true);
  expect(readFileSync(test, 'utf8')).toBe('> Lobby\nIt is cold.\n');
});

it('asks again about words that are typed while it saves and closes', async () => {
  const { story, test, edited, ask, typeAfterSave } = await renaming('Save', 'Save');
  typeAfterSave('cold.', 'cold. Snow falls.');
  expect(await edited.close()).toBe(true);
  expect(ask).toHaveBeenCalledTimes(2);
  expect(readFileSync(story, 'utf8')).toContain('Snow falls.');
  expect(readFileSync(test, 'utf8')).toContain('> Lobby');
});
