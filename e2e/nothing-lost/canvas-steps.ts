import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { Author } from './author';
import { textOf } from './disk';

type CanvasStep = (author: Author, page: string) => Promise<unknown>;

function editOutside(author: Author) {
  const note = author.newNote();
  writeFileSync(author.file, textOf(author.file).replace('note0', `note0 ${note}`));
  author.outsideNotes.push(note);
}

async function addPage(author: Author) {
  await author.canvas.surface.press('Shift+Enter');
  const note = await author.typeNote('');
  await expect(author.prose).toContainText(note);
  const name = await author.pageName.inputValue();
  author.notes.set(note, name);
  author.addedPages.add(name);
  return name;
}

async function deletePage(author: Author) {
  const name = await addPage(author);
  await author.select(name);
  await author.keys.press('Delete');
  await expect(author.canvas.node(name)).toHaveCount(0);
  return name;
}

/** Ways of writing. Each ends with keys that have only just been pressed. */
export const WRITING: Record<string, CanvasStep> = {
  async 'type in a card'(author, page) {
    await author.openCard(page);
    await author.typeNote(page);
  },
  async 'type before the card has the keyboard'(author, page) {
    await author.select(page);
    await author.keys.press('Enter');
    await author.typeNote(page);
  },
  async 'type just after an outside edit'(author) {
    await author.openCard(author.home);
    await SEQUELS.save(author, author.home);
    editOutside(author);
    // This is about when the app has taken the edit in, and the card has not shown it yet.
    await author.app.page.waitForTimeout(150);
    await author.typeNote(author.home);
  },
  async 'add a page'(author) {
    await author.typeNote(await addPage(author));
  },
  async 'link a page'(author) {
    const name = await addPage(author);
    await author.select(name);
    await author.keys.press('ControlOrMeta+j');
    const dialog = author.app.page.getByRole('dialog');
    await dialog.getByLabel('Leads to').selectOption(author.home);
    await dialog.getByRole('button', { name: 'Link', exact: true }).click();
    author.linked.add(name);
  },
  async 'move a page'(author) {
    const name = await addPage(author);
    await author.select(name);
    const before = await author.placeOf(name);
    await author.canvas.drag(author.canvas.node(name), await author.canvas.beside(name, 36, 24));
    author.places.set(name, await author.placeOf(name));
    expect(author.places.get(name)).not.toBe(before);
  },
  async 'delete a page'(author) {
    const name = await deletePage(author);
    author.addedPages.delete(name);
    for (const [note, page] of author.notes) if (page === name) author.notes.delete(note);
  },
  async 'delete a page and undo that'(author) {
    await deletePage(author);
    await author.keys.press('ControlOrMeta+z');
  },
  async 'type, undo and redo'(author, page) {
    await author.openCard(page);
    const note = await author.typeNote(page);
    await author.keys.press('ControlOrMeta+z');
    await expect(author.prose).not.toContainText(note);
    await author.keys.press('ControlOrMeta+Shift+z');
  },
};

/** What happens straight after the writing, while its edits may still be on their way. */
export const SEQUELS: Record<string, CanvasStep> = {
  async save(author) {
    await author.app.chooseFromMenu('Save');
    await expect.poll(() => author.unsaved, 'what Save missed').toEqual([]);
    await expect(author.app.page.getByText('Saved', { exact: true })).toBeVisible();
  },
  async play(author) {
    await author.app.button('Play').click();
    await expect(author.app.transcript).toBeVisible();
    expect(author.unsaved, 'what Play missed').toEqual([]);
    await author.app.button('Edit').click();
  },
  async 'go to the library'(author) {
    await author.app.button('Library').click();
    await expect(author.app.button('Write a new story…')).toBeVisible();
    expect(author.unsaved, 'what leaving missed').toEqual([]);
    await author.app.drop(author.file);
    await author.app.button('Edit').click();
  },
  async 'close the window'(author) {
    const exited = once(author.app.electron.process(), 'exit');
    await author.app.electron.evaluate(({ BrowserWindow, app }) => {
      BrowserWindow.getAllWindows()[0].close();
      // On macOS, the app outlives its window.
      app.once('window-all-closed', () => app.quit());
    });
    await exited;
    expect(author.unsaved, 'what closing missed').toEqual([]);
    await author.start();
  },
  async kill(author) {
    // An edit with no note in it, such as an undo, must be given its time to reach the draft too.
    await author.expectEverything();
    await author.app.page.waitForTimeout(1000);
    await expect.poll(() => author.unwritten, 'what never reached the disk').toEqual([]);
    await author.app.kill();
    await author.start();
  },
  'choose another page': (author, page) =>
    author.select([...author.addedPages].find((name) => name !== page) ?? author.home),
  async 'leave the card and come back'(author) {
    await author.app.button('Preview').click();
    await author.app.button('Card').click();
  },
  async 'edit outside'(author) {
    editOutside(author);
    await SEQUELS.save(author, author.home);
  },
  async 'empty the file outside'(author) {
    writeFileSync(author.file, '');
    await expect(author.app.page.getByText(/emptied|is empty/)).toBeVisible();
    await SEQUELS.save(author, author.home);
  },
};
