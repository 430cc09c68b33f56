import type { LibraryEntry } from '../../shared/ipc/play';
import { countOf } from '../../shared/text/prose';
import { vertexNoun } from '../../shared/story/traits';

export const KINDS = { choices: 'Choice story', words: 'Room adventure', keys: 'Monster map' };

export function actionFor({ progress }: LibraryEntry): string {
  if (progress.isOver) return 'See ending';
  return progress.isBegun ? 'Continue' : 'Play';
}

export function progressOf(entry: LibraryEntry): string {
  const { progress, vertexCount, endingCount, endingsFound } = entry;
  const size = countOf(vertexCount, vertexNoun(entry));
  const endings = countOf(endingCount, 'ending');
  return [
    progress.isBegun || progress.visited > 1 ? `${progress.visited} of ${size} seen` : size,
    ...(endingCount === 0
      ? []
      : [endingsFound > 0 ? `${endingsFound} of ${endings} found` : endings]),
  ].join(' · ');
}

/** The end of a path, which is what tells two files apart. */
export function shortPath(path: string): string {
  const parts = path.split(/(?=[\\/])/);
  return parts.length > 3 ? `…${parts.slice(-3).join('')}` : path;
}
