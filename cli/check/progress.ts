import type { CheckEvent } from '../../node/class-set/check-files';
import { notify } from '../notify';
import { plainLine } from '../plain';

type ProgressEvent = Extract<CheckEvent, { type: 'progress' }>;

const FALLBACK_WIDTH = 80;

/** At a terminal, one line that is written over. Elsewhere, a line for each story of several. */
export function showProgress({ done, total, given, states, maxStates }: ProgressEvent): void {
  const count = `[${done + 1}/${total}]`;
  if (!process.stderr.isTTY) {
    if (total > 1 && maxStates === 0) notify(plainLine(`${count} ${given}`));
    return;
  }
  const searched = states > 0 ? ` ${states.toLocaleString('en')} states in` : '';
  // A line that wrapped could not be written over.
  const width = (process.stderr.columns || FALLBACK_WIDTH) - 1;
  clearProgress();
  process.stderr.write(plainLine(`${count}${searched} ${given}`).slice(0, width));
}

export function clearProgress(): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(1);
}
