import type { Command } from '../../engine/commands/command';
import { sentenceIn } from '../../engine/commands/parse-command';
import { isGameCommand } from '../../engine/game/commands';
import type { Game } from '../../engine/game/game';
import { wayBack } from '../../engine/game/movement';
import { offersAt, type Offer } from '../../engine/game/offers';
import { note, refused } from '../../engine/game/outcome';
import { monsterAt } from '../../engine/game/state';
import { ANY_VERB } from '../../story/story';
import { clip, listOf, someOf } from '../../util/text/prose';
import { STOCK_VERBS } from '../../engine/vocabulary/stock-verbs';
import { choicesCalled } from './choice-words';
import { FIT } from './clause-fit';
import { expand } from './nouns';
import { rehearse, type Timeline } from './timeline';
import { Travel } from './travel/travel';
import type { TurnOutcome } from './turn';

// Decides whether a line such as `open door` means a command or the words of a choice.

/**
 * How strong a command's claim to its line is. With `whole`, it runs whatever the choices say. With
 * `most`, it yields to a choice with the very same words, and with `some`, to one that means the
 * same. With `none`, it would get only a stock reply, so it yields to any choice that is like it.
 */
export type Claim = 'whole' | 'most' | 'some' | 'none';

const MOST_ASKED = 6;
const LONGEST_QUOTED = 80;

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
  if (move?.type === 'wait') return 'most';
  if (move) return 'verb' in move && move.verb === ANY_VERB ? 'some' : 'whole';
  // `wait` succeeds anywhere, so a choice to wait is more likely what was meant.
  if (STOCK_VERBS.get(sentenceIn(command)?.verb ?? '')?.means === 'wait') return 'none';
  // A link called "About" or "Inventory" is the story's own answer. `help` must always list the commands.
  if (result === 'done' && command.length === 1 && command[0] !== 'help') return 'most';
  if (result === 'done' || asksFor?.length) return 'whole';
  // The author's own refusal, or a plain fact such as "You already have the lamp", is an answer.
  const [verb, noun] = command;
  const scene = game.surroundings();
  const within = verb === 'take' ? scene.held : scene.lying;
  const isOfItem =
    (verb === 'take' || verb === 'drop') && (noun === null || scene.calls(noun, within));
  const isAuthors = paragraphs.some(({ kind }) => kind === 'story');
  return isAuthors || isOfItem || (verb === 'sweep' && game.story.uses.dirt) ? 'some' : 'none';
}

export function wouldEnd(game: Game, { key }: Offer): boolean {
  return rehearse(game, ['choice', key]).after.status !== 'playing';
}

/** The choice that `back` would follow, so that the turn can be shown and saved as that choice. */
export function choiceBack(game: Game): Offer | undefined {
  const { story, state } = game;
  if (monsterAt(story, state) || rehearse(game, ['run']).move?.type !== 'run') return undefined;
  const back = wayBack(story, state);
  return offersAt(story, state).find(({ link }) => link === back);
}

/** Points out a choice called "Help" or the like, since typing that word runs the command. */
export function withChoiceReminder(game: Game, input: string, outcome: TurnOutcome): TurnOutcome {
  if (outcome.move || !/^(help|hint|save|restore|restart)$/i.test(input)) return outcome;
  const { offers, fit } = choicesCalled(game, input);
  const [offer] = offers;
  if (!offer || fit < FIT.whole) return outcome;
  const pointer = note(`For the choice "${offer.label}", type ${offer.sign ?? offer.key}.`);
  return { ...outcome, paragraphs: [...outcome.paragraphs, pointer] };
}

/** Asks which of some choices was meant. A question about just one can be answered with `yes`. */
export function askAbout(offers: readonly Offer[], isSame: boolean): TurnOutcome {
  const named = offers.map(
    ({ key, sign = key, label }) => `${sign}) ${clip(label, LONGEST_QUOTED)}`,
  );
  const few = someOf(named, MOST_ASKED, () => 'another');
  const list = listOf(few, 'or').replace(/[.?!]+$/, '');
  const [only, other] = offers;
  const question = refused(`${isSame && other ? 'Which do you mean:' : 'Did you mean'} ${list}?`);
  return {
    ...question,
    asks: only && !other ? { about: 'guess', line: only.key } : { about: 'choice' },
  };
}
