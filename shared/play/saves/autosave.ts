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
  /** Whether the stored journal holds exactly this game, so that new turns can be appended to it. */
  readonly isTidy: boolean;
  /** Set if the journal was damaged and has been set aside. `save` is the part that could be read. */
  readonly isSalvaged?: true;
}

/**
 * Keeps one story's game in progress in a journal, beside its named saves. While writing fails, the
 * game is held in memory here, so keep this object when the player leaves the story.
 */
export class Autosave {
  readonly saves: NamedSaves;
  /** False if the journal is unreadable or from a newer Wayfork, and so must be left alone. */
  private isWritable = true;
  private unwritten: { readonly story: SavedStory; readonly past: History } | null = null;

  constructor(private readonly storage: SaveStorage) {
    this.saves = new NamedSaves(storage);
  }

  /** Whether everything has been written to the storage. */
  get isSaved(): boolean {
    return !this.unwritten && !this.saves.isBehind;
  }

  read(): StoredPlace | null {
    const stored = this.unwritten && this.isWritable ? null : this.readStorage();
    if (stored) this.giveWay('your saved place came back');
    const { unwritten } = this;
    return unwritten ? { save: saveOf(unwritten.story, unwritten.past), isTidy: false } : stored;
  }

  /** The autosave and the named saves. Those that cannot be read are left out, with no notice. */
  games(): Save[] {
    const reading = readSave(this.storage.read(AUTOSAVE) ?? '');
    return [...(reading.state === 'whole' ? [reading.save] : []), ...this.saves.games()];
  }

  /** Stores a game. Pass `news`, its latest turns, if the journal has all the rest: they are appended. */
  write(story: SavedStory, past: History, news?: readonly Turn[]): void {
    if (news && this.isSaved && this.append(journalLines(news, past, story.fingerprint))) return;
    this.unwritten = { story, past };
    this.catchUp();
  }

  /** Writes whatever is unwritten. Named saves go first, since one may hold the game being replaced. */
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

  /** Yields to a journal that was written elsewhere, and keeps any unwritten game as a named save. */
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
