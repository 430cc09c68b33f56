import { commandBegunBy } from '../game/commands';
import type { Expectation } from '../parse-tokens';
import { wordsOf } from '../text/words';
import { spellOut, tokenise, type Scope } from './lexer';
import { nounsFor, type Lexicon } from './lexicon';
import { commandGrammar } from './parse-command';
import { lastCommandStart } from './split-line';
import { PLACES } from '../vocabulary/words';

/** The grammar allows these, but nobody needs help to type them. */
const NOT_OFFERED = new Set([',', 'the', 'it', 'to']);
/** No name or verb that is worth completing has more words. */
const LONGEST_COMPLETION = 6;

function wordsFor(expected: Expectation, command: string, lexicon: Lexicon): readonly string[] {
  if ('literal' in expected) return NOT_OFFERED.has(expected.literal) ? [] : [expected.literal];
  if (expected.type === 'item') return nounsFor(command, lexicon);
  if (expected.type === 'place')
    return commandBegunBy(command)?.slots.includes('place') ? [...PLACES] : [];
  return expected.type === 'verb' ? lexicon.verbs : [];
}

function wordsAfter(head: string, scope: Scope, lexicon: Lexicon, isAnswer: boolean): string[] {
  if (wordsOf(head).length === 0) {
    return [...(isAnswer ? nounsFor('', lexicon) : []), ...lexicon.commands, ...lexicon.verbs];
  }
  const tokens = tokenise(spellOut(head, scope, true), scope, 'command');
  const isNoun = (expected: Expectation): number => Number('type' in expected);
  return commandGrammar
    .expectedAfter(tokens)
    .sort((a, b) => isNoun(b) - isNoun(a))
    .flatMap((expected) => wordsFor(expected, tokens[0]?.text ?? '', lexicon));
}

/** The lines that this one may be the start of, each longer by the rest of one word or name. */
export function complete(line: string, scope: Scope, lexicon: Lexicon, isAnswer = false): string[] {
  const start = lastCommandStart(line);
  const wordStarts = [...line.slice(start).matchAll(/(?<=^|[\s,])(?:[^\s,]|$)/g)];
  // The earliest start comes first, so that `brass k` is seen as the start of one name.
  for (const { index } of wordStarts.slice(-LONGEST_COMPLETION)) {
    const cut = start + index;
    const begun = line.slice(cut).toLowerCase().normalize('NFC');
    const next = new Set(wordsAfter(line.slice(start, cut), scope, lexicon, isAnswer));
    const fitting = [...next].filter((word) => word.startsWith(begun));
    if (fitting.length > 0) return fitting.map((word) => line.slice(0, cut) + word);
  }
  return [];
}
