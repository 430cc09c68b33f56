import type { Move } from '../../engine/game/commands';
import { standInsAnywhere } from '../../engine/game/move-access';
import { isMotionVerb } from '../../engine/game/movement';
import { ANY_VERB, RESERVED_VERBS, type Action } from '../../story/story';
import { addTo } from '../../util/add-to';
import { hidesCommand } from '../analysis/contested-verbs';
import type { Relevance } from '../analysis/relevance';
import { ANYWHERE, type IndexedRule, type RuleIndex } from '../analysis/rule-index';
import { topicMarksOf } from '../analysis/shadowing-actions';

/** An action that may shadow more than this many is treated more roughly, to keep the work linear. */
const MOST_SHADOWED = 100;

const keysOf = (action: Action, thing: number | null): string[] =>
  topicMarksOf(action).map((mark) => `${action.verb}|${thing}|${mark}`);

/**
 * An action "shadows" a later one when it takes a line that was meant for it, as the reply "You have
 * done that already" does. This finds the rules that such an action can shut.
 */
export class Shadows {
  /** The rules that matter, under the `keysOf` their actions, with no thing and with each that they name. */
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
        for (const key of keysOf(action, thing)) if (rule) addTo(this.byWords, key, rule);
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
    // As in `ShadowingActions`, the player can word a line so as to avoid an action about another thing or topic.
    const alike = rule.actions
      .flatMap((each) => keysOf(each, each.item ?? (each.topics.length > 0 ? null : each.target)))
      .flatMap((key) => this.byWords.get(key) ?? []);
    if (alike.length > MOST_SHADOWED) return null;
    const isTriedLater = ({ at, source }: IndexedRule): boolean =>
      at === rule.at ? entryOf(source) > entryOf(rule.source) : at === ANYWHERE;
    return [...alike.filter(isTriedLater), ...replaced];
  }
}

const entryOf = (source: IndexedRule['source']): number => ('entry' in source && source.entry) || 0;
