import type { Report } from '../check/report/report';
import type { WordCounts } from '../edit/word-count';
import type { AcceptedLine } from '../play/walkthrough/accept';
import type { WalkthroughFailure } from '../play/walkthrough/run';
import type { Diagnostic } from '../story/diagnostics';
import type { Part } from '../formats/texts';

export interface OpenFile {
  readonly part: Part;
  readonly name: string;
  readonly text: string;
  /** Goes up when the text is replaced from outside the editor. */
  readonly revision: number;
}

/** What has happened on disk to a file in the editor. In a `conflict`, both have changed. */
export type Trouble = 'conflict' | 'deleted' | 'emptied' | 'unreadable';

export interface TroubledFile {
  readonly name: string;
  readonly trouble: Trouble;
}

export interface Analysis {
  readonly version: number;
  /** Whether the text loads. If not, the outline, graph and preview are of the last that did. */
  readonly isReadable: boolean;
  /** An `Outline` as JSON, or `null` if it has not changed. */
  readonly outline: string | null;
  /** The counts for the last text that could be read, if any could. */
  readonly words: WordCounts | undefined;
  /** The first few hundred problems. `problemCount` counts them all. */
  readonly problems: readonly Diagnostic[];
  readonly problemCount: number;
  /** The first file that the text includes, but that is yet to be made. */
  readonly missingFile: string | undefined;
  /** Whether each ending can be reached, or `null` until the explorer has finished. */
  readonly endings: readonly Pick<Report['endings'][number], 'vertex' | 'reachable'>[] | null;
  /** What the explorer could not decide, in the words of a report's summary. Empty if nothing. */
  readonly doubts: string;
  readonly canSearchLonger: boolean;
}

export interface PreviewState {
  /** How the game came to be where it is, or that a route is being searched for. */
  readonly remark: string | null;
  readonly stoppage: string | null;
  readonly variables: readonly (readonly [name: string, value: number | string])[];
  readonly things: readonly string[];
  /** The things that the author can give the player. */
  readonly gifts: readonly string[];
}

/** How one walkthrough went. A malformed one has only a name and a failure. */
export interface TestResult {
  readonly name: string;
  readonly failure: WalkthroughFailure | null;
  /** The command that failed, or else the last. */
  readonly command?: string;
  /** What Accept would change. Absent if there is nothing that it can accept. */
  readonly changes?: readonly AcceptedLine[];
  /** Identifies those changes, so that Accept writes only what the author was shown. */
  readonly stamp?: number;
}

export interface TestsState {
  /** The name of the folder that holds the walkthroughs, or would. */
  readonly folder: string;
  /** While this is set, the results are those of the run before. */
  readonly isRunning: boolean;
  readonly results: readonly TestResult[];
  /** Why the run itself failed, if it did. */
  readonly error?: string;
}
