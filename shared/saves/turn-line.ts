import * as v from 'valibot';
import { PARAGRAPH_KINDS } from '../game/outcome';
import type { Turn } from '../session/turn';
import type { Snapshot } from './snapshot';
import { count, parseJson } from './stored';

export interface TurnLine extends Turn {
  readonly snapshot?: Snapshot;
}

const name = v.string();
const places = { from: name, to: name, ends: v.optional(v.picklist(['ended', 'dead'])) };

const moveSchema = v.variant('type', [
  v.object({ type: v.literal('go'), verb: name, ...places }),
  v.object({
    type: v.literal('choose'),
    label: name,
    target: v.nullable(name),
    twin: v.optional(count),
    ...places,
  }),
  v.object({ type: v.picklist(['take', 'drop']), item: name, ...places }),
  v.object({ type: v.literal('act'), verb: name, item: v.nullable(name), ...places }),
  v.object({ type: v.picklist(['sweep', 'fight', 'run', 'drink']), ...places }),
]);

const lineSchema = v.object({
  index: count,
  input: v.nullable(v.string()),
  result: v.picklist(['done', 'refused', 'not-understood']),
  paragraphs: v.array(v.object({ kind: v.picklist(PARAGRAPH_KINDS), text: v.string() })),
  moves: v.array(moveSchema),
  snapshot: v.optional(v.object({ state: v.unknown(), check: count })),
});

export function readTurnLine(line: string): TurnLine | null {
  const data = parseJson(line);
  return v.is(lineSchema, data) ? data : null;
}

export function writeTurnLine(turn: Turn, snapshot?: Snapshot): string {
  const { index, input, result, paragraphs, moves } = turn;
  return `${JSON.stringify({ index, input, result, paragraphs, moves, snapshot })}\n`;
}
