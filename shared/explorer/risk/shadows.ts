import type { Move } from '../../engine/game/commands';
import { standInsAnywhere } from '../../engine/game/move-access';
import { isMotionVerb } from '../../engine/game/movement';
import type { Condition } from '../../story/rules/syntax-tree';
import { ANY_VERB, NONE, RESERVED_VERBS, vertexOf, type Action } from '../../story/story';
import { addTo } from '../../util/add-to';
import { remembered } from '../../util/text/remembered';
import { hidesCommand } from '../analysis/contested-verbs';
import type { Relevance } from '../analysis/relevance';
import { ANYWHERE, type IndexedRule, type RuleIndex } from '../analysis/rule-index';

/** An action that may shadow more than this many is treated more roughly, to keep the work linear. */
const MOST_SHADOWED = 100;

/**
 * An action "shadows" a later one when it takes a line that was meant for it, as the reply "You have
 * done that already" does. This finds the rules that such an action can shut, and when it surely does.
 */
export class Shadows {
  /** The rules that matter, by each of their verbs, and again by each verb with a thing that they name. */
  private readonly byWords = new Map<string, IndexedRule[]>();
  /** For each action, the built-in moves that it may replace. `null` is a `put`, which has no rule. */
  private readonly replaced = new Map<Action, (IndexedRule | null)[]>();

  constructor(
    private readonly index: RuleIndex,
    { effective, items, holdings }: Relevance,
  ) {
    const replace = (move: Move, rule: IndexedRule | null): void => {
      for (const action of standInsAnywhere(index.story, move)) addTo(this.replaced, action, rule);
    };
    for (const rule of index.anywhere) if ('type' in rule.source) replace(rule.source, rule);
    for (const item of items)
      for (const target of holdings.targetsOf(item)) replace({ type: 'put', item, target }, null);
    for (const action of effective) {
      const rule = index.bySource.get(action);
      for (const thing of new Set([null, action.item, action.target]))
        if (rule) addTo(this.byWords, `${action.verb}|${thing}`, rule);
    }
  }

  /** Every rule that this one may shadow, or `null` if it may also take over some other kind of move. */
  shadowedBy(rule: IndexedRule): IndexedRule[] | null {
    const { story } = this.index;
    const isShared = ({ verb }: Action): boolean =>
      verb === ANY_VERB ||
      RESERVED_VERBS.has(verb) ||
      isMotionVerb(story, verb) ||
      hidesCommand(verb);
    if (!rule.actions || rule.actions.some(isShared)) return null;
    const replaced = rule.actions.flatMap((action) => this.replaced.get(action) ?? []);
    if (!replaced.every((each) => each !== null)) return null;
    // As in `ShadowingActions`, the player can word a line so as to avoid an action about another thing.
    const alike = rule.actions.flatMap(
      ({ verb, item, target, topics }) =>
        this.byWords.get(`${verb}|${topics.length > 0 ? item : (item ?? target)}`) ?? [],
    );
    if (alike.length > MOST_SHADOWED) return null;
    const isTriedLater = ({ at, source }: IndexedRule): boolean =>
      at === rule.at ? entryOf(source) > entryOf(rule.source) : at === ANYWHERE;
    return [...alike.filter(isTriedLater), ...replaced];
  }

  /**
   * The rule with all that must hold for it to run. Of two actions with the same verb, things and
   * topics, the engine runs the first that is possible, so the second needs the first to be shut.
   */
  readonly guarded = remembered((rule: IndexedRule): IndexedRule => {
    const { story } = this.index;
    const { actions: own, condition, at } = rule;
    if (!own) return rule;
    const hides = (first: Action, { verb, item, target, topics, entry }: Action): boolean =>
      first.entry < entry &&
      first.verb === verb &&
      first.item === item &&
      first.target === target &&
      String(first.topics) === String(topics);
    const { actions } = at === ANYWHERE ? story : vertexOf(story, at);
    const earlier = actions.filter((first) => own[0] && hides(first, own[0]));
    const parts = earlier.flatMap((first): Condition[] => {
      const verbs = this.index.bySource.get(first)?.actions ?? NONE;
      const hidesAll = own.every((action) => verbs.some((each) => hides(each, action)));
      return hidesAll && first.condition ? [{ type: 'not', part: first.condition }] : [];
    });
    if (parts.length === 0) return rule;
    return { ...rule, condition: { type: 'and', parts: parts.concat(condition ?? []) } };
  });
}

const entryOf = (source: IndexedRule['source']): number => ('entry' in source && source.entry) || 0;
