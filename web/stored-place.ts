import type { Notice } from '../shared/ipc';
import { journalLines, readSave, SAVE_FORMAT } from '../shared/saves/journal';
import type { Save, SavedStory } from '../shared/saves/journal';
import { writeStored } from '../shared/saves/stored';
import type { History } from '../shared/session/history';
import type { Turn } from '../shared/session/turn';
import { retrieve, store } from './storage';

const CANNOT_SAVE: Notice = {
  tone: 'problem',
  title: 'This page cannot save your place',
  text: "The browser's storage is blocked or full. You can play on, but closing the page will lose your latest moves.",
};
const SAVING_AGAIN: Notice = {
  tone: 'news',
  title: 'Saving works again',
  text: 'Your place has been saved.',
};
const NEWER: Notice = {
  tone: 'problem',
  title: 'Your saved place is from a newer Wayfork',
  text: 'It has been left untouched. Use the newer page to go on with it. This game will not be saved.',
};

function damagedNotice(save: Save | null): Notice {
  const text = save
    ? 'You are at the last turn that could be read.'
    : 'The story starts from the beginning.';
  return { tone: 'problem', title: 'Your saved place was damaged', text };
}

/** The game's journal, in `localStorage`. */
export class StoredPlace {
  /** By address, because all pages that are opened from files may share one storage. */
  private readonly key = `wayfork:place:${location.pathname}`;
  /** The journal is stored whole each time, but each turn is put into words only once. */
  private readonly lines = new WeakMap<Turn, string>();
  private isOurs = true;
  private isFailing = false;

  constructor(
    private readonly story: SavedStory,
    private readonly notify: (notice: Notice) => void,
  ) {}

  read(): Save | null {
    const text = retrieve(this.key);
    const save = text === null ? null : this.interpret(text);
    // Another story may have been exported over this page. An edit seldom changes both names.
    const { title, file } = this.story;
    return save?.story.file === file || save?.story.title === title ? save : null;
  }

  /** Whether the game is now saved. The first failure is reported, and then the recovery. */
  write(past: History): boolean {
    if (!this.isOurs) return false;
    const header = writeStored(SAVE_FORMAT, { story: this.story, seed: past.seed });
    const journal = header + past.turns.map((turn) => this.lineOf(turn, past)).join('');
    const isSaved = store(this.key, journal);
    if (isSaved === this.isFailing) this.notify(isSaved ? SAVING_AGAIN : CANNOT_SAVE);
    this.isFailing = !isSaved;
    return isSaved;
  }

  private lineOf(turn: Turn, past: History): string {
    const line = this.lines.get(turn) ?? journalLines([turn], past, this.story.fingerprint);
    this.lines.set(turn, line);
    return line;
  }

  private interpret(text: string): Save | null {
    const reading = readSave(text);
    if (reading.state === 'newer') {
      this.giveUp(NEWER);
      return null;
    }
    if (reading.state === 'damaged') {
      this.notify(damagedNotice(reading.save));
      if (!store(`${this.key}.damaged-${Date.now()}`, text)) this.giveUp(CANNOT_SAVE);
    }
    return reading.save;
  }

  /** What cannot be understood or set aside is never overwritten. */
  private giveUp(notice: Notice): void {
    this.isOurs = false;
    this.notify(notice);
  }
}
