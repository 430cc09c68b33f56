import type { Noun, Selection } from '../../engine/commands/command';
import { isDark } from '../../engine/game/conditions';
import { askWhich } from '../../engine/game/find-item';
import type { Game } from '../../engine/game/game';
import { tellSearch } from '../../engine/game/narration/things';
import { isAside, note, refused, type Outcome, type Paragraph } from '../../engine/game/outcome';
import {
  contentsInReach,
  isClosed,
  isInState,
  itemsAt,
  monsterAt,
  withContents,
} from '../../engine/game/state';
import { holderCalled } from '../../engine/game/thing-commands';
import { itemOf } from '../../story/story';
import { capitalise, shownName } from '../../util/text/prose';
import { singularsOf } from '../../util/text/word-forms';
import { isNaming, itemsCalled, vocabularyOf } from '../../engine/vocabulary/vocabulary';
import { numberIn } from '../../engine/vocabulary/words';
import type { Timeline } from './timeline';

type Verb = 'take' | 'drop';

/** What `take all` reaches. It clears tables and fixed containers, but takes a box with its contents. */
function gathered({ story, state }: Game): readonly number[] {
  if (isDark(story, state)) return [];
  return withContents(story, state, itemsAt(story, state), (_story, _state, item) => {
    const { isFixed, walk } = itemOf(story, item);
    return isFixed && !walk ? contentsInReach(story, state, item) : [];
  });
}

/** The things that `all` means. `from` is the noun in "take all from table". */
function movable(game: Game, verb: Verb, from: Noun | null = null): number[] {
  const { story, state } = game;
  const holder = from === null ? null : holderCalled(game.surroundings(), from);
  const loose = typeof holder === 'number' ? contentsInReach(story, state, holder) : gathered(game);
  const isBare = (item: number): boolean => !isInState(story, state, item, 'worn');
  const within = verb === 'take' ? loose : state.carried.filter(isBare);
  const isGuarded = (item: number): boolean => item === story.potion && !!monsterAt(story, state);
  return within.filter((item) => !isGuarded(item) && !itemOf(story, item).isFixed);
}

/** The names of the items that `shells` or `two shells` means, where no one item has that name. */
export function alike(game: Game, verb: Verb, noun: Noun, isAll = false, from?: Noun): Noun[] {
  const { story } = game;
  const vocabulary = vocabularyOf(story);
  const words = noun.split(' ');
  const [first = '', last = ''] = [words[0], words.at(-1)];
  const count = words.length > 1 && !isNaming(vocabulary, first) ? numberIn(first) : 0;
  const isPlural = singularsOf(last).length > 0 && !vocabulary.nounWords.has(last);
  if (count === 0 && !isPlural && !isAll) return [noun];
  const within = movable(game, verb, from);
  const called = itemsCalled(vocabulary, noun, within);
  const items = within.filter((item) => called.includes(item));
  // `two keys` among several different keys is left as it is, so that the player is asked which.
  if (items.length === 0 || (count > 0 && count < items.length && called.length > 1)) return [noun];
  return items.slice(0, count || undefined).map((item) => itemOf(story, item).name);
}

/** The names of the items that a list, `all` or `all but …` means. */
export function expand(game: Game, verb: Verb, { all, nouns, only, from }: Selection): Noun[] {
  const { story } = game;
  if (only !== undefined) return alike(game, verb, only, true, from);
  if (!all) return nouns.flatMap((noun) => alike(game, verb, noun, false, from));
  const within = movable(game, verb, from);
  const spared = nouns.flatMap((noun) => itemsCalled(vocabularyOf(story), noun, within));
  return within.filter((item) => !spared.includes(item)).map((item) => itemOf(story, item).name);
}

/** Why nothing at all can be taken from, or put in, the thing that a noun names. It is `null` if some may. */
export function obstacleAt(game: Game, noun: Noun, verb: Verb): Outcome | null {
  const { story, state } = game;
  const scene = game.surroundings();
  const holder = holderCalled(scene, noun);
  if (typeof holder !== 'number') {
    const thing = scene.find(noun);
    return 'result' in thing && !thing.asksFor ? thing : null;
  }
  const isShut = itemOf(story, holder).holds === 'in' && isClosed(story, state, holder);
  const isBare = verb === 'take' && contentsInReach(story, state, holder).length === 0;
  const why = (isShut || isBare) && tellSearch(story, state, holder);
  return why ? refused(why) : null;
}

/** Takes or drops each item in turn. The command counts as done if any one of them was moved. */
export function handleEach(
  timeline: Timeline,
  verb: Verb,
  nouns: readonly Noun[],
  { into, from }: Pick<Selection, 'into' | 'from'>,
): Outcome {
  const { game, perform } = timeline;
  if (nouns.length === 0) return refused(`There is nothing to ${into ? 'put there' : verb}.`);
  const { at } = game.state;
  const isFromHolder = from !== undefined && holderCalled(game.surroundings(), from) !== null;
  const place = into ?? (isFromHolder ? (['from', from] as const) : null);
  const lines: string[] = [];
  const sequels: Paragraph[] = [];
  let isDone = false;
  let isCutShort: boolean | undefined;
  let question: Outcome | undefined;
  for (const noun of nouns) {
    // A forced passage may carry the player off halfway through the list.
    if (isCutShort || game.state.at !== at || game.state.status !== 'playing') break;
    const outcome = perform(place ? ['apply', into ? 'put' : verb, noun, ...place] : [verb, noun]);
    const rest = [...outcome.paragraphs];
    const answer = rest.splice(0, rest.findIndex((each) => !isAside(each)) + 1);
    ({ isCutShort } = outcome);
    isDone ||= outcome.result === 'done';
    if (outcome.asksFor && !question) question = outcome;
    else lines.push(`${capitalise(shownName(noun))}: ${answer.map(({ text }) => text).join(' ')}`);
    sequels.push(...rest);
  }
  const report = lines.length > 0 ? [note(lines.join('\n'))] : [];
  return {
    result: isDone ? 'done' : 'refused',
    paragraphs: [...report, ...sequels, ...(question?.paragraphs ?? [])],
    asksFor: question?.asksFor,
    isCutShort,
  };
}

/** Which of several things `it` means: the only one that can be taken or dropped, or else a question. */
export function oneOf(game: Game, verb: Verb, nouns: readonly Noun[]): Noun | Outcome {
  const { story } = game;
  const within = movable(game, verb);
  const items = new Set(nouns.flatMap((noun) => itemsCalled(vocabularyOf(story), noun, within)));
  const [first, second] = items;
  if (second !== undefined) return askWhich(story, [...items]);
  return first === undefined ? (nouns.at(-1) ?? '') : itemOf(story, first).name;
}

/** The names in `among` that a noun may mean. */
export function calledAmong({ story }: Game, noun: Noun, among: readonly string[]): Noun[] {
  const items = story.items.flatMap(({ name }, id) => (among.includes(name) ? id : []));
  return itemsCalled(vocabularyOf(story), noun, items).map((item) => itemOf(story, item).name);
}

/** Reads `brass` as the brass key, after a question about which key. */
export function narrow(game: Game, noun: Noun, among: readonly string[]): Noun {
  const [item, other] = calledAmong(game, noun, among);
  return item !== undefined && other === undefined ? item : noun;
}
