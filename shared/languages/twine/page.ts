import type { TwineDialect } from '../../story/twine';
import { plainText } from '../../util/text/markup';
import { Lines } from './lines';
import { blocksOf } from './paragraphs';
import { parseMarkup, type MarkupOptions } from './parse-markup';
import type { Node, Shown } from './syntax';

/** The name of the hook after which a Harlowe page shows its passage's own text. */
export const OWN_TEXT = ' own text';

export function linesOf<Each extends Shown>(
  shown: readonly Each[],
  dialect: TwineDialect,
): Lines<Each> {
  return new Lines(shown, dialect === 'common');
}

/** Lays out a passage without running any macros. */
export function linesOfSource(
  source: string,
  dialect: TwineDialect,
  isTakenAsTyped?: MarkupOptions<never>['isTakenAsTyped'],
): Lines<Node> {
  return linesOf(parseMarkup(source, { dialect, isTakenAsTyped }), dialect);
}

export function plainTextOf({ all }: Pick<Lines, 'all'>): string {
  return blocksOf(all).map(plainText).filter(Boolean).join('\n\n').trim();
}

/** The words of some lines. Pictures are described only if there are no other words. */
export function wordsOf({ all }: Pick<Lines, 'all'>): string {
  const words = all.map((line) => ({ ...line, runs: line.runs.filter(({ picture }) => !picture) }));
  return plainTextOf({ all: words }) || plainTextOf({ all });
}
