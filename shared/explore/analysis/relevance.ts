import { rowOf, type Move } from '../../game/commands';
import { accessOfDark, movesOfSort, type StoryRule } from '../../game/move-access';
import { HERO_HP, mayFall, mayRise, type Access, type Read, type Write } from '../../rules/access';
import { accessOf, evaluateInPart } from '../../rules/meaning';
import { FORCED } from '../../story/story';
import type { Action, Story, Vertex } from '../../story/story';
import { ContestedVerbs, hidesCommand } from './contested-verbs';
import { Influence } from './influence';
import { ItemWays } from './item-ways';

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
  readonly items = new Set<number>();
  /** Items that a player may be better off without. Carrying any other never closes a way. */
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
  /** What counts: links, effective actions, actions that get in their way, and `builtIns`. */
  readonly counted = new Map<StoryRule | Move, Access>();
  /** The moves of the command table that need no link or action, and may change something that is read. */
  readonly builtIns: readonly Move[];
  readonly verbs: ContestedVerbs;
  readonly hasFights: boolean;
  readonly hasDice: boolean;
  /** Whether a forced passage changes something each time that it is taken. */
  readonly hasForcedCounting: boolean;
  /** Whether a condition reads health or potions, so that being hurt may open a way. */
  readsHealth = false;
  private readonly influence: Influence;
  private readonly ways: ItemWays;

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
    this.ways = new ItemWays(story, this.influence.effects, this.influence.diverting);

    this.readActions(story.actions);
    for (const vertex of story.byId) this.readVertex(vertex);
    this.readBuiltIns(plain);
    // Light has potions picked up, which may then close a way.
    for (const vertex of this.readsHealth ? story.byId : []) this.readDark(vertex, true);
    this.builtIns = [
      ...[...plain.keys()].filter((move) => this.counted.has(move)),
      ...movesOfSort(story, 'retreat'),
    ];

    const counted = [...this.counted];
    for (const [source, { writes }] of counted) this.readRemovals(source, writes);
    this.hasDice = counted.some(([, { writes }]) => writes.some(({ part }) => part === 'dice'));
    const counts = (write: Write): boolean =>
      mayRise(write) || (write.part === 'variable' && !write.to);
    this.hasForcedCounting = counted.some(
      ([source, { writes }]) => 'verb' in source && source.verb === FORCED && writes.some(counts),
    );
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
        this.read(access.reads, false);
      }
    }
  }

  private readVertex(vertex: Readonly<Vertex>): void {
    const { adjacent, actions } = vertex;
    const isContested = this.verbs.isContested(vertex);
    if (isContested) this.contested.add(vertex.id);
    this.readDark(vertex, false);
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
    if (vertex.dark) this.read(accessOfDark(vertex).reads, diverts);
  }

  private readActions(actions: readonly Action[]): void {
    for (const action of [...actions].reverse()) {
      const diverts = this.influence.diverting.has(action);
      const isEffective = this.effective.has(action);
      if (diverts || isEffective) this.readRule(action, diverts);
      // Its item must be lying here, so it may be worth dropping.
      if (isEffective && action.verb === 'take' && action.item !== null) this.hinder(action.item);
    }
  }

  private readRule(rule: StoryRule, diverts: boolean): void {
    const access = accessOf(rule);
    this.counted.set(rule, access);
    this.read(rule.effects.length > 0 ? this.influence.readsOf(rule) : access.reads, diverts);
  }

  /** A rule `diverts` when something else may happen because its condition fails. */
  private read(reads: readonly Read[], diverts: boolean): void {
    for (const { part, key, onlyHelps, vertex } of reads) {
      if (part === 'at-hand') this.readItem(key, false);
      else if (part === 'carried') this.readItem(key, diverts || !onlyHelps);
      else if (part === 'lying') this.readLying(key, vertex);
      else if (part === 'visited') this.visited.add(key);
      else if (part === 'swept' && this.story.byId[key]?.dirty) this.swept.add(key);
      else if (part === 'variable' && key >= 0) this.variables.add(key);
      else if (part === 'variable') this.readsHealth ||= key === HERO_HP;
    }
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
    if (this.items.has(item) && this.ways.canBeDropped(item)) this.hindering.add(item);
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
