import { expect } from '@playwright/test';
import { canvasOf } from '../testing/canvas';
import type { Wayfork } from '../testing/wayfork';
import { draftsOnDisk, filesBeside, textOf } from './disk';
import { notesIn } from './stories';

/** Someone at the real canvas and card, with all that the app owes them. Nothing waits for a key. */
export class Author {
  app: Wayfork;
  /** The page that each typed note is in. */
  readonly notes = new Map<string, string>();
  /** The notes that another program wrote. A conflict may leave them in a copy beside the story. */
  readonly outsideNotes: string[] = [];
  readonly addedPages = new Set<string>();
  /** The added pages that have been linked to the home page. */
  readonly linked = new Set<string>();
  /** Where each page that was moved now lies. */
  readonly places = new Map<string, string>();
  private count = 0;

  constructor(
    readonly file: string,
    /** The page that has `note0` in its text. */
    readonly home: string,
    private readonly profile: string,
    private readonly launch: (file?: string) => Promise<Wayfork>,
  ) {}

  get canvas() {
    return canvasOf(this.app);
  }

  get keys() {
    return this.app.page.keyboard;
  }

  get pageName() {
    return this.app.page.getByRole('textbox', { name: /^Name of this/ });
  }

  get prose() {
    return this.app.region('Card').locator('.cm-content').first();
  }

  newNote() {
    return `note${++this.count}`;
  }

  async start(file?: string) {
    this.app = await this.launch(file);
    await this.app.electron.evaluate(({ dialog }) => {
      dialog.showMessageBox = async (_window, { buttons }) => ({
        response: buttons.findIndex((each) => ['Save', 'Keep Mine'].includes(each)),
      });
    });
  }

  /** Selects a page, and leaves the keyboard on the canvas. */
  async select(name: string) {
    await this.canvas.surface.press('ControlOrMeta+p');
    await this.keys.type(name);
    await this.app.page.getByRole('option').getByText(name, { exact: true }).click();
    await expect(this.canvas.selected).toHaveAttribute('data-vertex', name);
    await this.canvas.surface.focus();
  }

  async openCard(name: string) {
    await this.select(name);
    await this.keys.press('Enter');
    await expect(this.prose).toBeFocused();
  }

  /** Types a note wherever the keyboard is, which should be the text of `page`. */
  async typeNote(page: string) {
    const note = this.newNote();
    await this.keys.type(` ${note} `);
    this.notes.set(note, page);
    return note;
  }

  placeOf(name: string) {
    return this.canvas
      .node(name)
      .locator('..')
      .evaluate(({ style }) => style.transform);
  }

  private missingFrom(texts: string[]) {
    const typed = notesIn(texts.join());
    const beside = notesIn([...texts, ...filesBeside(this.file).map(({ text }) => text)].join());
    return [
      ...[...this.notes.keys()].filter((note) => !typed.includes(note)),
      ...this.outsideNotes.filter((note) => !beside.includes(note)),
    ];
  }

  /** The notes that the story's own file lacks. */
  get unsaved() {
    return this.missingFrom([textOf(this.file)]);
  }

  /** The notes that a kill would cost. */
  get unwritten() {
    return this.missingFrom([...draftsOnDisk(this.profile), textOf(this.file)]);
  }

  /** Looks on screen for every note, page, link and position. */
  async expectEverything() {
    for (const name of [this.home, ...this.addedPages]) {
      await this.select(name);
      await expect(this.pageName).toHaveValue(name);
      const notes = [...this.notes].flatMap(([note, page]) => (page === name ? note : []));
      const shown = async () => notesIn(await this.prose.innerText());
      await expect.poll(shown, `the notes in ${name}`).toEqual(expect.arrayContaining(notes));
      if (this.linked.has(name)) await expect(this.canvas.link(name, this.home)).toBeAttached();
      if (this.places.has(name)) expect(await this.placeOf(name)).toBe(this.places.get(name));
    }
  }
}
