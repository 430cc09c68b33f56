import { note, refused, told, type Outcome, type Paragraph } from '../../../engine/game/outcome';
import type { GameState } from '../../../engine/game/state';
import { goalOf, isAtEnding } from '../../../story/goal';
import { hides } from '../../../story/hidden-tools';
import { choicesOf } from '../../../story/labels';
import { vertexOf, type Story, type Vertex } from '../../../story/story';
import { countOf } from '../../../util/text/prose';
import { phraseOf } from '../../../util/text/words';
import type { History } from '../history';
import type { Question, Turn, TurnOutcome } from '../turn';
import type { Advice } from './advice';
import { commandIn, nudgeFor } from './nudges';

/** What an `Adviser` needs to know. */
export interface HintQuery {
  readonly states: readonly GameState[];
  readonly goal: readonly number[];
}

const THINKING = 'Thinking…';
const CUT_SHORT = 'The hint was cut short. Ask again for it.';
const HAS_MACROS = 'This story uses macros, which Wayfork does not run, so it has no hints.';
const NO_HINT = 'No hint could be worked out from here, though the game may well still be won.';

/** Searches for a hint. `null` means that the answer will come later, through `Session.receiveAdvice`. */
export type Advise = (query: HintQuery) => Advice | null;

function amend(past: History, state: GameState, last: Turn, outcome: TurnOutcome): Turn {
  const { result, paragraphs, asks } = outcome;
  const turn = { ...last, result, paragraphs, ...(asks && { asks }) };
  past.put(turn, state);
  return turn;
}

/** Rewrites a last turn that still says "Thinking…", when no answer is coming any more. */
export function abandonHint(past: History, state: GameState): Turn[] {
  const last = past.turns.at(-1);
  const [said] = last?.paragraphs ?? [];
  const isThinking = last && said?.kind === 'note' && said.text === THINKING;
  return isThinking ? [amend(past, state, last, refused(CUT_SHORT))] : [];
}

/** A page that offers "Try again" counts as a defeat, even if its author has not marked it as one. */
function isDefeat(vertex: Readonly<Vertex>): boolean {
  if (vertex.ending || !vertex.playsAgain) return vertex.ending === 'lose';
  return choicesOf(vertex).some(({ label }) => /try again|retry/i.test(label));
}

/** The conversation around `hint`: what to aim for, how much to give away, and when to go back. */
export class Hints<Rest> {
  /** The search that is under way. Its turn says "Thinking…", and the `rest` of its line waits. */
  private open: { query: HintQuery; said: readonly Paragraph[]; rest: Rest } | null = null;
  /** Whether the player has declined to rewind for a new ending, so that any ending will do. */
  private isSettling = false;
  /** The last query's goal: its name in a sentence, and any news to put before the next hint. */
  private aim = { name: '', news: '' };
  private lastNews = '';
  /** The last nudge, which is a vague hint, and its state. Asking again gives the exact command. */
  private nudged: { readonly text: string; readonly at: GameState } | undefined;

  constructor(private readonly story: Story) {}

  /** Hears a reply to an offer to rewind: yes gives the turn, no an answer, and anything else `null`. */
  hear(text: string, question?: Question): number | Outcome | null {
    if (question?.about !== 'rewind') return null;
    const reply = phraseOf(text);
    this.isSettling = reply !== 'yes' && reply !== 'y';
    if (!this.isSettling) return question.turn;
    return reply === 'no' ? told(note('Then play on.')) : null;
  }

  give(
    past: History,
    found: ReadonlySet<string>,
    advise: Advise | undefined,
    rest: Rest,
  ): TurnOutcome {
    const query = this.ask(past, found);
    if ('result' in query) return query;
    const advice = advise ? advise(query) : ({ kind: 'unknown' } as const);
    if (advice) return this.tell(advice, query);
    const thinking = told(note(THINKING));
    this.open = { query, said: thinking.paragraphs, rest };
    return { ...thinking, isCutShort: true };
  }

  /** Replaces "Thinking…" with the hint. Gives `null` if play has moved on. */
  receive(
    past: History,
    state: GameState,
    query: HintQuery,
    advice: Advice,
  ): { turn: Turn; rest: Rest } | null {
    const { open } = this;
    const last = past.turns.at(-1);
    if (open?.query !== query || last?.paragraphs !== open.said) return null;
    return { turn: amend(past, state, last, this.tell(advice, query)), rest: open.rest };
  }

  /** The query to search with, or an answer if there is nothing to search for. `found` names endings. */
  private ask(past: History, found: ReadonlySet<string>): HintQuery | TurnOutcome {
    if (this.story.hasMacros && !this.story.script) return refused(HAS_MACROS);
    const states = past.allStates();
    const now = states.at(-1);
    const endingAt = now && isAtEnding(this.story, now) ? now.at : null;
    if (endingAt !== null) this.isSettling = false;
    const goal = this.goalBeyond(found);
    if (goal.length === 0) return refused('This story has no ending to aim for.');
    const isThere = endingAt !== null && goal.includes(endingAt);
    return isThere ? told(note('You are there already.')) : { states, goal };
  }

  private tell(advice: Advice, { states }: HintQuery): TurnOutcome {
    const now = states.at(-1);
    if (advice.kind === 'unknown' || !now) return refused(NO_HINT);
    if (advice.kind === 'out-of-reach') return this.offerRewind(advice, states.length);
    const news = this.aim.news === this.lastNews ? '' : this.aim.news;
    this.lastNews = this.aim.news;
    const text = now === this.nudged?.at ? null : nudgeFor(this.story, now, advice);
    if (text === null || text === this.nudged?.text) {
      return told(note(news + commandIn(this.story, now, advice)));
    }
    this.nudged = { text, at: now };
    return told(note(`${news}${text} Ask again for the next command.`));
  }

  /** Aims for the wins, if any are marked, or else the endings not yet found. Defeats come last. */
  private goalBeyond(found: ReadonlySet<string>): number[] {
    const all = goalOf(this.story).map((id) => vertexOf(this.story, id));
    const fresh = all.filter(({ name }) => !this.isSettling && !found.has(name));
    const hasWin = all.some(({ ending }) => ending === 'win');
    const isNew = !hasWin && fresh.length > 0 && fresh.length < all.length;
    const known = all.length - fresh.length;
    this.aim = {
      name: isNew ? 'An ending that is new to you' : hasWin ? 'A winning ending' : 'A good ending',
      news: isNew
        ? `You have found ${known} of ${all.length} endings, and this leads to another. `
        : '',
    };
    const wanted = isNew ? fresh : all;
    const happy = wanted.filter((vertex) => !isDefeat(vertex));
    return (happy.length > 0 ? happy : wanted).map(({ id }) => id);
  }

  private offerRewind(
    lost: Extract<Advice, { kind: 'out-of-reach' }>,
    turnCount: number,
  ): TurnOutcome {
    const { name, news } = this.aim;
    const { rewindTo: turn, isOutOfTime } = lost;
    const why = isOutOfTime ? 'Too few turns are left. ' : '';
    const mayRewind = !hides(this.story, 'undo');
    if (turn === null || !mayRewind) {
      this.isSettling = true;
      const sequel = news === '' ? '' : ' Ask again for the way to any ending.';
      const since = mayRewind
        ? ', and no earlier turn was found from which it is not'
        : ' from here';
      return refused(`${why}${name} is out of reach${since}.${sequel}`);
    }
    // `turnCount` lacks the turn that asks this, which is taken back too.
    const back = countOf(turnCount - turn, 'turn');
    const question = refused(
      `${why}${name} is out of reach from here. Rewind ${back}, to when it was not? Type yes or no.`,
    );
    return { ...question, asks: { about: 'rewind', turn } };
  }
}
