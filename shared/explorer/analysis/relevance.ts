import { mayStandIn } from '../../engine/game/actions';
import { rowOf, type Move } from '../../engine/game/commands';
import {
  accessOfDark,
  accessOfRule,
  movesOfSort,
  standInsAnywhere,
} from '../../engine/game/move-access';
import type { StoryRule } from '../../engine/game/move-access';
import { isMotionVerb } from '../../engine/game/movement';
import { HERO_DAMAGE, HERO_HP, HERO_LEVEL, isOfItem, mayFall } from '../../story/rules/access';
import type { Access, Read, Write } from '../../story/rules/access';
import { failsWhen } from '../../story/rules/meaning';
import { ANY_VERB, FORCED, itemOf } from '../../story/story';
import type { Action, Story, TurnRule, Vertex } from '../../story/story';
import { addTo } from '../../util/add-to';
import { ContestedVerbs, hidesCommand } from './contested-verbs';
import type { Holdings } from './holdings';
import { Influence } from './influence';
import { ruleIndexOf, type RuleIndex } from './rule-index';
import { Supplies } from './supplies';

/** The moves that undo something, each with the move that does it again. */
const OPPOSITES = new Map<Move['type'], 'open' | 'unlock' | 'wear' | 'turn on'>([
  ['close', 'open'],
  ['lock', 'unlock'],
  ['take off', 'wear'],
  ['turn off', 'turn on'],
]);

function addToSet(sets: Map<number, Set<number>>, key: number, item: number): void {
  sets.set(key, (sets.get(key) ?? new Set<number>()).add(item));
}

/**
 * Finds the parts of a state that the rules which matter (see `Influence`) read, so that the searches
 * can soundly leave out the rest. Also finds the items worth dropping: keeping any other never hurts.
 */
export class Relevance {
  readonly variables = new Set<number>();
  /** Every relevant read of a variable, including the hero's variables. */
  readonly variableReads: Read[] = [];
  /** The items that monsters drop, each listed as often as it is dropped. */
  readonly loot: readonly number[];
  readonly items = new Set<number>();
  /** The relevant items, with the scenery that a rule reads. Scenery stays put, so a state need not keep it. */
  readonly things = new Set<number>();
  /** The items that a player may be better off without. Carrying any other never shuts a rule. */
  readonly harmfulItems = new Set<number>();
  /** The harmful items that can be dropped. */
  readonly hindering = new Set<number>();
  /** The hindering items whose drops the generous search can leave out. See `Arrangement`. */
  readonly floating: ReadonlySet<number>;
  /** The things that may do harm by being in view, so that a lid over them may help. */
  readonly exposed = new Set<number>();
  /** The items whose place matters, because a rule asks where they lie or puts them somewhere. */
  readonly placed = new Set<number>();
  /** For each vertex, the items that a rule looks for there, as in `lamp at HALL`. */
  readonly sought = new Map<number, Set<number>>();
  /** For each holder, the items that a rule looks for in or on it. */
  readonly soughtIn = new Map<number, Set<number>>();
  readonly visited = new Set<number>();
  readonly swept = new Set<number>();
  /** The vertices with a passage that only `run` may take, so that it matters where the player came from. */
  readonly contested = new Set<number>();
  /** The actions that move the player or change something that is read. */
  readonly effective: ReadonlySet<Action>;
  /** The turn rules that move the player or change something that is read. */
  readonly turnRules: ReadonlySet<TurnRule>;
  /** Whether there is such a turn rule. Passing a turn is then a move worth trying. */
  readonly isTimed: boolean;
  /** Whether `wait` may not pass a turn. Every other move may then be needed, however idle it is. */
  readonly keepsEverything: boolean;
  /** The rules whose failing may let something else happen, such as the first of two with one verb. */
  readonly diverting = new Set<StoryRule | Move>();
  /** The relevant rules and built-in moves, each with its relevant reads and all of its writes. */
  readonly counted = new Map<StoryRule | Move, Access>();
  /** The built-in moves with no item, such as `sweep`, that may change something that is read. */
  readonly builtIns: readonly Move[];
  /** For each thing, the built-in moves that change its state, such as `open`, and are worth trying. */
  readonly uses = new Map<number, Move[]>();
  /** Whether some move that changes a relevant state is never tried, because it is needless. */
  readonly skipsUndoing: boolean;
  readonly verbs: ContestedVerbs;
  readonly supplies: Supplies;
  readonly hasFights: boolean;
  /** Whether a fight or an effect rolls dice. */
  readonly hasDice: boolean;
  /** Whether an effect rolls dice. */
  readonly hasRolls: boolean;
  /** The forced passages that have effects, and the vertices with effects that a forced passage leads to. */
  readonly forced = new Set<StoryRule | Move>();
  /** Whether a state must keep health exactly, because a rule reads it or only effects change it. */
  readsHealth = false;
  private readonly index: RuleIndex;
  private readonly influence: Influence;
  private readonly lights: readonly number[];
  /** The counters that darkness depends on, the lids over the things that it asks about included. */
  private readonly lighting = new Set<number | undefined>();
  /** The states of things that some rule may be helped by, each as a counter and its value. */
  private readonly wanted = new Set<string>();
  /** The items for which an action may run in place of `take`. `null` stands for every item. */
  private readonly guarded = new Set<number | null>();

  constructor(
    private readonly story: Story,
    readonly holdings: Holdings,
  ) {
    this.index = ruleIndexOf(story);
    this.supplies = new Supplies(story);
    this.lights = story.items.flatMap(({ isLight }, item) => (isLight ? item : []));
    this.verbs = new ContestedVerbs(story);
    this.hasFights = story.uses.monsterNames.size > 0;
    const plain = new Map(
      movesOfSort(story, 'plain').map((move) => [move, rowOf(move).access(story, move)]),
    );
    const builtInReads = [...plain].flatMap(([move, { reads }]) => ('item' in move ? [] : reads));
    this.influence = new Influence(story, builtInReads, holdings);
    this.effective = this.influence.effective;
    this.turnRules = this.influence.turnRules;
    this.isTimed = this.turnRules.size > 0;
    this.keepsEverything = this.influence.keepsEverything;
    const monsters = this.hasFights ? story.byId.flatMap((vertex) => vertex.monsters) : [];
    this.loot = monsters.flatMap(({ drops }) => drops);
    for (const action of this.influence.diverting) {
      const { verb, item } = action;
      if (verb === ANY_VERB || mayStandIn(action, 'take', item)) this.guarded.add(item);
    }

    if (story.potion !== null) this.readReach(story.potion);
    this.readActions(story.actions);
    for (const vertex of story.byId) this.readVertex(vertex);
    // The player cannot decline a turn rule, so it matters as much when it fails as when it holds.
    for (const rule of this.turnRules) this.readRule(rule, true);
    if (this.keepsEverything) this.readEverything();
    this.hasRolls = story.script?.hasRolls ?? this.isWritten(({ part }) => part === 'dice');
    this.readsHealth ||=
      !this.hasFights && this.isWritten(({ part, key }) => part === 'variable' && key === HERO_HP);
    this.readBuiltIns(plain);
    // In the light, potions are picked up on arrival, and having more of them may shut a rule.
    for (const vertex of this.readsHealth ? story.byId : []) this.readDark(vertex, true);
    // A removal may make a lid worth closing, and the move that does so may make more items relevant.
    for (let size = -1; size !== this.counted.size;) {
      ({ size } = this.counted);
      for (const [source, { writes }] of this.counted) this.readRemovals(source, writes);
      this.readBuiltIns(plain);
    }
    const tried = [...plain.keys()].filter((move) => this.counted.has(move));
    this.builtIns = [
      ...tried.filter((move) => !('item' in move)),
      ...movesOfSort(story, 'retreat'),
    ];
    for (const move of tried)
      if ('item' in move && move.item !== null) addTo(this.uses, move.item, move);
    this.skipsUndoing = [...plain].some(
      ([move, { writes }]) =>
        'item' in move &&
        !this.counted.has(move) &&
        writes.some(({ key }) => this.variables.has(key)),
    );
    // Holders could come to enclose each other, and a thing that is put down stops being worn.
    const mayFloat = (item: number): boolean =>
      !itemOf(story, item).holds && !this.variables.has(itemOf(story, item).flags.worn ?? NaN);
    this.floating = new Set([...this.hindering].filter(mayFloat));
    this.hasDice = this.hasRolls || this.isWritten(({ part }) => part === 'dice');
  }

  /** Whether any relevant rule makes such a write. */
  isWritten(test: (write: Write) => boolean): boolean {
    for (const { writes } of this.counted.values()) if (writes.some(test)) return true;
    return false;
  }

  /** Keeps all that decides whether a built-in move, such as dropping a mug, can pass a turn. */
  private readEverything(): void {
    const { items, byId, hero } = this.story;
    for (const [item, { flags }] of items.entries()) {
      this.readItem(item, true);
      for (const key of Object.values(flags))
        this.readVariable({ part: 'variable', key }, undefined);
    }
    for (const { id, dirty } of byId) if (dirty) this.swept.add(id);
    this.readsHealth ||= hero !== null;
  }

  /** Repeats until nothing changes, since what one move reads may make another move relevant. */
  private readBuiltIns(moves: ReadonlyMap<Move, Access>): void {
    const isRead = ({ part, key }: Write): boolean => {
      if (part === 'variable') return this.variables.has(key);
      if (part === 'carried' || part === 'at-hand')
        return this.items.has(key) || key === this.story.potion;
      if (part === 'swept' || part === 'visited') return this[part].size > 0;
      return this.hasFights || (part === 'health' && this.readsHealth);
    };
    for (let size = -1; size !== this.counted.size;) {
      ({ size } = this.counted);
      for (const [move, access] of moves) {
        if (!access.writes.some((write) => isRead(write) && !this.isNeedless(move, write)))
          continue;
        this.counted.set(move, access);
        // A fight reads the hero's variables, but more is never worse there, so they need not be exact.
        // That `close` needs a thing to be open is no reason to open it.
        const isOwn = (key: number): boolean => 'item' in move && access.writes[0]?.key === key;
        const reads = access.reads.filter(
          ({ part, key }) => part !== 'variable' || (key >= 0 && !isOwn(key)),
        );
        this.read(reads, false);
      }
    }
  }

  /**
   * Whether a move undoes something for no gain and at no risk, as closing a chest mostly does. No rule
   * is helped by the result, so no goal needs it. The opposite move takes it back, so it is no trap.
   */
  private isNeedless(move: Move, { key, to }: Write): boolean {
    const type = OPPOSITES.get(move.type);
    if (!type || !('item' in move) || move.item === null) return false;
    return (
      !this.wanted.has(`${key} ${to?.[0]}`) &&
      standInsAnywhere(this.story, { type, item: move.item }).length === 0 &&
      // A player who has made the place dark may not find the thing again.
      !this.lighting.has(key)
    );
  }

  private readVertex(vertex: Readonly<Vertex>): void {
    const { adjacent, actions } = vertex;
    const isContested = this.verbs.isContested(vertex);
    if (isContested) this.contested.add(vertex.id);
    // Light may bring an item within reach, whose action then takes over a passage's verb.
    this.readDark(vertex, isContested);
    if (vertex.effects.length > 0) this.readRule(vertex, false);
    for (const monster of vertex.monsters) this.readRule(monster, false);
    for (const link of adjacent) {
      if (link.verb !== FORCED) continue;
      const beyond = this.story.byId[link.to];
      if (link.effects.length > 0) this.forced.add(link);
      if (beyond?.effects.length) this.forced.add(beyond);
    }
    const isPlain = adjacent.every((link) => !link.condition && link.effects.length === 0);
    if (isPlain && actions.length === 0) return;

    const later = new Set<string | null>();
    for (const link of [...adjacent].reverse()) {
      const { verb } = link;
      const diverts = verb !== null && (verb === FORCED || later.has(verb) || hidesCommand(verb));
      this.readRule(link, isContested || diverts);
      later.add(verb);
    }
    this.readActions(actions);
  }

  private readDark(vertex: Readonly<Vertex>, diverts: boolean): void {
    if (!vertex.dark) return;
    const { reads } = accessOfDark(vertex, this.index.ranges);
    for (const read of reads) {
      if (read.part === 'variable') this.lighting.add(read.key);
      for (const holder of isOfItem(read) ? this.holdings.holdersOf(read.key) : [])
        this.lighting.add(this.holdings.lidOf(holder));
    }
    // The condition ends by asking whether each light is carried or lies here. Carrying it is as good.
    const shining = this.lights.map((light) =>
      reads.findLast(({ part, key }) => part === 'lying' && key === light),
    );
    this.read(diverts ? reads : reads.filter((read) => !shining.includes(read)), diverts);
  }

  private readActions(actions: readonly Action[]): void {
    for (const action of [...actions].reverse()) {
      const diverts = this.influence.diverting.has(action);
      const isEffective = this.effective.has(action);
      if (diverts || isEffective) this.readRule(action, diverts);
      // Once the action's items are left elsewhere, its verb takes the passage again.
      if (diverts && isMotionVerb(this.story, action.verb)) {
        for (const thing of [action.item, action.target])
          if (thing !== null) this.markExposed(thing);
      }
      // A `take` action needs its item to be lying here, so the item may be worth dropping.
      if (isEffective && action.verb === 'take' && action.item !== null)
        this.markHarmful(action.item);
    }
  }

  private readRule(rule: StoryRule, diverts: boolean): void {
    const { ranges } = this.index;
    const { reads: all, writes } = accessOfRule(rule, ranges);
    const reads = rule.effects.length > 0 ? this.influence.readsOf(rule, ranges) : all;
    this.counted.set(rule, { reads, writes });
    if (diverts) this.diverting.add(rule);
    this.read(reads, diverts);
  }

  /** `diverts` says that something else may happen when the rule's condition fails. */
  private read(reads: readonly Read[], diverts: boolean): void {
    for (const read of reads) {
      const { part, key, onlyHelps, vertex, holder } = read;
      const wants = diverts ? undefined : read.wants;
      if (part === 'at-hand') this.readItem(key, false);
      else if (part === 'carried') this.readItem(key, diverts || !onlyHelps);
      else if (part === 'lying') this.readLying(key, vertex, wants === 1);
      else if (holder !== undefined) this.readInside(key, holder);
      else if (part === 'visited') this.visited.add(key);
      else if (part === 'swept' && this.story.byId[key]?.dirty) this.swept.add(key);
      else if (part === 'variable') this.readVariable(read, wants);
    }
  }

  private readVariable(read: Read, wants: number | undefined): void {
    const { key } = read;
    if (this.story.counters[key]?.keeps)
      for (const value of wants === undefined ? [0, 1] : [wants])
        this.wanted.add(`${key} ${value}`);
    this.variableReads.push(read);
    if (key >= 0) this.variables.add(key);
    // Where there are fights, the hero's strength is kept in any case.
    else if (key === HERO_DAMAGE) this.readsHealth ||= !this.hasFights;
    else this.readsHealth ||= key !== HERO_LEVEL;
  }

  private readItem(item: number, hinders: boolean): void {
    if (item === this.story.potion) this.readsHealth = true;
    this.readReach(item);
    if (hinders) this.markHarmful(item);
  }

  /** Reads the holders round an item, and their lids. This is a loop, since things may nest very deeply. */
  private readReach(item: number): void {
    const pending = [item];
    for (const each of pending) {
      if (this.things.has(each)) continue;
      this.things.add(each);
      if (each !== this.story.potion && !this.isConstant(each)) this.items.add(each);
      for (const read of this.holdings.reachOf(each)) {
        if (read.part === 'variable') this.readVariable(read, read.wants);
        else pending.push(read.key);
      }
    }
  }

  /** `vertex` is left out by an effect, which finds the item anywhere. `onlyHelps` is about its being there. */
  private readLying(item: number, vertex: number | undefined, onlyHelps: boolean): void {
    this.readItem(item, false);
    if (vertex !== undefined && !onlyHelps) this.markExposed(item);
    // A thing goes wherever its holders go.
    for (const each of [item, ...this.holdings.holdersOf(item)]) {
      if (this.isConstant(each)) continue;
      this.markHarmful(each);
      this.placed.add(each);
      if (vertex !== undefined && this.hindering.has(each)) addToSet(this.sought, vertex, each);
    }
  }

  private readInside(item: number, holder: number): void {
    this.readItem(item, !this.isConstant(item));
    if (!this.isConstant(item)) this.placed.add(item);
    if (this.hindering.has(item)) addToSet(this.soughtIn, holder, item);
  }

  private markExposed(item: number): void {
    const holders = this.holdings.holdersOf(item);
    for (const each of [item, ...holders]) this.exposed.add(each);
    for (const holder of holders) this.wantClosed(holder);
    this.markHarmful(item);
  }

  /** The player can be rid of a thing by dropping what it is in, or by closing that while it is carried. */
  private markHarmful(item: number): void {
    if (!this.things.has(item)) return;
    const bags = this.holdings.holdersOf(item).filter((each) => this.supplies.items.has(each));
    for (const bag of bags) this.wantClosed(bag);
    for (const each of [item, ...bags].filter((thing) => this.items.has(thing))) {
      this.harmfulItems.add(each);
      const { isFixed, isDroppable } = itemOf(this.story, each);
      if (isDroppable && (!isFixed || this.supplies.items.has(each))) this.hindering.add(each);
    }
  }

  private wantClosed(holder: number): void {
    this.wanted.add(`${this.holdings.lidOf(holder)} 0`);
  }

  /** Whether the item is scenery that stays where the story first put it. */
  private isConstant(item: number): boolean {
    const isStuck = itemOf(this.story, item).isFixed && !this.supplies.items.has(item);
    return isStuck && this.index.writersOf({ part: 'carried', key: item }).length === 0;
  }

  /**
   * Dropping an item saves it from a rule's `remove`, unless the rule needs the item in order to run.
   * An action can also use one from the floor, but that gains nothing if it could as well be taken.
   */
  private readRemovals(source: StoryRule | Move, writes: readonly Write[]): void {
    const removed = new Set<number>();
    for (const write of writes) {
      const { part, key: item, by } = write;
      if (part !== 'carried' || !mayFall(write)) continue;
      const isNamed = 'topics' in source && (source.item === item || source.target === item);
      const isGuarded = this.guarded.has(item) || this.guarded.has(null);
      const isNeeded =
        (isNamed && !isGuarded && !itemOf(this.story, item).isFixed) ||
        ('condition' in source && failsWhen(source.condition, write, 0));
      if (!isNeeded || removed.has(item) || by?.[0] !== -1) this.markHarmful(item);
      removed.add(item);
    }
  }
}
