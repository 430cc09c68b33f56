import type { Report } from '../check/report/report';
import type { Diagnostic } from '../story/diagnostics';
import type { Part } from '../formats/texts';

export interface OpenFile {
  readonly part: Part;
  readonly name: string;
  readonly text: string;
  /** Goes up when the text is replaced from outside the editor. */
  readonly revision: number;
}

/** How a file on disk has parted from its text in the editor, other than by typing. */
export type Trouble = 'conflict' | 'deleted' | 'emptied' | 'unreadable';

export interface TroubledFile {
  readonly name: string;
  readonly trouble: Trouble;
}

export interface Analysis {
  readonly version: number;
  /** If not, the outline, the graph and the preview are those of the last version that was. */
  readonly isReadable: boolean;
  /** An `Outline` as JSON, or `null` if it has not changed. */
  readonly outline: string | null;
  /** The first few hundred, of `problemCount`. */
  readonly problems: readonly Diagnostic[];
  readonly problemCount: number;
  /** `null` until the explorer has finished. */
  readonly endings: readonly Pick<Report['endings'][number], 'vertex' | 'reachable'>[] | null;
  /** What the explorer left open, as a report's summary says it; otherwise empty. */
  readonly doubts: string;
  readonly canSearchLonger: boolean;
}

export interface PreviewState {
  /** The vertex that "Play from here" began at. */
  readonly from: string | null;
  readonly stoppage: string | null;
  readonly variables: readonly (readonly [name: string, value: number | string])[];
}
