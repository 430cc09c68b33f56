import type { Turn } from '../session/turn';
import { showTurn, textsOf } from './shown-turn';

export interface TranscriptSearch {
  readonly query: string;
  /** The turn that holds the current match. */
  readonly turn: number | null;
}

/** Matches the query as plain text, whatever its capitals, spacing and style of apostrophe. */
export function patternFor(query: string): RegExp | null {
  const source = query
    .trim()
    .normalize('NFC')
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/\s+/g, '\\s+')
    .replace(/['‘’]/g, "['‘’]");
  return source === '' ? null : new RegExp(`(${source})`, 'iu');
}

/** The indexes of the turns that hold the query. */
export function findInTranscript(turns: readonly Turn[], query: string): number[] {
  const pattern = patternFor(query);
  if (!pattern) return [];
  return turns
    .filter((turn) => textsOf(showTurn(turn)).some((text) => pattern.test(text)))
    .map(({ index }) => index);
}
