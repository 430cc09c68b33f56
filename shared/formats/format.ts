import type { Failure } from '../story/diagnostics';
import type { VertexWriter } from './new-vertex';
import type { Reading, Sources } from './reader';
import type { TextChange } from './texts';
import type { LineReader, Token } from './token';

// A format's row has two halves, so that an exported page carries only the first.

/** Enough evidence to get a format's own error message, and less than any one vertex. */
export const HINT = 0.5;

/** What it takes to open a story. */
export interface Format {
  readonly extensions: readonly string[];
  /** How much of a text's opening speaks for this format; 0 for nothing. */
  readonly evidence: (opening: string) => number;
  readonly read: (sources: Sources) => Reading | Failure;
}

/** What it takes to edit one. */
export interface Editing {
  /** The reader of the first line, which gives its spans. */
  readonly lines: LineReader;
  /** The names that a vertex cannot take, and why. */
  readonly nameRules: readonly (readonly [isBroken: (name: string) => boolean, reason: string])[];
  readonly newVertex: VertexWriter;
  /** The change that says where play begins, or why the format cannot say. */
  readonly declareStart: (
    text: string,
    tokens: readonly Token[],
    name: string,
  ) => TextChange | string;
}
