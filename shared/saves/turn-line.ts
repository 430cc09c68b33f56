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
  if (!isFields(paragraph)) return false;
  const { kind, text, title = '' } = paragraph;
  return KINDS.includes(kind) && isText(text) && isText(title);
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

export function readTurnLine(line: string): TurnLine | null {
  const turn = parseJson(line);
  return isTurnLine(turn) ? turn : null;
}

export function writeTurnLine(turn: Turn, snapshot?: Snapshot): string {
  const { index, input, result, paragraphs, moves, asks } = turn;
  return `${JSON.stringify({ index, input, result, paragraphs, moves, asks, snapshot })}\n`;
}
