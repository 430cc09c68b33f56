import {
  RESERVED_VERBS,
  ANY_VERB,
  itemOf,
  vertexOf,
  type Action,
  type Story,
} from '../../story/story';
import { WordIndex } from '../../util/text/word-forms';
import { STOCK_VERBS } from '../vocabulary/stock-verbs';
import { itemsCalled, vocabularyOf } from '../vocabulary/vocabulary';
import { isArticle, PLACES } from '../vocabulary/words';
import { actionsFor, isPossible } from './actions';
import { COMMAND_WORDS, type Move } from './commands';
import { askForNoun, findItem } from './find-item';
import { isMotionVerb, openPassage, passageFor } from './movement';
import { refused, type Outcome } from './outcome';
import { isCarried, type GameState } from './state';

// Matches what the player typed against the story's own actions and passages.

/** A verb with all that was said after it. Two things with no preposition may be in either order. */
export interface Sentence {
  readonly verb: string;
  readonly noun: string | null;
  readonly preposition: string | null;
  /** A second thing or, after `about`, a topic. */
  readonly second: string | null;
}

export function sentenceOf(verb: string, noun: string | null = null): Sentence {
  return { verb, noun, preposition: null, second: null };
}

const TAKING_AND_DROPPING = ['take', 'get', 'pick', 'put'];

function hasPassageFor(story: Story, state: GameState, verb: string): boolean {
  return vertexOf(story, state.at).adjacent.some(
    (link) => link.verb === verb || (link.verb === ANY_VERB && isMotionVerb(story, verb)),
  );
}

export function fits(story: Story, noun: string | null, item: number | null): boolean {
  return (
    noun !== null && item !== null && itemsCalled(vocabularyOf(story), noun, [item]).length > 0
  );
}

/** Whether the action names no thing and no topic, and so answers its verb whatever follows it. */
function isBare({ item, target, topics }: Action): boolean {
  return item === null && target === null && topics.length === 0;
}

/** The actions that the verb could set off now, in the order that they are tried. */
function possibleActions(story: Story, state: GameState, verb: string): Action[] {
  const possible = actionsFor(story, state, verb).filter(
    (action) =>
      isPossible(story, state, action) && !(RESERVED_VERBS.has(verb) && action.item === null),
  );
  if (verb === ANY_VERB || !openPassage(story, state, verb)) return possible;
  // A catch-all action, such as "You jump on the spot", gives way to an open passage with its verb.
  return possible.filter(
    (action) => !isBare(action) || (action.condition !== null && !story.actions.includes(action)),
  );
}

/** The move for the action whose topic the player mentioned. The topic with the most words wins. */
function byTopic(actions: readonly Action[], said: Sentence, named: number | null): Move | null {
  let best: Move | null = null;
  let most = 0;
  for (const { verb, item, target, topics } of actions) {
    if (topics.length === 0 || (item !== null && said.noun !== null && item !== named)) continue;
    const words = said.second ?? (item === null ? said.noun : null);
    const index = new WordIndex(words?.split(' ') ?? []);
    for (const topic of topics) {
      const needed = topic
        .split(' ')
        .filter((word, _, all) => all.length === 1 || !isArticle(word));
      if (needed.length <= most || !needed.every((word) => index.has(word))) continue;
      [best, most] = [{ type: 'act', verb, item, target, topic }, needed.length];
    }
  }
  return best;
}

export function moveOf({ verb, item, target }: Action): Move {
  return { type: 'act', verb, item, target, topic: null };
}

/** Finds the action that the sentence means. With `infers`, a lone verb takes its only possible item. */
export function resolveAction(
  story: Story,
  state: GameState,
  said: Sentence,
  infers: boolean,
): Move | Outcome | null {
  const possible = possibleActions(story, state, said.verb);
  if (possible.length === 0) return null;
  const things = [
    ...new Set(possible.flatMap(({ item, target }) => [item ?? [], target ?? []].flat())),
  ];
  const named = said.noun === null ? null : findItem(story, said.noun, things);
  if (typeof named === 'object' && named !== null) return named;
  const onTopic = byTopic(possible, said, named);
  if (onTopic) return onTopic;

  const actions = possible.filter(({ topics }) => topics.length === 0);
  const other = said.second === null ? null : findItem(story, said.second, things);
  if (typeof other === 'object' && other !== null) return other;
  if (said.second !== null) {
    const action = byTwoThings(story, state, actions, said, [named, other]);
    return action ? moveOf(action) : null;
  }

  const items = [...new Set(actions.flatMap(({ item, target }) => item ?? target ?? []))];
  const meant = said.noun === null && infers ? items[0] : named;
  // `put on coat` is another verb, and not `put coat on hook` with the hook left out.
  const isPhrase = STOCK_VERBS.has(`${said.verb} ${said.preposition}`);
  const fitting = actions
    .filter(({ item, target }) => !isPhrase || item === null || target === null)
    .filter((each) => isBare(each) || (each.item ?? each.target) === meant);
  const [first] = fitting;
  if (!first) {
    // `feed cat` names only the target. That is enough if the cat is fixed and only one item fits.
    const isFixture = named !== null && itemOf(story, named).isFixed;
    const [only, ...more] = isFixture ? actions.filter(({ target }) => target === named) : [];
    return only && more.every(({ item }) => item === only.item) ? moveOf(only) : null;
  }
  if (!isBare(first) && said.noun === null && items.length > 1) return askForNoun(said.verb);
  if (first.item === null || first.target === null) return moveOf(first);

  // The player left out the target. Prefer a like action that needs none, or else the only target.
  const isOwn = (action: Action): boolean => !story.actions.includes(action);
  const beside = fitting.filter((each) => each.item === meant && isOwn(each) === isOwn(first));
  const plain = beside.find(({ target }) => target === null);
  if (plain ?? beside.every(({ target }) => target === first.target)) return moveOf(plain ?? first);
  return refused('You will have to say where, or with what.');
}

/** The action for a sentence with two things. One that names both beats one that names either or neither. */
function byTwoThings(
  story: Story,
  state: GameState,
  actions: readonly Action[],
  { noun, preposition }: Sentence,
  [named, other]: readonly [number | null, number | null],
): Action | undefined {
  const namesBoth = ({ item, target }: Action): boolean =>
    target !== null &&
    ((target === other && (item === null || item === named || noun === null)) ||
      (preposition === null && target === named && item === other));
  // `unlock door with key` uses the key, but `throw lamp at rock` does not throw the rock.
  const isMeans =
    other !== null &&
    (preposition === null || preposition === 'with' || !isCarried(story, state, other));
  return (
    actions.find(namesBoth) ??
    actions.find(
      ({ item, target }) =>
        target === null && (item === null || item === named || (isMeans && item === other)),
    )
  );
}

/** Resolves one of the story's own verbs: to an action if one applies, else to an open passage. */
export function resolveVerb(story: Story, state: GameState, said: Sentence): Move | Outcome | null {
  const { verb } = said;
  const action = resolveAction(story, state, said, true);
  if (action || !passageFor(story, state, verb)) return action;
  // If an action replaces the passage, the player cannot bypass it by adding words after the verb.
  const hasWords = said.noun !== null || said.second !== null;
  return (
    (hasWords ? resolveAction(story, state, sentenceOf(verb), true) : null) ?? { type: 'go', verb }
  );
}

/** Whether the story has its own use for the verb here, with these things if any are given. */
export function claimsVerb(story: Story, state: GameState, said: Sentence): boolean {
  const { verb, noun } = said;
  const action = resolveAction(story, state, said, true);
  if (action && ('result' in action || ('item' in action && action.item !== null))) return true;
  // `get lamp`, `sweep floor` and `drink potion` keep their meaning beside a story's bare verb.
  const isUsual =
    verb === 'drink'
      ? fits(story, noun, story.potion)
      : noun !== null &&
        (PLACES.has(noun) || TAKING_AND_DROPPING.includes(COMMAND_WORDS.get(verb) ?? ''));
  return !isUsual && (action !== null || hasPassageFor(story, state, verb));
}
