import type * as v from 'valibot';
import type { Diagnostic, Location } from './diagnostics';
import type { action, countersSchema, EffectEntry, hero, itemsSchema, link } from './schema';
import type { mapSchema, monster, settingsSchema, turnRule, vertexSchema } from './schema';
import type { ownSettingsSchema } from './schema';
import type { CodePosition, StoryScript } from './script';
import type { Vertex } from './story';
import type { Twine } from './twine';
import type { Point } from '../util/geometry';
import { cleanName } from '../util/text/clean';

// A draft is a story as its author wrote it: names, not numbers. Every reader produces one. Its
// parts have the shape of the JSON format, which schema.ts defines.

export type EffectDraft = EffectEntry;
export type LinkDraft = v.InferOutput<typeof link>;
export type ActionDraft = v.InferOutput<typeof action>;
export type TurnRuleDraft = v.InferOutput<typeof turnRule>;
export type HeroDraft = v.InferOutput<typeof hero>;
export type VertexFields = v.InferOutput<typeof vertexSchema>;
export type SettingsDraft = v.InferOutput<typeof settingsSchema> &
  v.InferOutput<typeof ownSettingsSchema>;
export type ItemDraft = v.InferOutput<typeof itemsSchema>[string];
export type CounterDraft = v.InferOutput<typeof countersSchema>[string];
export type MonsterDraft = v.InferOutput<typeof monster>;
export type MapDraft = v.InferOutput<typeof mapSchema>;

/** Stands for an `if` that is not text. It has been reported already, and never holds. */
export const UNREADABLE_CONDITION = '(cannot be read)';

export interface VertexDraft extends Pick<Vertex, 'source' | 'staticLinks'> {
  readonly name: string;
  /** The vertex's file, if that is not the story's main file. */
  readonly file?: string;
  readonly line: number;
  /** A list entry that could not be read is left as a hole, so that the others keep their place. */
  readonly fields: VertexFields;
}

/** Where a part of a draft is, as in the JSON format: `['HALL', 'adjacent', 2]`. */
export type DraftPath = readonly (string | number)[];

/** A Twine story in Twee, exactly as it was written. The notes say what Twee could not hold. */
export interface TweeCopy {
  readonly text: string;
  readonly notes?: readonly string[];
}

export interface TwineDraft extends Twine {
  /** The names of the passages that are not pages, such as scripts. */
  readonly otherNames: readonly string[];
  /** Finds the vertex that a link names, by Twine's rules. `null` means that the usual rules apply. */
  readonly findPassage: ((written: string) => string | undefined) | null;
  /** All the story's CSS, which is only read for its look. It is empty if there is none. */
  readonly stylesheet: string;
  readonly hasJavaScript: boolean;
  readonly asTwee: () => TweeCopy;
}

/** A picture that a story's own markup shows, and where it does. */
export interface PictureDraft {
  readonly address: string;
  readonly path: DraftPath;
}

export interface StoryDraft {
  readonly settings: SettingsDraft;
  readonly items: readonly (readonly [name: string, item: ItemDraft])[];
  readonly counters?: readonly (readonly [name: string, counter: CounterDraft])[];
  readonly map: MapDraft | null;
  /** The vertices in file order, duplicates included. */
  readonly vertices: readonly VertexDraft[];
  readonly locate: (path: DraftPath) => Location;
  /** Where the author put each vertex on the canvas. Absent if the file has no place for that. */
  readonly positions?: ReadonlyMap<string, Point>;
  /** Where play begins if the settings do not say, in a format where that is not START. */
  readonly usualStart?: string;
  readonly hasMacros?: boolean;
  readonly twine?: TwineDraft;
  readonly script?: StoryScript;
  /** Finds the file and line of a place in the script. */
  readonly locateCode?: (site: CodePosition) => Location;
  /** Whether the file is a compiler's output, which nobody edits. */
  readonly isCompiled?: boolean;
  /** What an exported page carries in place of the story's files: compiled ink, or a Twine page's data. */
  readonly portable?: string;
  /** The pictures, unless the story is in Markdown. */
  readonly pictures?: readonly PictureDraft[];
  /** What the author should know, although nothing is wrong. */
  readonly notes?: readonly Diagnostic[];
  readonly usesMarkers?: boolean;
  /** Whether the reader has already reported each item that it could not place. */
  readonly reportsUnplacedItems?: boolean;
  /** The identifier by which Twine knows the story. */
  readonly ifid?: string;
  /** Kinds of thing in the file that play has no use for, such as comments, in words for people. */
  readonly unplayed?: readonly string[];
}

/** The entries of a list that could be read, each with its place in the list. */
export function present<T>(list: readonly (T | undefined)[] | undefined): [T, number][] {
  return (list ?? []).flatMap((entry, index): [T, number][] =>
    entry === undefined ? [] : [[entry, index]],
  );
}

/** The index in `adjacent` of each entry that becomes a link. An empty name becomes none. */
export function placesOfLinks({ adjacent = [] }: VertexFields): number[] {
  return [...adjacent.keys()].filter((place) => {
    const entry = adjacent[place];
    return typeof entry !== 'string' || cleanName(entry) !== '';
  });
}
