import type { Command } from '../commands/command';
import { dispatch } from '../commands/dispatch';
import { sentenceIn } from '../commands/parse-command';
import { isGameCommand, type GameCommand } from '../game/commands';
import type { Game } from '../game/game';
import { wayBack } from '../game/movement';
import { offersAt, type Offer } from '../game/offers';
import { refused, type Outcome } from '../game/outcome';
import { monsterAt, type GameState } from '../game/state';
import { ANY_VERB } from '../story/story';
import { clip, listOf, someOf } from '../text/prose';
import { STOCK_VERBS } from '../vocabulary/stock-verbs';
import { expand } from './nouns';
import type { Timeline } from './timeline';
import { Travel } from './travel/travel';
import type { TurnOutcome } from './turn';

// What is needed to decide between a command and a choice that the same line may mean.

/**
 * A command's claim to its line. With the `whole` claim, it runs whatever the choices say. With
 * `some`, it gives way to a choice that says the same. With `none`, it would get only a stock reply.
 */
export type Claim = 'whole' | 'some' | 'none';

const MOST_ASKED = 6;
const LONGEST_QUOTED = 80;

/** What a command would do, leaving the game as it is. */
function rehearse(game: Game, command: GameCommand): Outcome & { readonly after: GameState } {
  const { state, isVerbose } = game;
  const outcome = { ...dispatch(game, command), after: game.state };
  Object.assign(game, { state, isVerbose });
  return outcome;
}

export function claimOf(timeline: Timeline, command: Command): Claim {
  const { game } = timeline;
  if (command[0] === 'travel') return new Travel(timeline).knows(command[1]) ? 'some' : 'none';
  if (command[0] === 'several') {
    const [, verb, selection] = command;
    const isDone = (noun: string): boolean => claimOf(timeline, [verb, noun]) === 'whole';
    return expand(game, verb, selection).some(isDone) ? 'whole' : 'some';
  }
  if (!isGameCommand(command)) return command[0] === 'map' ? 'some' : 'whole';
  const { result, move, asksFor, paragraphs } = rehearse(game, command);
  if (move) return 'verb' in move && move.verb === ANY_VERB ? 'some' : 'whole';
  // `wait` is done anywhere, and means less than a choice to wait does.
  if (STOCK_VERBS.get(sentenceIn(command)?.verb ?? '')?.means === 'wait') return 'none';
  if (result === 'done' || asksFor?.length) return 'whole';
  // The author's own refusal, or a plain fact such as "You already have the lamp", is an answer.
  const [verb, noun] = command;
  const isOfItem =
    (verb === 'take' || verb === 'drop') && (noun === null || game.surroundings().calls(noun));
  const isAuthors = paragraphs.some(({ kind }) => kind === 'story');
  return isAuthors || isOfItem || (verb === 'sweep' && game.story.uses.dirt) ? 'some' : 'none';
}

export function wouldEnd(game: Game, { key }: Offer): boolean {
  return rehearse(game, ['choice', key]).after.status !== 'playing';
}

/** The choice that `back` comes to, so that the turn is told and kept as that choice. */
export function choiceBack(game: Game): Offer | undefined {
  const { story, state } = game;
  if (monsterAt(story, state) || rehearse(game, ['run']).move?.type !== 'run') return undefined;
  const back = wayBack(story, state);
  return offersAt(story, state).find(({ link }) => link === back);
}

/** A question about one choice can be answered with `yes`. */
export function askAbout(offers: readonly Offer[], isSame: boolean): TurnOutcome {
  const named = offers.map(
    ({ key, sign = key, label }) => `${sign}) ${clip(label, LONGEST_QUOTED)}`,
  );
  const list = listOf(
    someOf(named, MOST_ASKED, () => 'another'),
    'or',
  ).replace(/[.?!]+$/, '');
  const [only, other] = offers;
  if (!only || other) return refused(`${isSame ? 'Which do you mean:' : 'Did you mean'} ${list}?`);
  return { ...refused(`Did you mean ${list}?`), asks: { about: 'guess', line: only.key } };
}
