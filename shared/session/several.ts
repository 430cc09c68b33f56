import type { GameCommand, Selection } from '../commands/command';
import { itemsCalled, vocabularyOf } from '../vocabulary/vocabulary';
import type { Game } from '../game/game';
import { note, refused, type Outcome, type Paragraph } from '../game/outcome';
import { itemsAt } from '../game/state';
import { itemOf } from '../story/story';
import { capitalise, spokenName } from '../text/prose';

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
