import { mayStandIn } from '../../engine/game/actions';
import { accessOfDark, type StoryRule } from '../../engine/game/move-access';
import { isMotionVerb } from '../../engine/game/movement';
import {
  DICE,
  HERO_HP,
  HERO_POTIONS,
  subjectOf,
  type Ranges,
  type Read,
} from '../../story/rules/access';
import { accessOf } from '../../story/rules/meaning';
import { operatorOf } from '../../story/rules/operators';
import type { Effect } from '../../story/rules/syntax-tree';
import { ANY_VERB, itemOf, NONE } from '../../story/story';
import type { Action, Story, Vertex } from '../../story/story';
import { addTo } from '../../util/add-to';
import { hidesCommand } from './contested-verbs';
import { ShadowingActions } from './shadowing-actions';

/**
 * Which actions and effects can bear on where the player goes. It works back from the links: what
 * they read matters, so does a rule that writes it, and so does all that such a rule reads in turn.
 */
export class Influence {
  /** Actions that move the player or change something that matters. */
  readonly effective = new Set<Action>();
  /** Actions that, while they are possible, may keep the player from a move that matters. */
  readonly diverting = new Set<Action>();
  /** Effects that change something that matters. */
  readonly effects = new Set<Effect>();
  private readonly names = new Set<string>();
  private readonly writers = new Map<string, [StoryRule, Effect][]>();
  /** By item, those that stand in for taking or dropping it. */
  private readonly standIns = new Map<string, Action[]>();
  /** The list in which each action's rivals are found. */
  private readonly rivals = new Map<Action, ShadowingActions>();

  /** `reads` are those of the built-in moves. */
  constructor(
    private readonly story: Story,
    reads: readonly Read[],
  ) {
    this.note([DICE, ...reads]);
    // An effect on the hero may end a life, or save one.
    this.note([HERO_HP, HERO_POTIONS].map((key) => ({ part: 'variable', key })));
    if (story.potion !== null) this.note([{ part: 'carried', key: story.potion }]);
    for (const vertex of story.byId) this.addVertex(vertex);
    if (story.actions.length > 0) {
      const all = new ShadowingActions([
        ...story.byId.flatMap(({ actions }) => actions),
        ...story.actions,
      ]);
      this.addActions(story.actions, all, (verb) => isMotionVerb(story, verb));
    }

    // The set grows while it is gone through.
    for (const name of this.names) {
      for (const action of this.standIns.get(name) ?? NONE) this.divert(action);
      for (const [rule, effect] of this.writers.get(name) ?? NONE) {
        if ('entry' in rule) this.count(rule);
        // Any roll moves the dice on alike, whatever it is worked out from.
        if (name === subjectOf(DICE)) continue;
        this.effects.add(effect);
        this.note(operatorOf(effect).reads(effect));
      }
    }
  }

  /** What a rule depends on, but for the effects that change nothing that matters. */
  readsOf(rule: StoryRule, ranges?: Ranges): readonly Read[] {
    const effects = rule.effects.filter((effect) => this.effects.has(effect));
    return accessOf({ ...rule, effects }, ranges).reads;
  }

  private addVertex(vertex: Readonly<Vertex>): void {
    const { adjacent, actions, dark, monsters } = vertex;
    this.addWriter(vertex);
    for (const monster of monsters) this.addWriter(monster);
    if (dark) this.note(accessOfDark(vertex).reads);
    for (const link of adjacent) {
      if (link.condition) this.note(this.readsOf(link));
      this.addWriter(link);
    }
    if (actions.length === 0) return;
    const verbs = new Set(adjacent.map(({ verb }) => verb));
    this.addActions(
      actions,
      new ShadowingActions(actions),
      (verb) => verbs.has(verb) || (verbs.has(ANY_VERB) && isMotionVerb(this.story, verb)),
    );
  }

  private addActions(
    actions: readonly Action[],
    rivals: ShadowingActions,
    isPassage: (verb: string) => boolean,
  ): void {
    for (const action of actions) {
      const { verb, item, to } = action;
      this.rivals.set(action, rivals);
      this.addWriter(action);
      if (to >= 0) this.count(action);
      if (verb === ANY_VERB || isPassage(verb) || hidesCommand(verb)) this.divert(action);
      else if (item !== null && this.blocksHandling(action, item)) {
        addTo(this.standIns, subjectOf({ part: 'at-hand', key: item }), action);
      }
    }
  }

  /** Scenery is never taken, nor a potion taken or dropped, so to stand in for that blocks nothing. */
  private blocksHandling(action: Action, item: number): boolean {
    const { isFixed, isDroppable } = itemOf(this.story, item);
    return (
      item !== this.story.potion &&
      ((!isFixed && mayStandIn(action, 'take', item)) ||
        (isDroppable && mayStandIn(action, 'drop', item)))
    );
  }

  private addWriter(rule: StoryRule): void {
    for (const effect of rule.effects) {
      for (const write of operatorOf(effect).writes(effect)) {
        addTo(this.writers, subjectOf(write), [rule, effect]);
      }
    }
  }

  private count(action: Action): void {
    if (this.effective.has(action)) return;
    this.effective.add(action);
    this.note(this.readsOf(action));
    for (const rival of this.rivals.get(action)?.takeThoseBefore(action) ?? NONE) {
      this.divert(rival);
    }
  }

  private divert(action: Action): void {
    if (this.diverting.has(action)) return;
    this.diverting.add(action);
    this.note(this.readsOf(action));
  }

  private note(reads: readonly Read[]): void {
    for (const read of reads) this.names.add(subjectOf(read));
  }
}
