import type { GameCommand, Noun, Selection } from '../commands/command';
import type { Game } from '../game/game';
import { note, refused, type Outcome, type Paragraph } from '../game/outcome';
import { itemsAt } from '../game/state';
import { itemOf } from '../story/story';
import { capitalise, spokenName } from '../text/prose';
import { itemsCalled, vocabularyOf } from '../vocabulary/vocabulary';

export type Perform = (command: GameCommand) => Outcome;
type Verb = 'take' | 'drop';

/** The nouns that a list or `all` comes to. */
export function expand({ story, state }: Game, verb: Verb, selection: Selection): string[] {
  if (!selection.all) return [...selection.nouns];
  const within = verb === 'take' ? itemsAt(story, state) : state.carried;
  const spared = selection.nouns.flatMap((noun) => itemsCalled(vocabularyOf(story), noun, within));
  return within
    .filter((item) => item !== story.potion && !spared.includes(item))
    .map((item) => itemOf(story, item).name);
}

/** Takes or drops each in turn. It counts as done if any one of them was. */
export function handleEach(
  game: Game,
  verb: Verb,
  nouns: readonly string[],
  perform: Perform,
): Outcome {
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
    else lines.push(`${capitalise(spokenName(noun))}: ${answer?.text ?? ''}`);
    sequels.push(...rest);
  }
  const report = lines.length > 0 ? [note(lines.join('\n'))] : [];
  return {
    result: isDone ? 'done' : 'refused',
    paragraphs: [...report, ...sequels, ...(question?.paragraphs ?? [])],
    asksFor: question?.asksFor,
  };
}

/** What `it` means: the things last named or, where that makes no sense, the one thing here. */
export function meaningOfIt(game: Game, verb: string, named: readonly Noun[]): readonly Noun[] {
  const { story, state } = game;
  const lying = itemsAt(story, state);
  const inReach = verb === 'take' ? lying : [...lying, ...state.carried];
  if (named.some((noun) => itemsCalled(vocabularyOf(story), noun, inReach).length > 0))
    return named;
  if (verb === 'fight') return ['monster'];
  // A guess must never cost the player something that they did not name.
  if (named.length > 0 && verb !== 'take' && verb !== 'examine') return named;
  const [only, other] = verb === 'take' || verb === 'examine' ? lying : state.carried;
  return only !== undefined && other === undefined ? [itemOf(story, only).name] : named;
}

/** Reads `brass` as the brass key, after a question about which key. */
export function narrow({ story }: Game, noun: Noun, among: readonly string[]): Noun {
  const items = story.items.flatMap(({ name }, id) => (among.includes(name) ? id : []));
  const [item, other] = itemsCalled(vocabularyOf(story), noun, items);
  return item !== undefined && other === undefined ? itemOf(story, item).name : noun;
}
