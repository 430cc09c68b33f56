import { placeName } from '../../game/narration/names';
import { note, refused, told, type Outcome } from '../../game/outcome';
import type { GameState } from '../../game/state';
import { goalOf } from '../../story/goal';
import { vertexOf, type Story } from '../../story/story';
import { countOf, midSentence, quoted, spokenName, withThe } from '../../text/prose';
import { phraseOf } from '../../text/words';
import type { History } from '../history';
import type { Question, TurnOutcome } from '../turn';
import type { Advice, Milestone } from './advice';
import { askForGoal, chosenEnding } from './answers';

function whereIs(story: Story, { vertex: name }: Milestone, at: number | undefined): string {
  const vertex = story.vertices.get(name);
  if (!vertex || vertex.id === at) return 'here';
  const isNamed = vertex.short !== null || !/^\d+$/.test(name);
  return isNamed ? `at ${quoted(midSentence(placeName(vertex)))}` : 'somewhere else';
}

/** Points at the next thing worth doing, without giving the command. */
function nudgeFor(story: Story, milestone: Milestone, at: number | undefined): string {
  const where = whereIs(story, milestone, at);
  const item = 'item' in milestone ? withThe(spokenName(milestone.item)) : '';
  switch (milestone.kind) {
    case 'take':
      return where === 'here' ? 'Something here is worth having.' : `Look for ${item} ${where}.`;
    case 'drop':
      return `Something that you carry will have to be left ${where}.`;
    case 'use':
      return `There is a use for ${item} ${where}.`;
    case 'fight':
      return `You will have to face ${withThe(milestone.monster)} ${where}.`;
    case 'sweep':
      return `The floor ${where} deserves some attention.`;
    case 'act':
      return `There is something to be done ${where}.`;
    case 'reach':
      return where.startsWith('at') ? `Try to arrive ${where}.` : 'It is time to move on.';
  }
}

/** What an `Adviser` needs to know. */
export interface HintQuery {
  readonly states: readonly GameState[];
  readonly goal: readonly number[];
}

const HAS_MACROS = 'This story uses macros, which Wayfork does not run, so it has no hints.';
const TOO_LARGE = 'There are too many possibilities from here to work out a hint.';

/** The conversation around `hint`: what to aim for, how much to give away, and when to go back. */
export class Hints {
  private chosenGoal: number | null = null;
  /** Where the last nudge was given. Asking again there gets the command. */
  private nudgedAt: GameState | undefined;

  constructor(private readonly story: Story) {}

  /** Takes a reply to the open question: a hint is due, or a turn to rewind to. Else `null`. */
  hear(text: string, question?: Question): 'hint' | number | Outcome | null {
    if (question?.about === 'goal') {
      this.chosenGoal = chosenEnding(this.story, text);
      return this.chosenGoal === null ? null : 'hint';
    }
    if (question?.about !== 'rewind') return null;
    const reply = phraseOf(text);
    if (reply === 'yes' || reply === 'y') return question.turn;
    // Whoever stays may want to aim for another ending.
    this.chosenGoal = null;
    return reply === 'no' ? told(note('Then play on.')) : null;
  }

  /** What to search for, or the answer where there is nothing to search for yet. */
  ask(past: History): HintQuery | TurnOutcome {
    if (this.story.hasMacros) return refused(HAS_MACROS);
    const marked = goalOf(this.story);
    if (marked.length === 0) return refused('This story has no ending to aim for.');
    const isUnmarked = marked.every((id) => vertexOf(this.story, id).ending !== 'win');
    if (isUnmarked && marked.length > 1 && this.chosenGoal === null) {
      return { ...askForGoal(this.story), asks: { about: 'goal' } };
    }
    const goal = this.chosenGoal === null ? marked : [this.chosenGoal];
    const states = past.allStates();
    const now = states.at(-1);
    if (now?.status === 'ended' && goal.includes(now.at))
      return told(note('You are there already.'));
    return { states, goal };
  }

  tell(advice: Advice, { states }: HintQuery): TurnOutcome {
    if (advice.kind === 'unknown') return refused(TOO_LARGE);
    if (advice.kind === 'out-of-reach') return this.offerRewind(advice.rewindTo, states.length);
    const now = states.at(-1);
    if (now === this.nudgedAt) return told(note(`Try "${advice.command}".`));
    this.nudgedAt = now;
    return told(
      note(`${nudgeFor(this.story, advice.milestone, now?.at)} Ask again for the next command.`),
    );
  }

  private offerRewind(turn: number | null, turnCount: number): TurnOutcome {
    const goal = this.chosenGoal === null ? 'A winning ending' : 'That ending';
    if (turn === null) {
      this.chosenGoal = null;
      return refused(
        `${goal} is out of reach, and no earlier turn was found from which it is not.`,
      );
    }
    // The turn that asks is not counted yet, and goes with the rest.
    const back = countOf(turnCount - turn, 'turn');
    const question = refused(
      `${goal} is out of reach from here. Rewind ${back}, to when it was not? Type yes or no.`,
    );
    return { ...question, asks: { about: 'rewind', turn } };
  }
}
