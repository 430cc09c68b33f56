import { commandBegunBy } from '../game/commands';
import type { Expectation } from '../../util/parse-tokens';
import { wordsOf } from '../../util/text/words';
import { stockVerbAt } from '../vocabulary/stock-verbs';
import { tokenise } from './lexer';
import { nounsFor, type Lexicon } from './lexicon';
import { commandGrammar } from './parse-command';
import { spellOut, type Scope } from './scope';
import { lastCommandStart } from './split-line';
import { PLACES } from '../vocabulary/words';

/** Words that the grammar allows, but that nobody needs help to type. */
const NOT_OFFERED = new Set([',', 'the', 'it', 'to', 'off', 'out', 'in', 'on']);
/** Stock verbs are offered only after this many letters, or they would bury the story's own verbs. */
const SHORTEST_STOCK_START = 2;
/** No name or verb that is worth completing has more words. */
const LONGEST_COMPLETION = 6;

function wordsFor(expected: Expectation, command: string, lexicon: Lexicon): readonly string[] {
  if ('literal' in expected) return NOT_OFFERED.has(expected.literal) ? [] : [expected.literal];
  if (expected.type === 'item') return nounsFor(command, lexicon);
  if (expected.type === 'place')
    return commandBegunBy(command)?.slots.includes('place') ? [...PLACES] : [];
  return expected.type === 'verb' ? lexicon.verbs : [];
}

function firstWords(begun: string, lexicon: Lexicon, isAnswer: boolean): string[] {
  const { commands, verbs, stock } = lexicon;
  const nouns = isAnswer ? nounsFor('', lexicon) : [];
  return [...nouns, ...commands, ...verbs, ...(begun.length < SHORTEST_STOCK_START ? [] : stock)];
}

function wordsAfter(head: string, scope: Scope, lexicon: Lexicon): string[] {
  const words = spellOut(head, scope, true);
  const usual = tokenise(words, scope, 'command');
  // Lines such as `put coat on` and `open` can only continue as a stock verb, not a built-in command.
  const stock = stockVerbAt(words);
  const isStock =
    stock &&
    (/^(take off|put on|put out)$/.test(stock.verb) ||
      usual[0]?.type !== 'word' ||
      (usual.at(-1)?.type === 'preposition' && usual.length > 2));
  const tokens = isStock ? tokenise(words, scope, 'stock-verb') : usual;
  // A second thing is offered after a preposition only.
  if (tokens[0]?.type !== 'word' && tokens.at(-1)?.type === 'item') return [];
  const isNoun = (expected: Expectation): number => Number('type' in expected);
  return commandGrammar
    .expectedAfter(tokens)
    .sort((a, b) => isNoun(b) - isNoun(a))
    .flatMap((expected) => wordsFor(expected, tokens[0]?.text ?? '', lexicon));
}

/** Completions of a partly typed line. Each is the whole line, with one more word or name finished. */
export function complete(line: string, scope: Scope, lexicon: Lexicon, isAnswer = false): string[] {
  const start = lastCommandStart(line);
  const wordStarts = [...line.slice(start).matchAll(/(?<=^|[\s,])(?:[^\s,]|$)/g)];
  // The earliest start comes first, so that `brass k` is seen as the start of one name.
  for (const { index } of wordStarts.slice(-LONGEST_COMPLETION)) {
    const cut = start + index;
    const begun = line.slice(cut).toLowerCase().normalize('NFC');
    const head = line.slice(start, cut);
    const isFirst = wordsOf(head).length === 0;
    const next = new Set(
      isFirst ? firstWords(begun, lexicon, isAnswer) : wordsAfter(head, scope, lexicon),
    );
    const fitting = [...next].filter((word) => word.startsWith(begun));
    if (fitting.length > 0) return fitting.map((word) => line.slice(0, cut) + word);
  }
  return [];
}
