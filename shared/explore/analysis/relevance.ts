import { rowOf, type Move } from '../../game/commands';
import { movesOfSort, type StoryRule } from '../../game/move-access';
import { isMotionVerb } from '../../game/movement';
import { HERO_HP, mayFall, mayRise, type Access, type Read, type Write } from '../../rules/access';
import { accessOf, evaluateInPart } from '../../rules/meaning';
import { ANY_VERB, FORCED, isAction } from '../../story/story';
import type { Action, Story, Vertex } from '../../story/story';
import { ContestedVerbs, hidesCommand } from './contested-verbs';
import { spareNounOf } from './spare-noun';

/** Every action, and every link that has a condition or an effect. */
function rulesOf(story: Story): StoryRule[] {
  const rules: StoryRule[] = [...story.actions];
  for (const { adjacent, actions } of story.byId) {
    for (const link of adjacent) if (link.condition || link.effects.length > 0) rules.push(link);
    for (const action of actions) rules.push(action);
  }
  return rules;
}

/** Whether a rule can be set off only while the item is at hand. */
function needs(rule: StoryRule | Move, item: number): boolean {
  if ('entry' in rule && (rule.item === item || rule.target === item)) return true;
  if (!('condition' in rule) || !rule.condition) return false;
  const without = (fact: string, key: number): 0 | null =>
    fact === 'carried' && key === item ? 0 : null;
  return evaluateInPart(rule.condition, without) === false;
}

const nameOf = ({ part, key }: Read | Write): string =>
  `${part === 'at-hand' ? 'carried' : part} ${key}`;

/** The parts of a game's state that can change what happens next. The searches leave out the rest. */
export class Relevance {
  readonly variables = new Set<number>();
  readonly items = new Set<number>();
  /** Items that a player may be better off without. Carrying any other never closes a way. */
  readonly hindering = new Set<number>();
  readonly visited = new Set<number>();
  readonly swept = new Set<number>();
  /** Vertices where it matters which way the player came, monster or no monster. */
  readonly contested = new Set<number>();
  /** Actions that change something that is read. */
  readonly effective = new Set<Action>();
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

  constructor(private readonly story: Story) {
    this.verbs = new ContestedVerbs(story);
    this.hasFights = story.uses.monsterNames.size > 0;
    const plain = new Map(
      movesOfSort(story, 'plain').map((move) => [move, rowOf(move).access(story, move)]),
    );
    this.findEffective(new Map(rulesOf(story).map((rule) => [rule, accessOf(rule)])), [
      ...plain.values(),
    ]);

    const anywhere = this.readActions(story.actions, new Set(), (verb) =>
      isMotionVerb(story, verb),
    );
    for (const vertex of story.byId) this.readVertex(vertex, anywhere);
    this.readBuiltIns(plain);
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

  private findEffective(rules: ReadonlyMap<StoryRule, Access>, builtIns: readonly Access[]): void {
    const read = new Set(['dice 0', `carried ${String(this.story.potion)}`]);
    for (const { reads } of [...rules.values(), ...builtIns])
      for (const each of reads) read.add(nameOf(each));
    for (const [rule, { writes }] of rules) {
      if (isAction(rule) && writes.some((write) => read.has(nameOf(write))))
        this.effective.add(rule);
    }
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
      for (const [move, access] of moves)
        if (access.writes.some(isRead)) this.read(move, access, false);
    }
  }

  private readVertex(vertex: Readonly<Vertex>, anywhere: ReadonlySet<string>): void {
    const { adjacent, actions } = vertex;
    const isContested = this.verbs.isContested(vertex);
    if (isContested) this.contested.add(vertex.id);
    const isPlain = adjacent.every((link) => !link.condition && link.effects.length === 0);
    if (isPlain && actions.length === 0) return;

    const later = new Set<string | null>();
    for (const link of [...adjacent].reverse()) {
      const { verb } = link;
      const diverts = verb !== null && (verb === FORCED || later.has(verb) || hidesCommand(verb));
      this.read(link, accessOf(link), isContested || diverts);
      later.add(verb);
    }
    this.readActions(
      actions,
      anywhere,
      (verb) => later.has(verb) || (later.has(ANY_VERB) && isMotionVerb(this.story, verb)),
    );
  }

  /** Gives the verbs of the effective ones. `after` has those of actions that are tried later. */
  private readActions(
    actions: readonly Action[],
    after: ReadonlySet<string>,
    isPassage: (verb: string) => boolean,
  ): Set<string> {
    const later = new Set<string>();
    for (const action of [...actions].reverse()) {
      const { verb } = action;
      const diverts = later.has(verb) || after.has(verb) || isPassage(verb) || hidesCommand(verb);
      if (diverts || this.effective.has(action)) this.read(action, accessOf(action), diverts);
      if (this.effective.has(action)) later.add(verb);
    }
    return later;
  }

  /** A rule `diverts` when something else may happen because its condition fails. */
  private read(source: StoryRule | Move, access: Access, diverts: boolean): void {
    this.counted.set(source, access);
    for (const { part, key, onlyHelps } of access.reads) {
      if (part === 'at-hand') this.readItem(key, diverts && spareNounOf(this.story) === null);
      else if (part === 'carried') this.readItem(key, diverts || !onlyHelps);
      else if (part === 'visited') this.visited.add(key);
      else if (part === 'swept' && this.story.byId[key]?.dirty) this.swept.add(key);
      else if (part === 'variable' && key >= 0) this.variables.add(key);
      else if (part === 'variable') this.readsHealth ||= key === HERO_HP;
    }
  }

  private readItem(item: number, hinders: boolean): void {
    if (item === this.story.potion) this.readsHealth = true;
    else {
      this.items.add(item);
      if (hinders) this.hindering.add(item);
    }
  }

  /** Putting an item down saves it from `remove`, unless the rule needs it to be there. */
  private readRemovals(source: StoryRule | Move, writes: readonly Write[]): void {
    const removed = new Set<number>();
    for (const write of writes) {
      const { part, key: item, by } = write;
      if (part !== 'carried' || !mayFall(write) || !this.items.has(item)) continue;
      if (!needs(source, item) || removed.has(item) || by?.[0] !== -1) this.hindering.add(item);
      removed.add(item);
    }
  }
}
