import { distance } from 'fastest-levenshtein';

const LONGEST_COMPARED = 100;

function isSwap(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

/** The candidate that `word` is most likely a typo for, ignoring case. The earliest wins a tie. */
export function nearest(word: string, candidates: Iterable<string>): string | null {
  if (word.length > LONGEST_COMPARED) return null;
  const wanted = word.toLowerCase();
  let best: string | null = null;
  let bestCost = Math.max(1, Math.floor(wanted.length / 3)) + 0.1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - wanted.length) >= bestCost + 1) continue;
    const lower = candidate.toLowerCase();
    const edits = distance(wanted, lower);
    // Swapping two letters is the commonest typo, so it costs less than any other edit.
    const cost = edits === 2 && isSwap(wanted, lower) ? 0.9 : edits;
    if (cost < bestCost && edits < Math.max(wanted.length, lower.length)) {
      best = candidate;
      bestCost = cost;
    }
  }
  return best;
}
