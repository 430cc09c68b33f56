import * as v from 'valibot';
import type { RuleField } from './rules/patterns';
import type { Location } from './diagnostics';
import type { CodePosition, StoryScript } from './script';
import type { Vertex } from './story';
import type { Twine } from './twine';
import type { Point } from '../util/geometry';
import { cleanName } from '../util/text/clean';

// A draft is a story as its author wrote it: names, not numbers. Every reader produces one. Its
// parts have the shape of the JSON format, so these schemas are also that format's validator.

function about<Schema extends v.GenericSchema>(text: string, schema: Schema): Schema {
  return v.pipe(schema, v.description(text)) as unknown as Schema;
}

/** How the editor's card shows a field. By default it is under "More" until it has a value. */
export interface FormHints {
  /** The field's name on screen, if its key will not do. */
  readonly label?: string;
  /** A `lead` field is always shown first, with no label. An `offered` one has a button of its own. */
  readonly place?: 'lead' | 'shown' | 'offered';
  readonly isProse?: boolean;
}

function hinted<Schema extends v.GenericSchema>(hints: FormHints, schema: Schema): Schema {
  return v.pipe(schema, v.metadata({ ...hints })) as unknown as Schema;
}

function field<Schema extends v.GenericSchema>(
  text: string,
  schema: Schema,
  hints: FormHints = {},
): v.OptionalSchema<Schema, undefined> {
  return v.optional(about(text, hinted(hints, schema)));
}

const LEAD: FormHints = { place: 'lead' };
const SHOWN: FormHints = { place: 'shown' };
const OFFERED: FormHints = { place: 'offered' };

/** What a value refers to, if it is not prose: a vertex, an item, a verb, a counter or a rule. */
export type ValueRole = 'link' | 'item' | 'verb' | 'variable' | RuleField;

/** Marks a field with its role, for the editor, renaming and the checker's list of missing names. */
function holding<Schema extends v.GenericSchema>(role: ValueRole, schema: Schema): Schema {
  return v.pipe(schema, v.metadata({ role })) as unknown as Schema;
}

const whole = v.pipe(v.number(), v.integer(), v.minValue(-1e9), v.maxValue(1e9));
const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e9));
const name = holding('link', v.union([v.string(), v.number()]));
const item = holding('item', v.string());
const verb = holding('verb', v.string());
const damage = field(
  'The least and the most that one blow takes, or one fixed amount.',
  v.union([v.strictTuple([count, count]), count]),
  SHOWN,
);
const prose = hinted({ isProse: true }, v.string());
const condition = field('A condition, such as "has lamp and not lit".', holding('if', v.string()), {
  ...OFFERED,
  label: 'Only if',
});
const say = field('What the player is told.', v.string(), SHOWN);

/** An entry of a `do`: an effect, or words and effects that depend on a condition. */
export type EffectDraft = string | { if?: string; say?: string; do?: EffectDraft[] };

/** A `do` whose entries may have a `do` of their own, and so on, to the given depth. */
function effectsTo(depth: number): v.OptionalSchema<v.GenericSchema<EffectDraft[]>, undefined> {
  const entry =
    depth === 0
      ? v.string()
      : v.union([v.string(), v.strictObject({ if: condition, say, do: effectsTo(depth - 1) })]);
  return field('Effects, such as "set lit" or "gold += 2".', holding('do', v.array(entry)), {
    ...OFFERED,
    label: 'Then',
  });
}

export const effects = effectsTo(4);

const once = field('Whether it works one time only.', v.boolean(), { label: 'Only once' });

const intended = field('Whether the trap that it springs is meant.', v.boolean());

const leadsTo = field('A vertex that the player then enters.', name, { label: 'Leads to' });

const link = v.strictObject({
  to: hinted(
    { label: 'Leads to' },
    about('The vertex that it leads to; null ends the game.', v.nullable(name)),
  ),
  verb: field('Makes it a passage, taken by typing this verb.', verb),
  label: field("The words on a choice's button.", v.string(), LEAD),
  through: field('A door, which going this way opens unless it is locked.', item, {
    label: 'Through door',
  }),
  if: condition,
  locked: field('The reason given while its condition fails.', v.string(), {
    label: 'If not, say',
  }),
  once,
  say: field('What the player is told on the way through.', v.string()),
  do: effects,
  intended,
});

const action = v.strictObject({
  verb: about(
    'What the player types: a word or phrase, a list of them, or "*" for any command.',
    holding('verb', v.union([v.string(), v.array(v.string())])),
  ),
  item: field('An item that must be carried or lying here.', item, OFFERED),
  target: field('A second thing in reach, as in "hang coat on hook".', item),
  topic: field(
    'Words of which one must follow "about" or "for" or, with no item, the verb.',
    v.union([v.array(v.string()), v.string()]),
  ),
  if: condition,
  once,
  say,
  do: effects,
  to: leadsTo,
  intended,
});

const turnRule = v.strictObject({ if: condition, once, say, do: effects, to: leadsTo });

const monster = v.strictObject({
  name: field('What it is called, without "a" or "the".', v.string(), LEAD),
  level: field('Shown to the player as a guide to its strength.', count, SHOWN),
  hp: field('Its health.', whole, { ...SHOWN, label: 'Health' }),
  damage,
  text: field('What the player reads on meeting it.', prose),
  drops: field('Items that it leaves when it is beaten.', v.array(item)),
  do: effects,
});

const hero = v.strictObject({
  hp: field('Health at the start.', whole, { ...SHOWN, label: 'Health' }),
  damage,
  potions: field('Potions at the start.', count, SHOWN),
  heal: field('Health that one potion gives back.', count, { label: 'Healing' }),
  levelUp: field(
    'What each win adds to maximum health and to damage.',
    v.strictObject({
      hp: v.optional(hinted({ ...SHOWN, label: 'Health' }, count)),
      damage: v.optional(hinted(SHOWN, count)),
    }),
    { label: 'Each win' },
  ),
});

export const vertexSchema = v.strictObject({
  text: field('What the player reads here.', prose, LEAD),
  short: field('A title, shown on the map and on a return visit.', v.string(), { label: 'Title' }),
  do: hinted({ label: 'On arrival' }, effects),
  adjacent: field(
    'Choices and passages, in order.',
    holding('link', v.array(v.union([v.string(), v.number(), link]))),
    { ...SHOWN, label: 'Choices' },
  ),
  items: field('Items lying here at the start.', v.array(item), { ...OFFERED, label: 'Things' }),
  dirty: field('Whether the floor needs sweeping.', v.boolean()),
  details: field(
    'Text that is added while a condition holds.',
    v.array(
      v.strictObject({
        if: condition,
        once: field('Whether it shows on the first visit only.', v.boolean()),
        text: hinted(LEAD, prose),
      }),
    ),
  ),
  dark: field(
    'While this condition holds, only the details show, and nothing here is in reach.',
    holding('if', v.union([v.string(), v.boolean()])),
  ),
  actions: field('Verbs that work here.', v.array(action)),
  monster: field('A monster, or several fought in order.', v.union([monster, v.array(monster)])),
  ending: field('Ends the game here.', v.picklist(['win', 'lose']), OFFERED),
});

const settingsSchema = v.strictObject({
  title: v.optional(hinted(SHOWN, v.string())),
  author: v.optional(hinted(SHOWN, v.string())),
  description: field('A line or two about the story.', v.string(), SHOWN),
  markdown: field('Whether texts have emphasis, headings, lists and pictures.', v.boolean(), {
    label: 'Formatting',
  }),
  cover: field("A picture in the story's folder, for its card in the library.", v.string()),
  start: field('The first vertex, if it is not START.', name),
  controls: field(
    'What single letters mean or, with "answers", that every line is an answer.',
    v.picklist(['choices', 'words', 'keys', 'answers']),
  ),
  synonyms: field('Words replaced in every command.', v.record(v.string(), v.string())),
  hero: v.optional(hinted(OFFERED, hero)),
  droppable: field('Whether items can be dropped, unless they say otherwise.', v.boolean()),
  actions: field('Verbs that work anywhere.', v.array(action)),
  everyTurn: field('Rules that run in order after each turn.', v.array(turnRule)),
});

const itemsSchema = v.record(
  item,
  v.strictObject({
    description: field('What follows "There is", such as "a tin lamp".', v.string(), SHOWN),
    aliases: field('Other names that it answers to.', v.array(v.string())),
    text: field('What "examine" and "read" say.', v.string()),
    carried: field('Whether the player starts with it.', v.boolean(), OFFERED),
    fixed: field('Makes it scenery or a person, which is neither listed nor taken.', v.boolean()),
    droppable: field('Whether it can be dropped.', v.boolean()),
    container: field('Whether things can be put in it.', v.boolean()),
    supporter: field('Whether things can be put on it.', v.boolean()),
    items: field('What is in it or on it at the start.', v.array(item), { label: 'Holds' }),
    open: field('Lets it be opened and closed, and says whether it starts open.', v.boolean()),
    locked: field('Whether it starts locked.', v.boolean()),
    key: field('The item that locks and unlocks it.', item),
    wearable: field('Whether it can be worn.', v.boolean()),
    worn: field('Whether the player starts out wearing it.', v.boolean()),
    on: field('Gives it a switch, and says whether it starts on.', v.boolean(), {
      label: 'Switched on',
    }),
    light: field('Whether it lights dark places, while it is on if it has a switch.', v.boolean()),
    route: field('Makes it a person who walks round these vertices, one a turn.', v.array(name)),
  }),
);

const countersSchema = v.record(
  holding('variable', v.string()),
  v.strictObject({
    start: field('Its first value.', whole, SHOWN),
    min: field('The least that it can be.', whole, { label: 'At least' }),
    max: field('The most that it can be.', whole, { label: 'At most' }),
    show: field('Its name in the side panel, such as "Gold".', v.union([v.string(), v.boolean()]), {
      ...SHOWN,
      label: 'Shown as',
    }),
  }),
);

const mapSchema = about(
  'Rows of vertex names, north first. Neighbours get compass exits.',
  v.array(v.array(v.nullable(name))),
);

const layoutSchema = about(
  'Where each vertex is on the canvas, as [x, y]. Play takes no notice.',
  v.record(holding('link', v.string()), v.strictTuple([whole, whole])),
);

/** The parts of a story that are not vertices. */
export const SECTIONS = {
  $story: v.optional(settingsSchema),
  $items: v.optional(itemsSchema),
  $counters: v.optional(countersSchema),
  $map: v.optional(mapSchema),
  $layout: v.optional(layoutSchema),
};

export type LinkDraft = v.InferOutput<typeof link>;
export type ActionDraft = v.InferOutput<typeof action>;
export type TurnRuleDraft = v.InferOutput<typeof turnRule>;
export type HeroDraft = v.InferOutput<typeof hero>;
export type VertexFields = v.InferOutput<typeof vertexSchema>;
export type SettingsDraft = v.InferOutput<typeof settingsSchema>;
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

export interface TwineDraft extends Omit<Twine, 'pictures'> {
  readonly pictures: readonly { readonly address: string; readonly vertex: string }[];
  /** The names of the passages that are not pages, such as scripts. */
  readonly otherNames: readonly string[];
  /** Finds the vertex that a link names, by Twine's rules. `null` means that the usual rules apply. */
  readonly findPassage: ((written: string) => string | undefined) | null;
  readonly asTwee: () => TweeCopy;
  /** In a published page, the HTML of the story's own element, without Twine's code around it. */
  readonly element?: string;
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
