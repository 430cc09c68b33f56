import { note, refused, told, type Paragraph } from '../../../engine/game/outcome';
import type { GameState } from '../../../engine/game/state';
import type { History } from '../history';
import type { Turn, TurnOutcome } from '../turn';
import type { Advice } from './advice';
import { Hints, type HintQuery } from './hints';

const THINKING = 'Thinking…';
const NO_HINT = 'The hint was cut short. Ask again for it.';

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
  return isThinking ? [amend(past, state, last, refused(NO_HINT))] : [];
}

/** Hints whose search may take a while. The turn says "Thinking…", and the rest of its line waits. */
export class AwaitedHints<Rest> extends Hints {
  private open: { query: HintQuery; said: readonly Paragraph[]; rest: Rest } | null = null;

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
}
