import * as v from 'valibot';
import type { View } from './game/view';
import { LIMITS } from './limits';
import type { Chart } from './map/chart';
import type { LibraryRecord } from './saves/library-record';
import { appearanceSchema, type Appearance } from './saves/settings';
import { count } from './saves/stored';
import type { Diagnostic } from './story/diagnostics';
import type { ShownTurn } from './transcript/shown-turn';

// The one contract between the processes. The renderer makes requests, and draws the updates that
// the main process sends. It names stories and saves by id, and never by path.

export const CHANNELS = {
  request: 'wayfork:request',
  /** Only the preload sends on this one, with the path of a file that the user dropped. */
  drop: 'wayfork:drop',
  update: 'wayfork:update',
} as const;

export const LONGEST_SAVE_NAME = 80;

/** One character over the limit is let through, so that the player is told about the limit. */
const line = v.pipe(v.string(), v.maxLength(LIMITS.commandLength + 1));
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const nothing = v.undefined();

/** The payload of each request. */
export const REQUESTS = {
  ready: nothing,
  setAppearance: v.partial(appearanceSchema),

  openDialog: nothing,
  openStory: id,
  locateStory: id,
  removeStory: id,
  showLibrary: nothing,

  /** A click gives the `serial` that it was made for, and is dropped if the game has moved on. */
  command: v.strictObject({ text: line, serial: v.nullable(count) }),
  rewind: v.strictObject({ turn: count, serial: count }),
  restart: nothing,
  complete: line,
  turns: v.strictObject({ from: count, to: count }),
  find: line,
  chart: nothing,

  listSaves: nothing,
  save: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LONGEST_SAVE_NAME)),
  loadSave: id,
  deleteSave: id,
  importSave: nothing,
  exportSave: nothing,
  exportTranscript: nothing,
} as const;

/** Requests that are not listed here are answered by updates alone. */
interface Answers {
  complete: readonly string[];
  turns: readonly ShownTurn[];
  find: readonly number[];
  chart: Chart;
  listSaves: readonly SaveSummary[];
}

export type RequestName = keyof typeof REQUESTS;
export type Payload<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]>;
export type Answer<Name extends RequestName> = Name extends keyof Answers
  ? Answers[Name] | undefined
  : unknown;

export type Response<Name extends RequestName> =
  | { readonly ok: true; readonly answer: Answer<Name> }
  | { readonly ok: false; readonly reason: string };

export interface LibraryEntry extends Omit<LibraryRecord, 'fingerprint' | 'endingsFound'> {
  readonly id: string;
  readonly endingsFound: number;
  readonly isMissing: boolean;
}

export interface SaveSummary {
  readonly id: string;
  readonly name: string;
  readonly savedAt: number;
}

export interface StoryInfo {
  readonly title: string;
  readonly author: string | null;
  readonly description: string | null;
  /** The first few hundred, of `problemCount`. */
  readonly problems: readonly Diagnostic[];
  readonly problemCount: number;
}

/** The game as it stands. `turns` replace those on screen from the first one's index on. */
export interface Latest {
  readonly serial: number;
  readonly view: View;
  readonly turns: readonly ShownTurn[];
  readonly canUndo: boolean;
}

export interface Notice {
  readonly tone: 'problem' | 'news';
  readonly title: string;
  readonly text: string;
}

export type Panel = 'saves' | 'restart' | 'map' | 'find' | 'problems' | 'appearance';

export type Update =
  | { readonly type: 'library'; readonly entries: readonly LibraryEntry[] }
  | { readonly type: 'story'; readonly story: StoryInfo; readonly latest: Latest }
  | { readonly type: 'turns'; readonly latest: Latest }
  /** `file` is `null` once the opening is over. */
  | { readonly type: 'opening'; readonly file: string | null }
  | { readonly type: 'notice'; readonly notice: Notice }
  | { readonly type: 'appearance'; readonly appearance: Appearance }
  | { readonly type: 'panel'; readonly panel: Panel };

/** What the preload puts on `window.wayfork`. */
export interface Bridge<DroppedFile> {
  request<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Response<Name>>;
  openDropped(file: DroppedFile): void;
  onUpdate(listener: (update: Update) => void): void;
}
