import type { Look, Tool } from './look';
import type { Range } from './rules/access';
import type { Condition, Conditional, Effect, ItemState } from './rules/syntax-tree';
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

/** Verbs that nobody types. A `forced` passage is taken automatically, and `*` answers any verb. */
export const FORCED = 'forced';
export const ANY_VERB = '*';

/** Commands that a story cannot redefine, except that an action may replace `take` or `drop` of one item. */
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

/** The verbs that mean `open`. Going through a door never bypasses a story's action for one of them. */
export const OPENING_VERBS = ['open', 'unwrap', 'unfold', 'unzip', 'uncover', 'open up'];

/** An entry of an adjacency list: a choice when it has no verb, else a passage. */
export interface Link {
  readonly to: number;
  /** The name as the author wrote it; `null` for an exit. */
  readonly target: string | null;
  readonly verb: string | null;
  readonly label: string | null;
  readonly condition: Condition | null;
  readonly effects: readonly Effect[];
  /** What the player is told on taking the link. */
  readonly say?: string;
  /** The reason shown while the link is shut. Its own condition hides it after a `once` link is used. */
  readonly locked?: Detail;
  /** Whether the author means this link to make the story unwinnable, so that it is not warned of. */
  readonly isIntended?: true;
  /** A door. `condition` then also asks that the door lets the player by, and `effects` open it first. */
  readonly through?: number;
  /** For a link through a door, the condition as the author wrote it. */
  readonly ownCondition?: Condition | null;
}

/** A rule that runs after each turn. */
export interface TurnRule extends Conditional {
  /** The person whom the rule moves one step along their route. */
  readonly walker?: number;
  /** The vertex that the player then enters, or `STAY`. */
  readonly to: number;
  /** Whether the author means the traps that the rule causes. */
  readonly isIntended?: true;
}

export interface Detail {
  readonly condition: Condition | null;
  readonly text: string;
  /** Whether the text shows on the first visit only. */
  readonly once?: true;
}

/** A story's response to a verb. An action written with several verbs becomes one `Action` for each. */
export interface Action {
  /** The action's index in the list that the author wrote. */
  readonly entry: number;
  readonly verb: string;
  readonly item: number | null;
  /** A second thing, which must be in reach too. */
  readonly target: number | null;
  /** If there are any topics, the player must mention one of them. */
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
  readonly text: string;
  /** The items that the monster leaves when it is beaten, before its effects run. */
  readonly drops: readonly number[];
  readonly effects: readonly Effect[];
}

/** A variable that `$counters` declares, or a hidden one that keeps some state of a thing. */
export interface Counter {
  readonly name: string;
  readonly start: number;
  readonly bounds: Range;
  /** The counter's label on screen, or `null` if it is hidden. */
  readonly shownAs: string | null;
  /** For a hidden counter, the thing and the state that it keeps. `walk` is the step along a route. */
  readonly keeps?: { readonly item: number; readonly state: ItemState | 'walk' };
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
  /** Whether things go `in` it or `on` it. Such an item is called a holder. */
  readonly holds: 'in' | 'on' | null;
  /** What a holder holds at the start. */
  readonly contents: readonly number[];
  /** The hidden counter for each state that the thing can be in. */
  readonly flags: Readonly<Partial<Record<ItemState, number>>>;
  readonly key: number | null;
  readonly isLight: boolean;
  readonly isDoor: boolean;
  /** For a person who walks about. The counter is an index in `route`, or `OFF_ROUTE`. */
  readonly walk: { readonly route: readonly number[]; readonly variable: number } | null;
}

/** The step of a walker whom an effect has moved or removed, and who walks no more. */
export const OFF_ROUTE = -1;

/** Whether there is only ever one such thing, because it has contents or a state of its own. */
export function isUnique({ holds, flags, walk }: Item): boolean {
  return holds !== null || walk !== null || Object.keys(flags).length > 0;
}

export const NONE: readonly never[] = Object.freeze([]);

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
  /** Effects that run each time the vertex is entered. */
  effects: readonly Effect[] = NONE;
  /** Copies `Story.isMarkdown`. Fields marked `declare` take no memory in a vertex that lacks them. */
  declare isMarkdown?: true;
  /** A Twine passage's markup, in a story that has no script to run. `text` holds its plain words. */
  declare source?: string;
  declare staticLinks?: StaticLinks;
  /** Set on an ending from which play goes on: its only links restart the story, or Twine tags it as one. */
  declare playsAgain?: true;
  /** Set if there is nothing to read here yet. Play may stop at such a vertex, but it is not an ending. */
  declare isUnwritten?: true;
  /** The doors that the vertex's links go through. */
  declare doors?: readonly number[];
  /** Where the story's lights have been written into `dark`, the condition as the author wrote it. */
  declare ownDark?: Condition;
  /** Set if an `everyTurn` rule asks that the player is here and leads elsewhere, which is a way on. */
  declare isLeftInTime?: true;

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
  /** Whether texts are Markdown. Descriptions and `short` names have had their markup removed already. */
  readonly isMarkdown: boolean;
  /** The name of a picture for the story's card in the library, and an exported page's first screen. */
  readonly cover: string | null;
  readonly look: Look | null;
  /** The tools that the player does without. Only an exported page sets this, from `look.hide`. */
  readonly hiddenTools?: readonly Tool[];
  readonly controls: Controls;
  readonly start: number;
  readonly vertices: ReadonlyMap<string, Readonly<Vertex>>;
  readonly byId: readonly Readonly<Vertex>[];
  /** Scenes by row, north first, then by column, west first. */
  readonly map: readonly (readonly (Readonly<Vertex> | null)[])[] | null;
  readonly items: readonly Item[];
  readonly carried: readonly number[];
  readonly brooms: readonly number[];
  readonly holders: readonly number[];
  readonly walkers: readonly number[];
  /** In a story with a hero, the item that is counted in `GameState.potions` instead of being carried. */
  readonly potion: number | null;
  /** The names of flags and counters, by number. The hidden flags behind `once` have empty names. */
  readonly variables: readonly string[];
  /** The variables that have a start and bounds. Each has the same index here and in `variables`. */
  readonly counters: readonly Counter[];
  /** Actions that work anywhere. */
  readonly actions: readonly Action[];
  /** The rules that move the walkers, and then the author's. */
  readonly everyTurn: readonly TurnRule[];
  readonly synonyms: ReadonlyMap<string, string>;
  readonly hero: Hero | null;
  readonly uses: StoryUses;
  readonly twine: Twine | null;
  /** The address of each picture that is not in Markdown, by its `pictureName`. */
  readonly pictures: ReadonlyMap<string, string>;
  /** Set if the story's pages are programs, which make their links as they are run. */
  readonly script: StoryScript | null;
  /** Whether the story has macros that Wayfork does not run, which might lead where its links do not. */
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
  readonly topicVerbs: ReadonlySet<string>;
  readonly monsterNames: ReadonlySet<string>;
  readonly choices: boolean;
  readonly dirt: boolean;
}

export function numbered<T>(list: readonly T[], id: number): T {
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

/** The given things, and all that starts in or on them at any depth. */
export function withStartingContents(story: Story, things: Iterable<number>): Set<number> {
  const all = new Set(things);
  for (const thing of all) for (const inner of itemOf(story, thing).contents) all.add(inner);
  return all;
}

/** The counters that `$counters` declares, without the hidden ones that keep the states of things. */
export function ownCounters({ counters }: Story): Counter[] {
  return counters.filter(({ keeps }) => !keeps);
}

/** The names of the flags and counters that the author's rules can name. */
export function ownVariables({ variables, counters }: Story): string[] {
  return variables.filter((name, variable) => name !== '' && !counters[variable]?.keeps);
}

/** A vertex's links, then those of its actions that lead somewhere. */
export function waysFrom({ adjacent, actions }: Readonly<Vertex>): readonly (Link | Action)[] {
  return actions.length === 0
    ? adjacent
    : [...adjacent, ...actions.filter(({ to }) => to !== STAY)];
}

/** Whether the vertex is marked as an ending and its links are never taken. Twine's links always are. */
export function ignoresLinks({ ending, playsAgain, staticLinks }: Readonly<Vertex>): boolean {
  return ending !== null && !playsAgain && !staticLinks;
}

/** Whether play stops on reaching the vertex, once its monsters are beaten. */
export function endsPlay(vertex: Readonly<Vertex>): boolean {
  const { adjacent, actions, staticLinks } = vertex;
  if (staticLinks) return staticLinks.ends === 'always';
  const hasNoLinks = !vertex.isLeftInTime && adjacent.every((link) => isOnlyWords(vertex, link));
  return ignoresLinks(vertex) || (hasNoLinks && actions.every(({ to }) => to === STAY));
}

/** Whether the link is a broken Twine link, which is shown as text and cannot be clicked. */
export const isOnlyWords = ({ source }: Readonly<Vertex>, { to }: Link): boolean =>
  to === MISSING && source !== undefined;

/** Whether the story can end at the vertex, by stopping there, by an exit or by offering to play again. */
export function isEnding(vertex: Readonly<Vertex>): boolean {
  return (
    (endsPlay(vertex) && !vertex.isUnwritten) ||
    vertex.playsAgain === true ||
    vertex.staticLinks?.ends === 'meant' ||
    vertex.adjacent.some((link) => link.to === EXIT)
  );
}

export function endingsOf(story: Story): Readonly<Vertex>[] {
  return story.byId.filter(isEnding);
}
