import { randomSeed } from '../../engine/game/dice';
import type { Playthrough, StoredMove } from '../session/turn';
import { countOf } from '../../util/text/prose';
import { readSave, SAVE_FORMAT, writeSave, type Save, type SaveHeader } from './journal';
import { damagedNotice, newerNotice } from '../../util/notices';
import type { SaveStorage } from './storage';
import { readStored, type Stored } from './stored';

export interface SaveSummary {
  readonly id: string;
  readonly name: string;
  readonly savedAt: number;
}

/** An id begins with the time of saving, because a browser's storage keeps no dates. */
export const timeOfId = (id: string): number => parseInt(id, 10);
const newId = (): string => `${Date.now()}-${randomSeed()}`;

function movesOf({ turns }: Playthrough): StoredMove[] {
  return turns.flatMap(({ moves }) => moves);
}

/** One story's named saves. A name is stored inside its save, not as a file name, so any is allowed. */
export class NamedSaves {
  /** The texts of the saves that the storage has not taken yet, by id. */
  private readonly unwritten = new Map<string, string>();

  constructor(private readonly storage: SaveStorage) {}

  /** Newest first. A save that cannot be read is listed too, and loading it explains why. */
  list(): SaveSummary[] {
    const summaries = this.headers().map(({ id, header, savedAt }) => {
      const unread = header.state === 'newer' ? 'A save from a newer Wayfork' : 'A damaged save';
      const name = header.state === 'whole' ? (header.value.name ?? 'An earlier game') : unread;
      return { id, name, savedAt };
    });
    return summaries.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Adds a save. It is listed at once, but is not written until `catchUp`. */
  add(game: Save, name: string): void {
    this.unwritten.set(newId(), writeSave(game, this.unusedName(name)));
  }

  /** Saves a game that is about to be replaced, unless it has no moves or is saved already. */
  keep(game: Save, before: string): void {
    const moves = movesOf(game);
    if (moves.length === 0 || this.holds(game)) return;
    this.add(game, `Before ${before}, ${countOf(moves.length, 'move')} in`);
  }

  get isBehind(): boolean {
    return this.unwritten.size > 0;
  }

  /** Writes the saves that were added, or throws. */
  catchUp(): void {
    for (const [id, text] of this.unwritten) {
      this.storage.write(id, text);
      this.unwritten.delete(id);
    }
  }

  read(id: string): Save | null {
    const { storage } = this;
    const text = this.textOf(id);
    const reading = text === null ? null : readSave(text);
    if (reading?.state === 'whole') return reading.save;
    const sequel = 'Your game has not changed.';
    if (!reading) storage.notify({ tone: 'warning', title: 'That save is gone', text: sequel });
    else if (reading.state === 'newer') storage.notify(newerNotice('that save'));
    else storage.notify(damagedNotice('that save', storage.setAside(id), sequel));
    return null;
  }

  /** The saves that can be read whole, among those whose header passes. */
  games(passes: (header: SaveHeader) => boolean = () => true): Save[] {
    return this.headers().flatMap(({ id, header }) => {
      if (header.state !== 'whole' || !passes(header.value)) return [];
      const reading = readSave(this.textOf(id) ?? '');
      return reading.state === 'whole' ? reading.save : [];
    });
  }

  delete(id: string): void {
    if (!this.unwritten.delete(id)) this.storage.delete(id);
  }

  private holds(game: Save): boolean {
    const moves = JSON.stringify(movesOf(game));
    const alike = this.games(({ seed }) => seed === game.seed);
    return alike.some((save) => JSON.stringify(movesOf(save)) === moves);
  }

  private unusedName(wanted: string): string {
    const taken = new Set(this.list().map(({ name }) => name));
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
    return name;
  }

  private textOf(id: string): string | null {
    return this.unwritten.get(id) ?? this.storage.read(id);
  }

  private headers(): { id: string; header: Stored<SaveHeader>; savedAt: number }[] {
    return [
      ...this.storage.ids().map((id) => ({ id, ...this.storage.peek(id) })),
      ...[...this.unwritten].map(([id, opening]) => ({ id, opening, savedAt: timeOfId(id) })),
    ].map(({ id, opening, savedAt }) => {
      const [firstLine = ''] = opening.split('\n', 1);
      return { id, header: readStored(SAVE_FORMAT, firstLine), savedAt };
    });
  }
}
