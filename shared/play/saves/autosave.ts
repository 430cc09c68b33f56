import type { History } from '../session/history';
import type { Turn } from '../session/turn';
import { capitalise } from '../../util/text/prose';
import { journalLines, readSave, SAVE_FORMAT, saveOf } from './journal';
import type { Save, SavedStory } from './journal';
import { NamedSaves } from './named-saves';
import { damagedNotice, newerNotice } from '../../util/notices';
import { AUTOSAVE, type SaveStorage } from './storage';
import { writeStored } from './stored';

const NAME = 'your saved place';
const NOT_SAVING = 'This game will not be saved automatically.';

export interface StoredPlace {
  readonly save: Save;
  /** Whether the storage holds just this, and more turns can be appended to it. */
  readonly isTidy: boolean;
  /** Whether it is all that could be read of a journal that has been set aside. */
  readonly isSalvaged?: true;
}

/**
 * One story's journal, with its named saves. While writing fails it holds the game itself, so it
 * should outlive each visit to the story.
 */
export class Autosave {
  readonly saves: NamedSaves;
  private isWritable = true;
  private unwritten: { readonly story: SavedStory; readonly past: History } | null = null;

  constructor(private readonly storage: SaveStorage) {
    this.saves = new NamedSaves(storage);
  }

  /** Whether the storage lacks nothing. */
  get isSaved(): boolean {
    return !this.unwritten && !this.saves.isBehind;
  }

  read(): StoredPlace | null {
    const stored = this.unwritten && this.isWritable ? null : this.readStorage();
    if (stored) this.giveWay('your saved place came back');
    const { unwritten } = this;
    return unwritten ? { save: saveOf(unwritten.story, unwritten.past), isTidy: false } : stored;
  }

  /** Every game that can be read, without a word about those that cannot. */
  games(): Save[] {
    const reading = readSave(this.storage.read(AUTOSAVE) ?? '');
    return [...(reading.state === 'whole' ? [reading.save] : []), ...this.saves.games()];
  }

  /** Stores a game. `news` are its latest turns, if the journal was given all the others. */
  write(story: SavedStory, past: History, news?: readonly Turn[]): void {
    if (news && this.isSaved && this.append(journalLines(news, past, story.fingerprint))) return;
    this.unwritten = { story, past };
    this.catchUp();
  }

  /** Writes what is missing. A game is overwritten only once the save that keeps it is safe. */
  catchUp(): void {
    if (this.isSaved) return;
    this.storage.attempt(() => {
      this.saves.catchUp();
      if (!this.unwritten || !this.isWritable) return;
      const { story, past } = this.unwritten;
      const header = writeStored(SAVE_FORMAT, { story, seed: past.seed });
      this.storage.write(AUTOSAVE, header + journalLines(past.turns, past, story.fingerprint));
      this.unwritten = null;
    });
  }

  /** Makes way for a journal that was written from elsewhere. */
  giveWay(before: string): void {
    if (this.unwritten) this.saves.keep(saveOf(this.unwritten.story, this.unwritten.past), before);
    this.unwritten = null;
    this.catchUp();
  }

  private append(lines: string): boolean {
    try {
      this.storage.append(AUTOSAVE, lines);
      return true;
    } catch {
      return false;
    }
  }

  private readStorage(): StoredPlace | null {
    const { storage } = this;
    try {
      const text = storage.read(AUTOSAVE);
      this.isWritable = true;
      return text === null ? null : this.interpret(text);
    } catch (error) {
      this.isWritable = false;
      const text = `${capitalise(storage.reasonFor(error))}. ${NOT_SAVING}`;
      storage.notify({ tone: 'problem', title: `Wayfork cannot read ${NAME}`, text });
      return null;
    }
  }

  private interpret(text: string): StoredPlace | null {
    const { storage } = this;
    const reading = readSave(text);
    if (reading.state === 'whole') return reading;
    if (reading.state === 'newer') {
      this.isWritable = false;
      storage.notify(newerNotice(NAME, NOT_SAVING));
      return null;
    }
    const { save } = reading;
    const sequel = save
      ? 'You are at the last turn that could be read.'
      : 'The story starts from the beginning.';
    storage.notify(damagedNotice(NAME, storage.setAside(AUTOSAVE), sequel));
    return save && { save, isTidy: false, isSalvaged: true };
  }
}
