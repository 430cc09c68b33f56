import type { Drops, Space } from '../space/space';

const FIRST_LIMIT = 1000;
const GROWTH = 8;
/** One generous state can take any amount of work, so that search's turn is capped in both. */
const WORK_PER_GENEROUS_STATE = 20;
/** Of what is left of the budget. */
const SHARES = { first: 0.4, leap: 2 / 3 };

/** Each allows all that the one before it does. The wider ones wait longer for their turn. */
const LADDER: readonly { drops: Drops; share: number }[] = [
  { drops: 'none', share: 1 },
  { drops: 'blocking', share: 1 },
  { drops: 'tested', share: 1 / GROWTH },
  { drops: 'anywhere', share: 1 / GROWTH },
];

export interface Trial {
  readonly drops: Drops;
  readonly limit: number;
  /** Whether it leaves out nothing that could help, so that finding nothing is a proof. */
  readonly isExact: boolean;
}

export interface Contest<T> {
  /** Gives the answer, or says whether a larger limit could change anything. */
  readonly search: (trial: Trial) => T | 'exhausted' | 'cut';
  /** The same for the generous search, if there is one. */
  readonly refute: ((limit: number) => T | 'exhausted' | 'cut') | null;
  /** A short cut that may find the answer, for when the searches have spent `after` in vain. */
  readonly leap: { readonly after: number; readonly run: () => T | null } | null;
}

/**
 * Gives the restricted, generous and exact searches turns of growing length until one has the
 * answer, so that one which could go on for ever does not starve the others.
 */
function takeTurns<T extends boolean>(space: Space, contest: Contest<T>): T {
  const { relevance, isGenerous, budget } = space.model;
  let ladder = LADDER.slice(0, relevance.hindering.size > 0 && !isGenerous ? undefined : 1);
  const exact = ladder.at(-1);
  let { refute } = contest;

  for (let limit = refute || ladder.length > 1 ? FIRST_LIMIT : Infinity; ; limit *= GROWTH) {
    for (const [turn, rung] of ladder.entries()) {
      const trial = { drops: rung.drops, limit: limit * rung.share, isExact: rung === exact };
      const found = contest.search(trial);
      if (typeof found === 'boolean') return found;
      if (found === 'exhausted') ladder = ladder.filter((other) => other !== rung);

      if (turn > 0) continue;
      const share = Math.min(1 / 3, (limit * WORK_PER_GENEROUS_STATE) / (budget.left + 1));
      const refuted = budget.attempt(budget.left === Infinity ? 1 : share, () => refute?.(limit));
      if (typeof refuted === 'boolean') return refuted;
      if (refuted === 'exhausted') refute = null;
    }
  }
}

/** The searches start again if the leap fails, which costs little, since their states are kept. */
export function escalate<T extends boolean>(space: Space, contest: Contest<T>): T {
  const { budget } = space.model;
  const { leap } = contest;
  const search = (): T => takeTurns(space, contest);
  if (!leap) return search();
  return (
    budget.attempt(SHARES.first, search, leap.after) ??
    budget.attempt(SHARES.leap, leap.run) ??
    search()
  );
}
