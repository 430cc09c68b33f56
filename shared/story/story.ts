import type { Range } from './rules/access';
import type { Condition, Effect } from './rules/syntax-tree';
import type { StaticLinks, StoryScript } from './script';
import type { Twine } from './twine';

export type Controls = 'choices' | 'words' | 'keys' | 'answers';
export type Ending = 'win' | 'lose';
export type { Range };

/** Values of `Link.to` that are not vertices. */
export const EXIT = -1;
export const MISSING = -2;
/** The `to` of an action that leaves the player where they are. */
export const STAY = -3;

/** Passage verbs that nobody types. */
export const FORCED = 'forced';
export const ANY_VERB = '*';

/** The commands that no story can give another meaning, but for `take` and `drop` of one item. */
export const RESERVED_VERBS: ReadonlySet<string> = new Set([
  'quit',
  'help',
  'look',
  'inventory',
  'take',
  'drop',
]);

export function isReservedVerb(verb: string, hasItem: boolean): boolean {
  return RESERVED_VERBS.has(verb) && !(hasItem && (verb === 'take' || verb === 'drop'));
}

/** An entry of an adjacency list: a choice when it has no verb, else a passage. */
export interface Link {
  readonly to: number;
  /** The name as the author wrote it; `null` for an exit. */
  readonly target: string | null;
  readonly verb: string | null;
  readonly label: string | null;
  readonly condition: Condition | null;
  readonly effects: readonly Effect[];
  /** Said on the way through. */
  readonly say?: string;
  /** Why it is shut. Its condition fails once a link that works `once` is used up. */
  readonly locked?: Detail;
  /** Whether the trap that it springs is meant. */
  readonly isIntended?: true;
}

export interface Detail {
  readonly condition: Condition | null;
  readonly text: string;
  /** Whether it shows on the first visit only. */
  readonly once?: true;
}

/** One that is written with several verbs becomes one of these for each. */
export interface Action {
  /** The place in its list at which it is written. */
  readonly entry: number;
  readonly verb: string;
  readonly item: number | null;
  /** A second thing, which must be in reach too. */
  readonly target: number | null;
  /** If there are any, the player must bring up one of them. */
  readonly topics: readonly string[];
  /** The vertex that the player then enters, `STAY` or `MISSING`. */
  readonly to: number;
  readonly condition: Condition | null;
  readonly say: string;
  readonly effects: readonly Effect[];
  readonly isIntended?: true;
}

export interface Monster {
  readonly name: string;
  readonly level: number;
  readonly hp: number;
  readonly damage: Range;
  /** What the player reads on meeting it. */
  readonly text: string;
  /** What is left lying when it is beaten, before its effects run. */
  readonly drops: readonly number[];
  readonly effects: readonly Effect[];
}

/** A variable that `$counters` declares. */
export interface Counter {
  readonly name: string;
  readonly start: number;
  readonly bounds: Range;
  /** Its name on screen, if it is shown. */
  readonly shownAs: string | null;
}

export interface Hero {
  readonly hp: number;
  readonly damage: Range;
  readonly potions: number;
  readonly heal: number;
  readonly levelUp: { readonly hp: number; readonly damage: number };
}

/** A kind of item. Several alike may exist, so lists of item numbers can repeat. */
export interface Item {
  readonly name: string;
  /** What follows "There is". */
  readonly description: string;
  readonly aliases: readonly string[];
  /** What `examine` and `read` say. */
  readonly text: string | null;
  /** Scenery or a person, which can be named but is neither listed nor taken. */
  readonly isFixed: boolean;
  readonly isDroppable: boolean;
}

export const NONE: readonly never[] = Object.freeze([]);

/** A link with no label and no rules. */
export function plainLink(to: number, target: string | null, verb: string | null = null): Link {
  return { to, target, verb, label: null, condition: null, effects: NONE };
}

/** A page of a choice story, or a place in any other kind. */
export class Vertex {
  adjacent: readonly Link[] = NONE;
  short: string | null = null;
  items: readonly number[] = NONE;
  dirty = false;
  details: readonly Detail[] = NONE;
  actions: readonly Action[] = NONE;
  monsters: readonly Monster[] = NONE;
  ending: Ending | null = null;
  /** While this holds, the vertex shows only its details, and what lies there is out of reach. */
  dark: Condition | null = null;
  /** Run each time that it is entered. */
  effects: readonly Effect[] = NONE;
  /** As its story is. It takes no room in any other. */
  declare isMarkdown?: true;
  /** A Twine passage as it is written, if nothing in its story is run. Its `text` is plain. */
  declare source?: string;
  declare staticLinks?: StaticLinks;
  /** Set if its only links begin the story again, which makes it an ending that play does not stop at. */
  declare playsAgain?: true;

  constructor(
    readonly id: number,
    readonly name: string,
    readonly text = '',
  ) {}
}

export interface Story {
  readonly title: string;
  readonly author: string | null;
  readonly description: string | null;
  /** Whether its texts are. Its descriptions and `short` names are plain words already. */
  readonly isMarkdown: boolean;
  /** The name of a picture for its card in the library. */
  readonly cover: string | null;
  readonly controls: Controls;
  readonly start: number;
  readonly vertices: ReadonlyMap<string, Readonly<Vertex>>;
  readonly byId: readonly Readonly<Vertex>[];
  /** Scenes by row, north first, then by column, west first. */
  readonly map: readonly (readonly (Readonly<Vertex> | null)[])[] | null;
  readonly items: readonly Item[];
  readonly carried: readonly number[];
  readonly brooms: readonly number[];
  /** The item that joins the hero's potions, in a story with a hero. */
  readonly potion: number | null;
  /** The names of flags and counters, by number. Those that keep track of `once` have none. */
  readonly variables: readonly string[];
  /** The declared ones, which have the first numbers. */
  readonly counters: readonly Counter[];
  /** Actions that work anywhere. */
  readonly actions: readonly Action[];
  readonly synonyms: ReadonlyMap<string, string>;
  readonly hero: Hero | null;
  readonly uses: StoryUses;
  readonly twine: Twine | null;
  /** Set if the story's pages are programs, which make their links as they are run. */
  readonly script: StoryScript | null;
  /** Whether it has macros that are not run, and so may be meant to go where its links do not. */
  readonly hasMacros: boolean;
  /** False where links always carry their own labels, so that `a)` in a text is only prose. */
  readonly usesMarkers: boolean;
}

/** What the story has anywhere in it, gathered at load so that no turn has to search for it. */
export interface StoryUses {
  readonly passageVerbs: ReadonlySet<string>;
  readonly actionVerbs: ReadonlySet<string>;
  /** Verbs of actions that name an item. Some may be magic words: `everydayVerbs` has the rest. */
  readonly itemVerbs: ReadonlySet<string>;
  /** Verbs of actions that have topics. */
  readonly topicVerbs: ReadonlySet<string>;
  readonly monsterNames: ReadonlySet<string>;
  readonly choices: boolean;
  readonly dirt: boolean;
}

function numbered<T>(list: readonly T[], id: number): T {
  const entry = list[id];
  if (entry === undefined) throw new RangeError(`The story has nothing numbered ${id}.`);
  return entry;
}

export function vertexOf(story: Story, id: number): Readonly<Vertex> {
  return numbered(story.byId, id);
}

export function itemOf(story: Story, id: number): Item {
  return numbered(story.items, id);
}

/** Whether play stops on reaching the vertex, once its monsters are beaten. */
export function endsPlay(vertex: Readonly<Vertex>): boolean {
  const { ending, adjacent, actions, staticLinks } = vertex;
  if (staticLinks) return staticLinks.ends === 'always';
  const hasNoLinks = adjacent.every((link) => isOnlyWords(vertex, link));
  return ending !== null || (hasNoLinks && actions.every(({ to }) => to === STAY));
}

/** Twine shows a link to nowhere, but it cannot be clicked. */
export const isOnlyWords = ({ source }: Readonly<Vertex>, { to }: Link): boolean =>
  to === MISSING && source !== undefined;

/** Whether the game can end at the vertex, by stopping there, by an exit or by offering to play again. */
export function isEnding(vertex: Readonly<Vertex>): boolean {
  return (
    endsPlay(vertex) ||
    vertex.playsAgain === true ||
    vertex.staticLinks?.ends === 'meant' ||
    vertex.adjacent.some((link) => link.to === EXIT)
  );
}

export function endingsOf(story: Story): Readonly<Vertex>[] {
  return story.byId.filter(isEnding);
}
