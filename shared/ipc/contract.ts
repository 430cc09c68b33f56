import * as v from 'valibot';
import type { FormatId } from '../formats/formats';
import type { CheckState, MarkedStudent } from './check';
import type { ChecklistState } from './checklist';
import type { Notice, Withdrawal } from '../util/notices';
import type { Latest, LibraryEntry, StoryInfo } from './play';
import type { Analysis, OpenFile, PreviewState, TestsState, TroubledFile } from './write';
import type { PagePreview, PublishFindings, PublishSetup } from './publish';
import { designSchema } from '../story/design';
import { LIMITS } from '../util/limits';
import type { Chart } from '../play/map/chart';
import type { Scheme } from '../check/marking/scheme';
import type { ProgramResult } from '../check/program/result';
import type { Report } from '../check/report/report';
import type { SaveSummary } from '../play/saves/named-saves';
import { appearanceSchema, spellingSchema } from '../play/saves/settings';
import type { Appearance, SpellingSettings } from '../play/saves/settings';
import { count } from '../play/saves/stored';
import type { ThingOffer } from '../play/session/thing-offers';
import type { ShownTurn } from '../play/transcript/shown-turn';
import { storyEditSchema, type CardData, type EditOutcome } from '../edit/story-edit';
import { workspaceSchema, type StoredWorkspace } from '../edit/workspace';
import { ROLES, type Part } from '../formats/texts';

// The one contract between the processes. The renderer makes requests, and draws the updates that
// the main process sends. It names stories and saves by id, and never by path.

export const CHANNELS = {
  request: 'wayfork:request',
  /** Only the preload script sends on this channel, with the path of a file that the user dropped. */
  drop: 'wayfork:drop',
  update: 'wayfork:update',
} as const;

export const LONGEST_SAVE_NAME = 80;

/** One character over the limit is let through, so that the player is told about the limit. */
const line = v.pipe(v.string(), v.maxLength(LIMITS.commandLength + 1));
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const vertex = v.string();
const part = v.union([
  v.picklist(ROLES),
  v.custom<Part>((value) => typeof value === 'string' && value.startsWith('./')),
]);
const change = v.strictObject({ from: count, to: count, insert: v.string() });
const teacherChange = v.strictObject({
  mark: v.exactOptional(v.nullable(v.pipe(v.number(), v.finite(), v.minValue(0)))),
  comment: v.exactOptional(v.string()),
});
/** One line with nothing unseen in it, so that the dialog which confirms it shows all that will run. */
const programCommand = v.pipe(v.string(), v.trim(), v.regex(/^[^\p{C}\p{Zl}\p{Zp}]{1,500}$/u));
const nothing = v.undefined();

/** The payload of each request. */
export const REQUESTS = {
  ready: nothing,
  setAppearance: v.partial(appearanceSchema),
  setDialogOpen: v.boolean(),

  openDialog: nothing,
  openStory: id,
  cancelOpening: nothing,
  /** Picks one story of a Twine archive, by its index in `OpeningStatus.titles`. */
  pickStory: count,
  editFromLibrary: id,
  locateStory: id,
  removeStory: id,
  showLibrary: nothing,

  /** A click sends the `Latest.serial` that was on screen, and is dropped if the game has moved on. */
  command: v.strictObject({ text: line, serial: v.nullable(count) }),
  rewind: v.strictObject({ turn: count, serial: count }),
  /** Walks to a place on the map. `place` is its id in the `Chart`. */
  travel: v.strictObject({ place: count, serial: count }),
  restart: nothing,
  complete: line,
  offersForThing: line,
  turns: v.strictObject({ from: count, to: count }),
  find: line,
  chart: nothing,

  listSaves: nothing,
  /** Saves under a name. An empty name gives "Save 1", "Save 2" and so on. */
  save: v.pipe(v.string(), v.trim(), v.maxLength(LONGEST_SAVE_NAME)),
  loadSave: id,
  deleteSave: id,
  importSave: nothing,
  exportSave: nothing,
  exportTranscript: nothing,

  /** Checks the story being played (`this`), or asks the user to choose what to check. */
  check: v.picklist(['this', 'story', 'folder', 'zip', 'last class']),
  checkAgain: v.strictObject({ goal: v.nullable(vertex) }),
  /** Searches the editor's story, or one row of a check, with more budget. `null` means every row. */
  searchLonger: v.nullable(count),
  cancelCheck: nothing,
  closeCheck: nothing,
  report: count,
  replay: v.strictObject({ row: count, list: v.picklist(['endings', 'traps']), index: count }),
  exportCsv: v.strictObject({ withRubric: v.boolean() }),

  /** The name of the class that was checked last, if it is still there. */
  lastClass: nothing,
  /** A student is named by key, and a class by the `id` of its `ClassState`. Both are only looked up. */
  student: v.string(),
  changeMark: v.strictObject({ id: v.string(), key: v.string(), change: teacherChange }),
  answerOffer: v.strictObject({ id: v.string(), isSameClass: v.boolean() }),
  /** `text` is the scheme as its file would hold it. */
  setScheme: v.strictObject({ id: v.string(), text: v.string() }),
  openScheme: nothing,
  saveScheme: nothing,
  testPrograms: v.strictObject({ command: programCommand, withOwnStory: v.boolean() }),
  exportMarks: v.picklist(['csv', 'sheets']),

  checklist: nothing,
  /** A bundled scheme's id, `file` to ask for the teacher's, or `none` to turn the checklist off. */
  chooseChecklist: id,
  /** Runs the command against the open story, if the user confirms it in a native dialog. */
  testProgram: programCommand,
  cancelProgram: nothing,
  mendFiles: v.picklist(['writeCopy', 'saveAsUtf8']),

  newStory: id,
  editStory: nothing,
  /** `revision` is that of the text which the changes were made to. */
  edit: v.strictObject({ part, revision: count, changes: v.array(change) }),
  saveStory: nothing,
  settleConflicts: nothing,
  /** Makes the `missingFile` of an `Analysis`. Any other name is disregarded. */
  createIncluded: v.string(),
  playStory: nothing,
  playFrom: v.nullable(vertex),
  /** Sets a variable in the preview's game or, with no value, gives the player an item. */
  intervene: v.strictObject({ name: v.string(), value: v.nullable(line) }),
  keepTest: nothing,
  /** A test is named as in `TestResult`. The name is only looked up, and is never used as a path. */
  replayTest: v.string(),
  acceptTest: v.strictObject({ name: v.string(), stamp: v.number() }),
  /** Works out the changes to the text that an edit needs. The renderer makes them. */
  change: storyEditSchema,
  /** Whether the renderer has edits that are not in the text yet. */
  setChanging: v.boolean(),
  /** The typing on screen that the story refused, which closing or a crash would lose. */
  keepRefusedWords: v.array(v.string()),
  /** The card was typed in before it showed an outside edit, and may have written over that edit. */
  reopenConflict: nothing,
  card: v.nullable(vertex),
  /** Asks for a picture, and gives the name by which the story can show it. */
  choosePicture: nothing,
  /** Stores new spelling settings, if there are any, and gives those that hold. */
  spelling: v.nullable(spellingSchema),
  keepWorkspace: workspaceSchema,
  /** Writes the story beside itself as JSON, opens that copy and gives its path. */
  copyAsJson: nothing,
  graph: v.strictObject({
    focus: v.nullable(vertex),
    selected: v.nullish(vertex),
    withCompass: v.boolean(),
  }),
  route: vertex,
  exportGraph: v.pipe(v.string(), v.maxLength(LIMITS.fileBytes)),
  exportStory: v.picklist(['txt', 'json', 'twee', 'plain-json', 'plain-txt']),

  startPublishing: nothing,
  checkForPublishing: nothing,
  previewPage: designSchema,
  /** Asks where the page goes, and gives whether it was written. */
  publish: designSchema,
  stopPublishing: nothing,
} as const;

/** Requests that are not listed here are answered by updates alone. */
interface RequestResults {
  complete: readonly string[];
  offersForThing: readonly ThingOffer[];
  turns: readonly ShownTurn[];
  find: readonly number[];
  chart: Chart;
  listSaves: readonly SaveSummary[];
  report: Report;
  lastClass: string;
  student: MarkedStudent;
  openScheme: Scheme;
  checklist: ChecklistState;
  testProgram: ProgramResult | null;
  replay: readonly ShownTurn[];
  change: EditOutcome;
  card: CardData;
  choosePicture: string;
  spelling: SpellingSettings;
  copyAsJson: string;
  /** A `StoryGraph` as JSON, which is much faster to send and to compare than thousands of objects. */
  graph: string;
  route: readonly string[];
  startPublishing: PublishSetup;
  checkForPublishing: PublishFindings;
  previewPage: PagePreview;
  publish: boolean;
}

export type RequestName = keyof typeof REQUESTS;
export type Payload<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]>;
export type RequestResult<Name extends RequestName> = Name extends keyof RequestResults
  ? RequestResults[Name] | undefined
  : unknown;

export type Handlers = {
  readonly [Name in RequestName]: (
    payload: Payload<Name>,
  ) => RequestResult<Name> | Promise<RequestResult<Name>>;
};

export type Response<Name extends RequestName> =
  | { readonly ok: true; readonly answer: RequestResult<Name> }
  | { readonly ok: false; readonly reason: string };

/** A large file being read, or an archive that waits for one of its stories to be picked. */
export interface OpeningStatus {
  readonly file: string;
  /** How much has been read, from 0 to 1, or `null` while that is unknown. */
  readonly share: number | null;
  readonly titles?: readonly string[];
}

export type Panel =
  | 'saves'
  | 'restart'
  | 'map'
  | 'find'
  | 'problems'
  | 'appearance'
  | 'spoilers'
  | 'new'
  | 'publish'
  | 'spelling';

export type Update =
  | { readonly type: 'library'; readonly entries: readonly LibraryEntry[] }
  /** The story that is about to be played or written. Notices that follow may be about it. */
  | { readonly type: 'subject'; readonly path: string }
  | { readonly type: 'story'; readonly story: StoryInfo; readonly latest: Latest }
  | { readonly type: 'turns'; readonly latest: Latest }
  /** A check covers the library or the game. `null` closes it. */
  | { readonly type: 'check'; readonly check: CheckState | null }
  | {
      readonly type: 'write';
      readonly path: string;
      readonly files: readonly OpenFile[];
      readonly format: FormatId;
      readonly workspace: StoredWorkspace;
      readonly refusedWords: readonly string[];
    }
  | { readonly type: 'undo' | 'redo' | 'switch-view' | 'confirm-typing' }
  | { readonly type: 'manual' }
  | { readonly type: 'dirty'; readonly isDirty: boolean }
  /** The files that are not Unicode, each with the encoding that was guessed. */
  | { readonly type: 'encodings'; readonly files: readonly { name: string; encoding: string }[] }
  | { readonly type: 'troubles'; readonly files: readonly TroubledFile[] }
  | { readonly type: 'analysis'; readonly analysis: Analysis }
  | { readonly type: 'tests'; readonly tests: TestsState }
  /** How far the editor's longer search has come, from 0 to 1; `null` once it is over. */
  | { readonly type: 'searching'; readonly share: number | null }
  /** The editor's preview. `story` is set when it was replayed from the start, and not for one turn. */
  | {
      readonly type: 'preview';
      readonly story: StoryInfo | null;
      readonly latest: Latest;
      readonly state: PreviewState;
    }
  /** The progress of opening a file, or `null` once that is over. */
  | { readonly type: 'opening'; readonly opening: OpeningStatus | null }
  | { readonly type: 'notice'; readonly notice: Notice | Withdrawal }
  | { readonly type: 'appearance'; readonly appearance: Appearance }
  /** Opens a panel. Asking for the map while it is open closes it, unless `staysOpen` is set. */
  | { readonly type: 'panel'; readonly panel: Panel; readonly staysOpen?: true };

/** What the preload puts on `window.wayfork`. */
export interface Bridge<DroppedFile> {
  request<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Response<Name>>;
  openDropped(file: DroppedFile): void;
  onUpdate(listener: (update: Update) => void): void;
}
