import { appendFileSync, constants } from 'node:fs';
import path from 'node:path';
import { journalLines, readSave, SAVE_FORMAT } from '../../shared/saves/journal';
import type { Save, SavedStory } from '../../shared/saves/journal';
import { writeStored } from '../../shared/saves/stored';
import type { History } from '../../shared/session/history';
import type { Turn } from '../../shared/session/turn';
import type { Notify } from '../screen';
import { readIfPresent, setAside, writeWhole } from '../files/disk';
import { damagedNotice, failureNotice, newerNotice } from './notices';
import { WriteGuard } from './write-guard';

export const AUTOSAVE_FILE = 'autosave.jsonl';

const NAME = 'your saved place';
const NOT_SAVING = 'This game will not be saved automatically.';
/** Never creates the file: turns without their header would be no save. */
const APPEND_ONLY = constants.O_WRONLY | constants.O_APPEND;

/** One story's journal on disk. Each turn is in it before the player sees that turn. */
export class Autosave {
  private readonly file: string;
  private readonly guard: WriteGuard;
  private isOurs = true;
  /** Whether the file holds the game up to the turns being added, so that appending is enough. */
  private isInStep = false;

  constructor(
    folder: string,
    private readonly story: SavedStory,
    private readonly notify: Notify,
  ) {
    this.file = path.join(folder, AUTOSAVE_FILE);
    this.guard = new WriteGuard('your place', notify);
  }

  read(): Save | null {
    try {
      const text = readIfPresent(this.file);
      return text === null ? null : this.interpret(text);
    } catch (error) {
      this.isOurs = false;
      this.notify(failureNotice(`Wayfork cannot read ${NAME}`, error, NOT_SAVING));
      return null;
    }
  }

  /** Adds turns that `past` already has. With none, it only catches up after a failure. */
  add(turns: readonly Turn[], past: History): void {
    if (!this.isOurs || (this.isInStep && turns.length === 0)) return;
    // A restart has a new seed, and so a new header.
    const canAppend = this.isInStep && !turns.some(({ index }) => index === 0);
    if (!canAppend || !this.append(turns, past)) this.replace(past);
  }

  replace(past: History): void {
    if (!this.isOurs) return;
    const { story } = this;
    const header = writeStored(SAVE_FORMAT, { story, seed: past.seed });
    this.isInStep = this.guard.attempt(() => {
      writeWhole(this.file, header + journalLines(past.turns, past, story.fingerprint));
    });
  }

  private append(turns: readonly Turn[], past: History): boolean {
    try {
      const lines = journalLines(turns, past, this.story.fingerprint);
      appendFileSync(this.file, lines, { flag: APPEND_ONLY as unknown as string });
      return true;
    } catch {
      return false;
    }
  }

  private interpret(text: string): Save | null {
    const reading = readSave(text);
    if (reading.state === 'newer') {
      this.isOurs = false;
      this.notify(newerNotice(NAME, NOT_SAVING));
      return null;
    }
    if (reading.state === 'whole') this.isInStep = reading.isTidy;
    else {
      const sequel = reading.save
        ? 'You are at the last turn that could be read.'
        : 'The story starts from the beginning.';
      this.notify(damagedNotice(NAME, setAside(this.file), sequel));
    }
    return reading.save;
  }
}
