import * as v from 'valibot';
import { PARAGRAPH_KINDS } from '../game/outcome';
import { questionSchema, type Turn } from '../session/turn';
import { isStoredMove } from '../session/stored-moves';
import type { Snapshot } from './snapshot';
import { parseJson } from './stored';

// Checked mostly without a schema library, which would slow resuming: a long game has thousands of lines.

export interface TurnLine extends Turn {
  readonly snapshot?: Snapshot;
}

type Fields = Readonly<Record<string, unknown>>;

const RESULTS: readonly unknown[] = ['done', 'refused', 'not-understood'];
const KINDS: readonly unknown[] = PARAGRAPH_KINDS;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const isText = (value: unknown): boolean => typeof value === 'string';
const isTextOrNull = (value: unknown): boolean => value === null || isText(value);
const isCount = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 0;
const isMove = (move: unknown): boolean => isFields(move) && isStoredMove(move);

function isParagraph(paragraph: unknown): boolean {
  return isFields(paragraph) && KINDS.includes(paragraph.kind) && isText(paragraph.text);
}

function isTurnLine(line: unknown): line is TurnLine {
  if (!isFields(line)) return false;
  const { index, input, result, paragraphs, moves, asks, snapshot } = line;
  return (
    isCount(index) &&
    isTextOrNull(input) &&
    RESULTS.includes(result) &&
    Array.isArray(paragraphs) &&
    paragraphs.every(isParagraph) &&
    Array.isArray(moves) &&
    moves.every(isMove) &&
    (asks === undefined || v.is(questionSchema, asks)) &&
    (snapshot === undefined || (isFields(snapshot) && isCount(snapshot.check)))
  );
}

const INDEX = /^\{"index":(0|[1-9]\d*),/;
/** A line ends in its move, which tells most lines apart. Hashing whole lines would be slow. */
const KEY_LENGTH = 40;

/** A long game repeats itself, so a line that differs only in its index is not parsed again. */
export function turnLineReader(): (line: string) => TurnLine | null {
  const known = new Map<string, { rest: string; turn: TurnLine }>();
  return (line) => {
    const [opening = '', index] = INDEX.exec(line) ?? [];
    const [rest, key] = [line.slice(opening.length), line.slice(-KEY_LENGTH)];
    const twin = known.get(key);
    if (index && twin?.rest === rest) {
      // Field by field, because spreading is slow enough to show over thousands of lines.
      const { input, result, paragraphs, moves, asks, snapshot } = twin.turn;
      return { index: Number(index), input, result, paragraphs, moves, asks, snapshot };
    }
    const turn = parseJson(line);
    if (!isTurnLine(turn)) return null;
    if (index) known.set(key, { rest, turn });
    return turn;
  };
}

export function writeTurnLine(turn: Turn, snapshot?: Snapshot): string {
  const { index, input, result, paragraphs, moves, asks } = turn;
  return `${JSON.stringify({ index, input, result, paragraphs, moves, asks, snapshot })}\n`;
}
