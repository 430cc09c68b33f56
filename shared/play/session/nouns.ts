import type { Noun, Selection } from '../../engine/commands/command';
import { askWhich } from '../../engine/game/find-item';
import type { Game } from '../../engine/game/game';
import { note, refused, type Outcome, type Paragraph } from '../../engine/game/outcome';
import { itemOf } from '../../story/story';
import { capitalise, shownName } from '../../util/text/prose';
import { singularsOf } from '../../util/text/word-forms';
import { isNaming, itemsCalled, vocabularyOf } from '../../engine/vocabulary/vocabulary';
import { numberIn } from '../../engine/vocabulary/words';
import type { Timeline } from './timeline';

type Verb = 'take' | 'drop';

function movable(game: Game, verb: Verb): number[] {
  const { story, state } = game;
  const within = verb === 'take' ? game.surroundings().lying : state.carried;
  return within.filter((item) => item !== story.potion && !itemOf(story, item).isFixed);
}

/** The names of the items that `shells` or `two shells` means, where no one item has that name. */
export function alike(game: Game, verb: Verb, noun: Noun, isAll = false): Noun[] {
  const { story } = game;
  const vocabulary = vocabularyOf(story);
  const words = noun.split(' ');
  const [first = '', last = ''] = [words[0], words.at(-1)];
  const count = words.length > 1 && !isNaming(vocabulary, first) ? numberIn(first) : 0;
  const isPlural = singularsOf(last).length > 0 && !vocabulary.nounWords.has(last);
  if (count === 0 && !isPlural && !isAll) return [noun];
  const within = movable(game, verb);
  const called = itemsCalled(vocabulary, noun, within);
  const items = within.filter((item) => called.includes(item));
  // `two keys` among several different keys is left as it is, so that the player is asked which.
  if (items.length === 0 || (count > 0 && count < items.length && called.length > 1)) return [noun];
  return items.slice(0, count || undefined).map((item) => itemOf(story, item).name);
}

/** The names of the items that a list, `all` or `all but …` means. */
export function expand(game: Game, verb: Verb, { all, nouns, only }: Selection): Noun[] {
  const { story } = game;
  if (only !== undefined) return alike(game, verb, only, true);
  if (!all) return nouns.flatMap((noun) => alike(game, verb, noun));
  const within = movable(game, verb);
  const spared = nouns.flatMap((noun) => itemsCalled(vocabularyOf(story), noun, within));
  return within.filter((item) => !spared.includes(item)).map((item) => itemOf(story, item).name);
}

/** Takes or drops each item in turn. The command counts as done if any one of them was moved. */
export function handleEach(timeline: Timeline, verb: Verb, nouns: readonly Noun[]): Outcome {
  const { game, perform } = timeline;
  if (nouns.length === 0) return refused(`There is nothing to ${verb}.`);
  const { at } = game.state;
  const lines: string[] = [];
  const sequels: Paragraph[] = [];
  let isDone = false;
  let question: Outcome | undefined;
  for (const noun of nouns) {
    // A forced passage may carry the player off halfway through the list.
    if (game.state.at !== at || game.state.status !== 'playing') break;
    const outcome = perform([verb, noun]);
    const [answer, ...rest] = outcome.paragraphs;
    isDone ||= outcome.result === 'done';
    if (outcome.asksFor && !question) question = outcome;
    else lines.push(`${capitalise(shownName(noun))}: ${answer?.text ?? ''}`);
    sequels.push(...rest);
  }
  const report = lines.length > 0 ? [note(lines.join('\n'))] : [];
  return {
    result: isDone ? 'done' : 'refused',
    paragraphs: [...report, ...sequels, ...(question?.paragraphs ?? [])],
    asksFor: question?.asksFor,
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
