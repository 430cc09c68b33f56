import { diagnose } from '../../story/diagnostics';
import type { ProblemSink } from '../../story/problem-list';
import { wordsOf } from '../../text/words';
import type { SourceText } from '../decode';
import { linesOf } from '../reader';

/** `?` is no word, but it means this in every story. */
const BUILT_IN = /^\?[\s=]+help$/i;

/** `N=NORTH` or `N NORTH`, one a line. */
export function dividerIn(line: string): RegExp {
  return line.includes('=') ? /=/ : /(?<=\S)\s+/;
}

export function readSynonyms(
  { file, text }: SourceText,
  diagnostics: ProblemSink,
): Record<string, string> {
  const synonyms = new Map<string, string>();
  for (const line of linesOf(text)) {
    const at = { file, line: line.number };
    if (BUILT_IN.test(line.text)) continue;
    const [[word, ...more] = [], meaning = [], ...extra] = line.text
      .split(dividerIn(line.text), 3)
      .map(wordsOf);
    const phrase = meaning.join(' ');
    // Building the story takes the words apart again, which leaves nothing of a run of quotes.
    const isUsable = wordsOf(word ?? '').length === 1 && wordsOf(phrase).length > 0;
    if (word === undefined || !isUsable || more.length + extra.length > 0) {
      diagnostics.push(diagnose('bad-synonym', at, line.text));
      continue;
    }
    const earlier = synonyms.get(word) ?? phrase;
    if (earlier !== phrase) diagnostics.push(diagnose('duplicate-field', at, word));
    synonyms.set(word, phrase);
  }
  return Object.fromEntries(synonyms);
}
