import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import fc from 'fast-check';
import type { ShownTurn } from '../../shared/play/transcript/shown-turn';
import { draftsOnDisk, filesBeside, gamesOnDisk } from './disk';
import { Driver, type ShownScreen } from './driver';
import { OwedGames, OwedTexts, type ModelSave } from './model';
import { notesIn, type StoryFile, type TestStory } from './stories';

/** Every other command that the steps type is a move, if it is done. */
const NOT_MOVES = [null, 'look', 'undo', 'restart', 'yes', 'no'];

export const movesIn = (turns: ShownTurn[]) =>
  turns
    .filter(({ said, result }) => result === 'done' && !NOT_MOVES.includes(said))
    .map(({ said }) => said);

/** One seeded run: the app, what it owes the user, and the comparison of the two. */
export class SeededRun {
  readonly app: Driver;
  readonly log: string[] = [];
  /** The kinds of step, and of outcome, that there have been. */
  readonly happened = new Set<string>();
  readonly texts = new OwedTexts();
  games = new OwedGames();
  /** While writes fail, what was owed before they began to. */
  safeGames: OwedGames | null = null;
  screen: ShownScreen = { type: 'library' };
  /** As listed when the story was last played. */
  saves: ModelSave[] = [];
  /** The text that another program took out of each file, and may put back. */
  readonly removed = new Map<StoryFile, string>();
  private readonly profile: string;
  private readonly numbers: Iterator<number>;
  private notes = 0;

  constructor(
    readonly story: TestStory,
    seed: number,
    private readonly folder: string,
  ) {
    const draws = fc.noBias(fc.infiniteStream(fc.nat()));
    [this.numbers] = fc.sample(draws, { seed, numRuns: 1 });
    this.profile = path.join(folder, 'profile');
    this.app = new Driver(this.profile, path.join(folder, 'dialogs'), this.pathOf(story.files[0]));
    mkdirSync(path.join(folder, 'story'));
    for (const file of story.files.filter(({ isMadeLater }) => !isMadeLater)) {
      this.writeOutside(file, this.revise(file, '', true));
    }
  }

  get isFailing() {
    return this.safeGames !== null;
  }

  get filesBeside() {
    return filesBeside(this.pathOf(this.story.files[0]));
  }

  get textsInFiles() {
    return this.filesBeside.map(({ text }) => text);
  }

  get textsInEditor() {
    return this.screen.type === 'write' ? this.screen.files.map(({ text }) => text) : [];
  }

  /** Drafts are read first, so that text on its way from there to a file is not missed. */
  get textsOnDisk() {
    return [...draftsOnDisk(this.profile), ...this.textsInFiles];
  }

  get gamesOnDisk() {
    return gamesOnDisk(this.profile);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.numbers.next().value % items.length];
  }

  /** Adds a detail to the step in the log. */
  note(detail: string) {
    this.log.push(`${this.log.pop()}, ${detail}`);
  }

  pathOf({ name }: StoryFile) {
    return path.join(this.folder, 'story', name);
  }

  /** The next version of a file's text. */
  revise(file: StoryFile, text: string, isWhole: boolean) {
    return file.text([...notesIn(text), this.newNote()], isWhole);
  }

  newNote() {
    return `note${++this.notes}`;
  }

  writeOutside(file: StoryFile, text: string) {
    writeFileSync(this.pathOf(file), text);
    this.texts.add(text, true);
  }

  /** Takes in what the user answered, which may excuse some text. */
  hearAnswers() {
    for (const answer of this.app.takeAnswers()) {
      this.happened.add(answer);
      this.note(`answered ${answer}`);
      if (answer !== "Don't Save") continue;
      this.texts.excuse(this.texts.onlyIn(this.textsInEditor, this.textsInFiles));
    }
  }

  /** Brings the model up to date with the screen. */
  async look() {
    this.hearAnswers();
    const screen = (this.screen = await this.app.look());
    if (screen.type !== 'story') return;
    // A save that cannot be written yet is taken for the game before it, until its file is there.
    const known = [...this.gamesOnDisk.saves, ...this.saves];
    this.saves = screen.saves.map(({ id, name }) => ({
      id,
      name,
      moves: known.find((save) => save.id === id)?.moves ?? this.games.current,
    }));
    this.games.see(movesIn(screen.turns));
    this.happened.add(screen.latest.view.status);
  }

  /** What would be lost if the app stopped now, and must not be. */
  missingFromDisk() {
    const { autosave, saves } = this.gamesOnDisk;
    return [
      ...(this.safeGames ?? this.games).missingFrom(autosave, saves),
      ...this.texts.missingFrom(this.textsOnDisk, 'due'),
    ];
  }

  /** For what the app does unasked. It sends no request, since that might be what made it act. */
  async waitForDisk() {
    const options = { message: 'what never reached the disk', intervals: [50] };
    await expect.poll(() => this.missingFromDisk(), options).toEqual([]);
  }

  async check() {
    await this.look();
    const { games, texts, screen } = this;
    const cutShort = this.filesBeside.filter(({ text }) => !texts.isWhole(text));
    expect(cutShort, 'files that were cut short').toEqual([]);
    if (screen.type === 'story') {
      const missing = games.missingFrom(games.current, this.saves);
      expect(missing, 'what is neither being played nor among the saves').toEqual([]);
    }
    const inEditor = screen.type === 'write' ? this.textsInEditor : this.textsOnDisk;
    const missing = texts.missingFrom([...inEditor, ...this.textsInFiles], 'all');
    expect(missing, 'what is neither in the editor nor in a file').toEqual([]);
    expect(this.missingFromDisk(), 'what is not on disk').toEqual([]);

    const { autosave, saves } = this.gamesOnDisk;
    if (games.missingFrom(autosave, saves).length > 0) this.happened.add('a game went unwritten');
  }
}
