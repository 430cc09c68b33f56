import { diagnose, type Diagnostic } from '../../story/diagnostics';
import { wordsOf } from '../../text/words';
import type { SourceText } from '../decode';
import { linesOf } from '../reader';

/** `N=NORTH` or `N NORTH`, one a line. */
export function readSynonyms(
  { file, text }: SourceText,
  diagnostics: Diagnostic[],
): Record<string, string> {
  const pairs: [string, string][] = [];
  for (const line of linesOf(text)) {
    const [word = [], meaning = [], ...extra] = line.text
      .split(line.text.includes('=') ? '=' : /\s+/)
      .map(wordsOf);
    if (word.length === 1 && meaning.length > 0 && extra.length === 0) {
      pairs.push([word.join(''), meaning.join(' ')]);
    } else {
      diagnostics.push(diagnose('bad-synonym', { file, line: line.number }, line.text));
    }
  }
  return Object.fromEntries(pairs);
}
