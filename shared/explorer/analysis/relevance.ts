import { rowOf, type Move } from '../../engine/game/commands';
import {
  accessOfDark,
  accessOfRule,
  movesOfSort,
  type StoryRule,
} from '../../engine/game/move-access';
import { isMotionVerb } from '../../engine/game/movement';
import { HERO_DAMAGE, HERO_HP, HERO_LEVEL, mayFall } from '../../story/rules/access';
import type { Access, Ranges, Read, Write } from '../../story/rules/access';
import { evaluateInPart } from '../../story/rules/meaning';
import { FORCED } from '../../story/story';
import type { Action, Story, Vertex } from '../../story/story';
import { ContestedVerbs, hidesCommand } from './contested-verbs';
import { Influence } from './influence';
import { ItemWays } from './item-ways';
import { rangesOf } from './ranges';

function handles(rule: StoryRule | Move, item: number): boolean {
  return 'entry' in rule && (rule.item === item || rule.target === item);
}

/** Whether a rule's condition holds only while the item is carried. */
function requires(rule: StoryRule | Move, item: number): boolean {
  if (!('condition' in rule) || !rule.condition) return false;
  const without = (fact: string, key: number): 0 | null =>
    fact === 'carried' && key === item ? 0 : null;
  return evaluateInPart(rule.condition, without) === false;
}

/** The parts of a game's state that can change what happens next. The searches leave out the rest. */
export class Relevance {
  readonly variables = new Set<number>();
  /** Every read that counts of a variable, the hero's too. */
  readonly variableReads: Read[] = [];
  /** The items that monsters drop, each as often as it is dropped. */
  readonly loot: readonly number[];
  readonly items = new Set<number>();
  /** Items that a player may be better off without. Carrying any other never closes a way. */
  readonly burdens = new Set<number>();
  /** Those of them that can be dropped. */
  readonly hindering = new Set<number>();
  /** Items of which a rule asks where they lie, or that one puts somewhere. */
  readonly placed = new Set<number>();
  /** By vertex, the items that a rule looks for there. */
  readonly sought = new Map<number, Set<number>>();
  readonly visited = new Set<number>();
  readonly swept = new Set<number>();
  /** Vertices where it matters which way the player came, monster or no monster. */
  readonly contested = new Set<number>();
  /** Actions that move the player or change something that is read. */
  readonly effective: ReadonlySet<Action>;
  /** Rules whose failing may let something else happen. */
  readonly diverting = new Set<StoryRule | Move>();
  /** What counts: links, vertices, monsters, effective actions, those in their way, and `builtIns`. */
  readonly counted = new Map<StoryRule | Move, Access>();
  /** The moves of the command table that need no link or action, and may change something that is read. */
  readonly builtIns: readonly Move[];
  readonly verbs: ContestedVerbs;
  readonly hasFights: boolean;
  readonly hasDice: boolean;
  /** Whether an effect rolls them. */
  readonly hasRolls: boolean;
  /** The forced passages that have effects, and the vertices with effects that any leads to. */
  readonly forced = new Set<StoryRule | Move>();
  /** Whether health is kept exactly: being hurt may open a way, or only effects can hurt. */
  readsHealth = false;
  private readonly influence: Influence;
  private readonly ways: ItemWays;
  private readonly ranges: Ranges;

  constructor(private readonly story: Story) {
    this.verbs = new ContestedVerbs(story);
    this.hasFights = story.uses.monsterNames.size > 0;
    const plain = new Map(
      movesOfSort(story, 'plain').map((move) => [move, rowOf(move).access(story, move)]),
    );
    this.influence = new Influence(
      story,
      [...plain.values()].flatMap(({ reads }) => reads),
    );
    this.effective = this.influence.effective;
    this.loot = this.hasFights
      ? story.byId.flatMap(({ monsters }) => monsters.flatMap(({ drops }) => drops))
      : [];
    this.ways = new ItemWays(story, this.influence.effects, this.influence.diverting, this.loot);
    this.ranges = rangesOf(story, this.influence.effects);

    this.readActions(story.actions);
    for (const vertex of story.byId) this.readVertex(vertex);
    this.hasRolls = story.script?.hasRolls ?? this.isWritten(({ part }) => part === 'dice');
    this.readsHealth ||=
      !this.hasFights && this.isWritten(({ part, key }) => part === 'variable' && key === HERO_HP);
    this.readBuiltIns(plain);
    // Light has potions picked up, which may then close a way.
    for (const vertex of this.readsHealth ? story.byId : []) this.readDark(vertex, true);
    this.builtIns = [
      ...[...plain.keys()].filter((move) => this.counted.has(move)),
      ...movesOfSort(story, 'retreat'),
    ];

    for (const [source, { writes }] of this.counted) this.readRemovals(source, writes);
    this.hasDice = this.hasRolls || this.isWritten(({ part }) => part === 'dice');
  }

  /** Whether anything that counts makes such a write. */
  isWritten(test: (write: Write) => boolean): boolean {
    for (const { writes } of this.counted.values()) if (writes.some(test)) return true;
    return false;
  }

  /** One that counts may read something new, which makes another count. */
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
        if (!access.writes.some(isRead)) continue;
        this.counted.set(move, access);
        // A fight uses the hero's strength as it uses health.
        this.read(
          access.reads.filter(({ part, key }) => part !== 'variable' || key >= 0),
          false,
        );
      }
    }
  }

  private readVertex(vertex: Readonly<Vertex>): void {
    const { adjacent, actions } = vertex;
    const isContested = this.verbs.isContested(vertex);
    if (isContested) this.contested.add(vertex.id);
    // Light may bring a thing to hand whose action takes a passage over.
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
    if (vertex.dark) this.read(accessOfDark(vertex, this.ranges).reads, diverts);
  }

  private readActions(actions: readonly Action[]): void {
    for (const action of [...actions].reverse()) {
      const diverts = this.influence.diverting.has(action);
      const isEffective = this.effective.has(action);
      if (diverts || isEffective) this.readRule(action, diverts);
      // With its things out of the way, the verb takes its passage again.
      if (diverts && isMotionVerb(this.story, action.verb)) {
        for (const thing of [action.item, action.target]) if (thing !== null) this.hinder(thing);
      }
      // Its item must be lying here, so it may be worth dropping.
      if (isEffective && action.verb === 'take' && action.item !== null) this.hinder(action.item);
    }
  }

  private readRule(rule: StoryRule, diverts: boolean): void {
    const { reads: all, writes } = accessOfRule(rule, this.ranges);
    const reads = rule.effects.length > 0 ? this.influence.readsOf(rule, this.ranges) : all;
    this.counted.set(rule, { reads, writes });
    if (diverts) this.diverting.add(rule);
    this.read(reads, diverts);
  }

  /** A rule `diverts` when something else may happen because its condition fails. */
  private read(reads: readonly Read[], diverts: boolean): void {
    for (const read of reads) {
      const { part, key, onlyHelps, vertex } = read;
      if (part === 'at-hand') this.readItem(key, false);
      else if (part === 'carried') this.readItem(key, diverts || !onlyHelps);
      else if (part === 'lying') this.readLying(key, vertex);
      else if (part === 'visited') this.visited.add(key);
      else if (part === 'swept' && this.story.byId[key]?.dirty) this.swept.add(key);
      else if (part === 'variable') this.readVariable(read);
    }
  }

  private readVariable(read: Read): void {
    const { key } = read;
    this.variableReads.push(read);
    if (key >= 0) this.variables.add(key);
    // Where there are fights, the hero's strength is kept in any case.
    else if (key === HERO_DAMAGE) this.readsHealth ||= !this.hasFights;
    else this.readsHealth ||= key !== HERO_LEVEL;
  }

  private readItem(item: number, hinders: boolean): void {
    if (item === this.story.potion) this.readsHealth = true;
    else if (!this.ways.isConstant(item)) this.items.add(item);
    if (hinders) this.hinder(item);
  }

  private readLying(item: number, vertex: number | undefined): void {
    if (this.ways.isConstant(item)) return;
    this.readItem(item, true);
    this.placed.add(item);
    if (vertex === undefined || !this.hindering.has(item)) return;
    this.sought.set(vertex, (this.sought.get(vertex) ?? new Set<number>()).add(item));
  }

  private hinder(item: number): void {
    if (!this.items.has(item)) return;
    this.burdens.add(item);
    if (this.ways.canBeDropped(item)) this.hindering.add(item);
  }

  /**
   * Putting an item down saves it from `remove`, unless the rule needs it to be there. An action
   * may make do with one on the floor, which is no gain where that one could as well be picked up.
   */
  private readRemovals(source: StoryRule | Move, writes: readonly Write[]): void {
    const removed = new Set<number>();
    for (const write of writes) {
      const { part, key: item, by } = write;
      if (part !== 'carried' || !mayFall(write)) continue;
      const isNeeded =
        (handles(source, item) && this.ways.isFreeToTake(item)) || requires(source, item);
      if (!isNeeded || removed.has(item) || by?.[0] !== -1) this.hinder(item);
      removed.add(item);
    }
  }
}
