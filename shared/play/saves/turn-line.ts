import * as v from 'valibot';
import { PARAGRAPH_KINDS } from '../../engine/game/outcome';
import { questionSchema, type Turn } from '../session/turn';
import { isStoredMove } from '../session/stored-moves';
import { isPart } from '../../util/text/markup';
import { upgradeTurnLine } from '../upgrade/stored-files';
import type { Snapshot } from './snapshot';
import { count, parseJson } from './stored';

export interface TurnLine extends Turn {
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
