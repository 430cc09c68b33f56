import * as v from 'valibot';
import { PARAGRAPH_KINDS } from '../../engine/game/outcome';
import { isPart } from '../../util/text/markup';
import type { History, Moment } from '../session/history';
import { isStoredMove } from '../session/stored-moves';
import { questionSchema, type Playthrough, type Turn } from '../session/turn';
import { upgradeTurnLine } from '../upgrade/stored-files';
import { isSnapshotDue, openSnapshot, takeSnapshot, TURNS_PER_SNAPSHOT } from './snapshot';
import type { Snapshot } from './snapshot';
import { count, parseJson, readStored, writeStored, type StoredFormat } from './stored';

// Every save is a journal: a header line, then a line for each turn. A line replaces all turns from
// its own index on, so undo and rewind append too.

const headerSchema = v.object({
  story: v.object({
    title: v.string(),
    file: v.string(),
    fingerprint: v.string(),
    contentFingerprint: v.optional(v.string()),
  }),
  seed: count,
  name: v.optional(v.string()),
});

export type SaveHeader = v.InferOutput<typeof headerSchema>;
export type SavedStory = SaveHeader['story'];

export const SAVE_FORMAT: StoredFormat<SaveHeader> = {
  kind: 'save',
  version: 1,
  schema: headerSchema,
};

interface TurnLine extends Turn {
  readonly snapshot?: Snapshot;
}

const turnLineSchema = v.object({
  index: count,
  input: v.nullable(v.string()),
  result: v.picklist(['done', 'refused', 'not-understood']),
  paragraphs: v.array(
    v.object({
      kind: v.picklist(PARAGRAPH_KINDS),
      text: v.string(),
      markup: v.optional(v.unknown()),
      title: v.optional(v.string()),
    }),
  ),
  moves: v.array(
    v.custom((move) => move !== null && isStoredMove(move as Record<string, unknown>)),
  ),
  asks: v.optional(questionSchema),
  snapshot: v.optional(v.object({ check: count })),
});

export function readTurnLine(line: string): TurnLine | null {
  const turn = parseJson(line);
  upgradeTurnLine(turn);
  if (!v.is(turnLineSchema, turn)) return null;
  // If a paragraph's markup is damaged or from a later version, its plain text is shown.
  for (const paragraph of turn.paragraphs) {
    if ('markup' in paragraph && !isPart(paragraph.markup)) delete paragraph.markup;
  }
  return turn as TurnLine;
}

export function writeTurnLine(turn: Turn, snapshot?: Snapshot): string {
  const { index, input, result, paragraphs, moves, asks } = turn;
  return `${JSON.stringify({ index, input, result, paragraphs, moves, asks, snapshot })}\n`;
}

export interface Save extends SaveHeader {
  readonly turns: readonly TurnLine[];
}

export function saveOf(story: SavedStory, { seed, turns }: Playthrough): Save {
  return { story, seed, turns };
}

export type SaveReading =
  | { readonly state: 'newer' }
  /** `save` holds the turns before the damage, if there are any. */
  | { readonly state: 'damaged'; readonly save: Save | null }
  /** `isTidy` says that the file ends in a whole line, and is not mostly turns that were undone. */
  | { readonly state: 'whole'; readonly save: Save; readonly isTidy: boolean };

const SPARE_LINES = 200;

/** Reads `lines` into `turns`. Returns false if it stopped at a damaged line. */
export function addTurns(turns: TurnLine[], lines: readonly string[]): boolean {
  return lines.every((line, at) => {
    if (line.trim() === '') return true;
    const turn = readTurnLine(line);
    // A last line with no line end was being written when the app stopped.
    if (!turn || turn.index > turns.length) return at === lines.length - 1;
    if (turn.index < turns.length) turns.length = turn.index;
    turns.push(turn);
    return true;
  });
}

export function readSave(text: string): SaveReading {
  const [first = '', ...lines] = text.trimStart().split('\n');
  const header = readStored(SAVE_FORMAT, first);
  if (header.state === 'newer') return header;
  if (header.state === 'damaged') return { state: 'damaged', save: null };

  const turns: TurnLine[] = [];
  const save = { ...header.value, turns };
  if (!addTurns(turns, lines) || turns.length === 0)
    return { state: 'damaged', save: turns[0] ? save : null };
  const isTidy = lines.at(-1) === '' && lines.length < 2 * turns.length + SPARE_LINES;
  return { state: 'whole', save, isTidy };
}

/** The save's snapshots that were taken in the story with this fingerprint. */
export function snapshotsIn({ turns }: Pick<Save, 'turns'>, fingerprint: string): Moment[] {
  const moments: Moment[] = [];
  for (let index = 0; index < turns.length; index += TURNS_PER_SNAPSHOT) {
    const snapshot = turns[index]?.snapshot;
    const state = snapshot && openSnapshot(snapshot, fingerprint);
    if (state) moments.push({ index, state });
  }
  return moments;
}

/** Lines for an autosave, with a snapshot where one is due. */
export function journalLines(turns: readonly Turn[], past: History, fingerprint: string): string {
  const lineOf = (turn: Turn): string => {
    const [line, state] = [writeTurnLine(turn), past.knownState(turn.index)];
    const isDue = state && isSnapshotDue(state, turn.index, line.length);
    return isDue ? writeTurnLine(turn, takeSnapshot(state, fingerprint)) : line;
  };
  return turns.map(lineOf).join('');
}

/** The text of a whole save. It has no snapshots, so a file from a stranger is always replayed. */
export function writeSave({ story, seed, turns }: Save, name?: string): string {
  const lines = turns.map((turn) => writeTurnLine(turn));
  return writeStored(SAVE_FORMAT, { story, seed, name }) + lines.join('');
}
