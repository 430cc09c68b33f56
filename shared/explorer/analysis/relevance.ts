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
import { OPPOSITE_MOVES } from '../../engine/game/thing-moves';
import { HERO_HP, isOfItem, mayFall, type Access, type Write } from '../../story/rules/access';
import { failsWhen } from '../../story/rules/meaning';
import { ANY_VERB, FORCED, itemOf } from '../../story/story';
import type { Action, Story, TurnRule, Vertex } from '../../story/story';
import { addTo } from '../../util/add-to';
import { ContestedVerbs, hidesCommand } from './contested-verbs';
import type { Holdings } from './holdings';
import { Influence } from './influence';
import { KeptParts } from './kept-parts';

/**
 * Goes through the rules which matter (see `Influence`) and the built-in moves that may change what
 * they read, so that the searches can soundly leave out every other move and part of a state.
 */
export class Relevance extends KeptParts {
  /** The items that monsters drop, each listed as often as it is dropped. */
  readonly loot: readonly number[];
  /** The hindering items whose drops the generous search can leave out. See `Arrangement`. */
  readonly floating: ReadonlySet<number>;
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
  readonly lights: readonly number[];
  readonly verbs: ContestedVerbs;
  /** Whether a fight or an effect rolls dice. */
  readonly hasDice: boolean;
  /** Whether an effect rolls dice. */
  readonly hasRolls: boolean;
  /** The forced passages that have effects, and the vertices with effects that a forced passage leads to. */
  readonly forced = new Set<StoryRule | Move>();
  private readonly influence: Influence;
  /** The counters that darkness depends on, the lids over the things that it asks about included. */
  private readonly lighting = new Set<number | undefined>();
  /** The items for which an action may run in place of `take`. `null` stands for every item. */
  private readonly guarded = new Set<number | null>();

  constructor(story: Story, holdings: Holdings) {
    super(story, holdings);
    this.lights = story.items.flatMap(({ isLight }, item) => (isLight ? item : []));
    this.verbs = new ContestedVerbs(story);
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
    const type = OPPOSITE_MOVES.find(([, undoing]) => undoing === move.type)?.[0];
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
