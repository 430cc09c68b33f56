import { rowOf, type Move } from '../../engine/game/commands';
import { accessOfDark, standInsAnywhere, type StoryRule } from '../../engine/game/move-access';
import { isMotionVerb } from '../../engine/game/movement';
import { DICE, HERO_HP, HERO_POTIONS, isOfItem, subjectOf } from '../../story/rules/access';
import type { Ranges, Read } from '../../story/rules/access';
import { accessOf } from '../../story/rules/meaning';
import { operatorOf } from '../../story/rules/operators';
import type { Effect } from '../../story/rules/syntax-tree';
import { ANY_VERB, itemOf, NONE } from '../../story/story';
import type { Action, Story, TurnRule, Vertex } from '../../story/story';
import { hidesCommand } from './contested-verbs';
import type { Holdings } from './holdings';
import { isTurnRule, ruleIndexOf } from './rule-index';
import { ShadowingActions } from './shadowing-actions';
import { waysToWait } from './waiting';

/**
 * Finds the actions and effects that can affect where the player goes, so that the searches can
 * ignore the others. It works backwards: whatever a link reads matters, so does every rule that
 * writes it, and so does whatever those rules read. Nothing outside that set can reach a link.
 */
export class Influence {
  /** The actions that move the player or change something that matters. */
  readonly effective = new Set<Action>();
  /** The actions that, while their condition holds, may take a command meant for a move that matters. */
  readonly diverting = new Set<Action>();
  /** The turn rules that move the player or change something that matters. */
  readonly turnRules = new Set<TurnRule>();
  /** Whether time matters and `wait` may not work, so that any move at all may be needed to pass a turn. */
  readonly keepsEverything: boolean = false;
  /** The effects that change something that matters. */
  private readonly effects = new Set<Effect>();
  /** The parts of the state that matter, by their `subjectOf`. */
  private readonly subjects = new Map<string, Read>();
  /** For each action, the list of actions that are tried along with it. */
  private readonly shadowing = new Map<Action, ShadowingActions>();

  /** `reads` is what the built-in moves that have no item read. */
  constructor(
    private readonly story: Story,
    reads: readonly Read[],
    private readonly holdings: Holdings,
  ) {
    this.note([DICE, ...reads]);
    // An effect on the hero may end a life, or save one.
    this.note([HERO_HP, HERO_POTIONS].map((key) => ({ part: 'variable', key })));
    if (story.potion !== null) this.note([{ part: 'carried', key: story.potion }]);
    for (const vertex of story.byId) this.addVertex(vertex);
    if (story.actions.length > 0) {
      const all = [...story.byId.flatMap(({ actions }) => actions), ...story.actions];
      this.addActions(story.actions, all, (verb) => isMotionVerb(story, verb));
    }

    for (const rule of story.everyTurn) if (rule.to >= 0) this.markTurnRule(rule);
    this.spread();
    if (this.turnRules.size === 0) return;

    const { actions, isSure } = waysToWait(story, this.effective);
    this.keepsEverything = !isSure;
    for (const action of actions) this.markEffective(action);
    if (!isSure) this.note(story.items.map((_, key) => ({ part: 'at-hand', key })));
    this.spread();
  }

  /** Marks the rules that write whatever matters so far, and all that follows from them. */
  private spread(): void {
    const { writers } = ruleIndexOf(this.story);
    // The loop also visits the subjects that it adds.
    for (const [subject, read] of this.subjects) {
      if (isOfItem(read)) this.addItem(read.key);
      for (const [{ source, actions = NONE }, write] of writers.get(subject) ?? NONE) {
        for (const action of actions) this.markEffective(action);
        if (isTurnRule(source)) this.markTurnRule(source);
        if ('type' in source && 'item' in source) {
          this.note(rowOf(source).access(this.story, source).reads);
          this.divertStandIns(source);
        }
        const effect = 'effects' in source && source.effects[write.effect ?? -1];
        // Every roll advances the dice in the same way, whatever its range is worked out from.
        if (!effect || (subject === subjectOf(DICE) && !write.isConditional)) continue;
        this.effects.add(effect);
        this.note(operatorOf(effect).reads(effect));
      }
    }
  }

  /** What a rule reads, leaving out the reads of effects that do not matter. */
  readsOf(rule: StoryRule, ranges?: Ranges): readonly Read[] {
    const effects = rule.effects.filter((effect) => this.effects.has(effect));
    return accessOf({ ...rule, effects }, ranges).reads;
  }

  private addVertex(vertex: Readonly<Vertex>): void {
    const { adjacent, actions, dark } = vertex;
    if (dark) this.note(accessOfDark(vertex).reads);
    for (const link of adjacent) if (link.condition) this.note(this.readsOf(link));
    if (actions.length === 0) return;
    const verbs = new Set(adjacent.map(({ verb }) => verb));
    const isPassage = (verb: string): boolean =>
      verbs.has(verb) || (verbs.has(ANY_VERB) && isMotionVerb(this.story, verb));
    this.addActions(actions, actions, isPassage);
  }

  private addActions(
    actions: readonly Action[],
    triedWith: readonly Action[],
    isPassage: (verb: string) => boolean,
  ): void {
    const shadowing = new ShadowingActions(triedWith);
    for (const action of actions) {
      const { verb, to } = action;
      this.shadowing.set(action, shadowing);
      if (to >= 0) this.markEffective(action);
      if (verb === ANY_VERB || isPassage(verb) || hidesCommand(verb)) this.divert(action);
    }
  }

  /** An item that matters has to be reached, and any action that replaces moving it matters too. */
  private addItem(item: number): void {
    const { story, holdings } = this;
    const { isFixed, isDroppable, flags } = itemOf(story, item);
    this.note(holdings.reachOf(item));
    // Potions are picked up on arrival, unless they are in a holder, and are never dropped.
    const isPotion = item === story.potion;
    if (!isFixed && (!isPotion || holdings.isStowed(item)))
      this.divertStandIns({ type: 'take', item });
    if (!isDroppable || isPotion) return;
    this.divertStandIns({ type: 'drop', item });
    if ('worn' in flags) this.divertStandIns({ type: 'take off', item });
    for (const target of holdings.targetsOf(item))
      this.divertStandIns({ type: 'put', item, target });
  }

  private divertStandIns(move: Move): void {
    for (const action of standInsAnywhere(this.story, move)) this.divert(action);
  }

  private markEffective(action: Action): void {
    if (this.effective.has(action)) return;
    this.effective.add(action);
    this.note(this.readsOf(action));
    for (const earlier of this.shadowing.get(action)?.takeThoseBefore(action) ?? NONE) {
      this.divert(earlier);
    }
  }

  private markTurnRule(rule: TurnRule): void {
    if (this.turnRules.has(rule)) return;
    this.turnRules.add(rule);
    this.note(this.readsOf(rule));
  }

  private divert(action: Action): void {
    if (this.diverting.has(action)) return;
    this.diverting.add(action);
    this.note(this.readsOf(action));
  }

  private note(reads: readonly Read[]): void {
    for (const read of reads) this.subjects.set(subjectOf(read), read);
  }
}
