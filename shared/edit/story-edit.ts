import * as v from 'valibot';
import type { Edits, Part } from '../formats/texts';
import { designSchema } from '../story/design';
import { fieldAt } from '../story/fields';
import type { Point } from '../util/geometry';
import type { PageContent, StorySections } from './content';
import type { PossibleMention } from './refactor/macro-mentions';

const name = v.string();
const whole = v.pipe(v.number(), v.integer());
/** A link's place in its page's `adjacent` list. */
const index = v.pipe(whole, v.minValue(0));
const coordinate = v.pipe(v.number(), v.minValue(-1e9), v.maxValue(1e9));
const point = v.object({ x: coordinate, y: coordinate });

/** Everything that the canvas, the card, Rename, Create and Publish can do to a story. */
export const storyEditSchema = v.variant('type', [
  v.strictObject({
    type: v.literal('add-page'),
    /** Without a name, the page gets a free one in the story's own style. */
    name: v.optional(name),
    copyOf: v.optional(name),
    /** The page that gets a link to the new one. A direction also gets its way back. */
    from: v.optional(v.strictObject({ page: name, verb: v.optional(v.string()) })),
    at: v.optional(point),
    /** A cell of the `$map`, counted from 0. One outside it, such as row -1, makes the map grow. */
    cell: v.optional(v.strictObject({ row: whole, column: whole })),
  }),
  v.strictObject({ type: v.literal('delete-pages'), names: v.array(name) }),
  v.strictObject({ type: v.literal('rename-page'), from: name, to: name }),
  v.strictObject({
    type: v.literal('add-link'),
    page: name,
    to: v.nullable(name),
    verb: v.optional(v.string()),
    hasWayBack: v.optional(v.boolean()),
  }),
  v.strictObject({ type: v.literal('remove-link'), page: name, index }),
  /** `toIndex` is the link's place after the move. */
  v.strictObject({ type: v.literal('move-link'), page: name, index, toIndex: index }),
  v.strictObject({ type: v.literal('move-pages'), positions: v.record(name, point) }),
  /**
   * `path` is a `DraftPath`, and an undefined `value` removes what is there. A link's fields are set
   * as in `['HALL', 'adjacent', 0, 'label']`, even if the link is written as a bare name.
   */
  v.strictObject({
    type: v.literal('set-field'),
    path: v.pipe(v.array(v.union([v.string(), index])), v.minLength(1), v.readonly()),
    value: v.optional(v.unknown()),
  }),
  /** Sets the story's look and its cover together. One that is left out is removed. */
  v.strictObject({ type: v.literal('set-design'), design: designSchema }),
]);

export type StoryEdit = v.InferOutput<typeof storyEditSchema>;
export type EditOfType<Type extends StoryEdit['type']> = Extract<StoryEdit, { type: Type }>;

/** Whether an edit sets words or a number, which come a key at a time, and not a picked value. */
export function isTyping(edit: StoryEdit): edit is EditOfType<'set-field'> {
  if (edit.type !== 'set-field' || !['string', 'number'].includes(typeof edit.value)) return false;
  const { role, words = [] } = fieldAt(edit.path.filter((key) => typeof key === 'string')) ?? {};
  return role !== 'link' && role !== 'item' && words.length === 0;
}

export interface EditRefusal {
  /** Why the edit was refused, in words for the author. */
  readonly refused: string;
  /** A format that could hold the edit, and that the author may be offered. */
  readonly offer?: 'json';
  /** The macros that may have caused the refusal. */
  readonly doubts?: readonly PossibleMention[];
}

export const UNREADABLE: EditRefusal = {
  refused: 'The story cannot be read just now. Mend its first problem, and try again.',
};
/** The formats that the canvas and the card can change. */
export const CANVAS_FORMATS = ['pipe', 'json', 'rooms', 'twee'] as const;
export const READ_ONLY: EditRefusal = {
  refused: 'This kind of story can be changed only in its text.',
};

export interface AcceptedEdit {
  readonly edits: Edits;
  /** The page to select. */
  readonly page?: string;
  readonly message?: string;
  /** Set if JSON could hold exactly what was asked for, where this format holds something like it. */
  readonly offer?: 'json';
  /** The pages that had to be renamed, from the old name to the new. */
  readonly renamed?: readonly (readonly [from: string, to: string])[];
  /** The positions that the file cannot hold, and that have to be kept elsewhere. */
  readonly positions?: Readonly<Record<string, Point>>;
  /** Where the author should go on typing in a new page, as an offset after the edits. */
  readonly cursor?: readonly [part: Part, offset: number];
  /** The macros that may still hold a page's old name. */
  readonly doubts?: readonly PossibleMention[];
}

export type EditOutcome = AcceptedEdit | EditRefusal;

/** What the card shows. Every card has the sections, since its pickers offer the story's items. */
export interface CardData {
  /** `null` for the story's own card, and if no page has the name that was asked for. */
  readonly page: {
    readonly name: string;
    /** The fields as they are written. */
    readonly fields: PageContent;
    /** For each entry of `adjacent`, its label as the player sees it. A passage has `null`. */
    readonly labels: readonly (string | null)[];
  } | null;
  readonly sections: StorySections;
}
