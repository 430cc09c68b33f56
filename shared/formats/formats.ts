import type { Failure } from '../story/diagnostics';
import { readJson } from './json/read-json';
import { readPipe } from './pipe';
import { linesOf, type Reading, type Sources } from './reader';
import { readRooms } from './rooms/read-rooms';
import { hasPassageShape } from './rooms/read-passage';
import { isDashes } from './rooms/split-rooms';
import { tweeEvidence } from './twee/evidence';
import { readTwee } from './twee/read-twee';

export type FormatId = 'pipe' | 'json' | 'rooms' | 'twee';

export interface Format {
  readonly id: FormatId;
  readonly extensions: readonly string[];
  /** How much of a text's opening speaks for this format; 0 for nothing. */
  readonly evidence: (opening: string) => number;
  readonly read: (sources: Sources) => Reading | Failure;
}

const OPENING_LENGTH = 200_000;
const COMMENTS = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*/;
const JSON_START = /^(?:\{\s*(?:["'“}/]|\w+\s*:\s*[{["']|$)|\[\s*[{"])/;
const JSON_FIELD = /"(?:text|adjacent)"\s*:/;
/** Enough to get a format's own error message, and less than any one vertex. */
const HINT = 0.5;

function jsonEvidence(opening: string): number {
  const start = opening.replace(COMMENTS, '');
  if (JSON_START.test(start)) return Infinity;
  return /^(?:\{|\[[\s\d,[\]]*$)/.test(start) || JSON_FIELD.test(start) ? HINT : 0;
}

function pipeEvidence(opening: string): number {
  const vertices = opening.match(/^[ \t]*[^|\s][^|\n]*\|[^|\n]*\|/gm)?.length ?? 0;
  return vertices || (opening.includes('|') ? HINT / 2 : 0);
}

/** Counts the passages that stand under dashes. */
function roomsEvidence(opening: string): number {
  let passages = 0;
  let isUnderDashes = false;
  for (const { text } of linesOf(opening)) {
    const isPassage: boolean = isUnderDashes && !text.includes('|') && hasPassageShape(text);
    if (isPassage) passages++;
    isUnderDashes = isPassage || isDashes(text);
  }
  // A pipe story may have a byline under its underlined title.
  return /^START *\|/m.test(opening) ? Math.min(passages, HINT) : passages;
}

/** Drives both detection and the Open dialog's filter. The first wins a tie. */
const FORMATS: readonly Format[] = [
  { id: 'json', extensions: ['json', 'story'], evidence: jsonEvidence, read: readJson },
  { id: 'pipe', extensions: ['txt', 'story'], evidence: pipeEvidence, read: readPipe },
  { id: 'rooms', extensions: ['txt'], evidence: roomsEvidence, read: readRooms },
  { id: 'twee', extensions: ['twee', 'tw'], evidence: tweeEvidence, read: readTwee },
];

export const STORY_EXTENSIONS = [...new Set(FORMATS.flatMap(({ extensions }) => extensions))];

export function formatById(id: FormatId): Format | undefined {
  return FORMATS.find((format) => format.id === id);
}

export function detectFormat(text: string): Format | undefined {
  const opening = text.trimStart().slice(0, OPENING_LENGTH);
  const scores = FORMATS.map(({ evidence }) => evidence(opening));
  const best = Math.max(...scores);
  return best > 0 ? FORMATS[scores.indexOf(best)] : undefined;
}
