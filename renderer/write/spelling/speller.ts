import nspell from 'nspell';

/** The dictionary is American. Each rule turns a British spelling into the one that it has. */
const BRITISH: readonly (readonly [RegExp, string])[] = [
  [/(?<=\w\w|^od)our/i, 'or'],
  [/(?<=\w{3}[iy]|^co)s(?=e|ing|ation|abl|y|i[el])/i, 'z'],
  [/(?<=\w\w[aei]|woo|dia|dua)ll(?=ed|ing|er|or|ous|ist|en|ation)/i, 'l'],
  [
    /(cent|met|lit|theat|fib|sab|somb|meag|och|spect|scept|lust|calib|ulch|euv)r(?:e(?!d))?/i,
    '$1er',
  ],
  [/(?<=def|off|pret|lic)ence/i, 'ense'],
  [/(?<=\w)[ao]e(?=\w{3})/i, 'e'],
  [/(?<=m)oul(?=[dt])/i, 'ol'],
  [
    /(?<=skil|wil|instal|enrol|fulfil)(?=ful|ment)|(?<=fulfil|enrol|distil|instil|appal)(?=s?$)/i,
    'l',
  ],
  [/(?<=log)ue/i, ''],
  [/^en(?=quir)/i, 'in'],
  [/(?<=g)rey/i, 'ray'],
  [/(?<=pl)ough/i, 'ow'],
  [/(?<=dr)aught/i, 'aft'],
  [/(?<=s)ceptic/i, 'keptic'],
  [/(?<=pract)is/i, 'ic'],
];
const OTHER_WORDS = `aeon aeroplane afterwards ageing aluminium amongst artefact axe cheque chequered
  gaol gaoler jewellery judgement kerb learnt leant maths moustache programme pyjamas smelt spelt
  spilt spoilt storey sulphur sulphurous tyre whilst`;
const MOST_SUGGESTIONS = 5;
/** Suggestions for a longer word would take seconds to find. */
const LONGEST_MENDED = 20;

/** Knows English words, in American and in British spelling. */
export class Speller {
  private readonly dictionary: nspell;

  constructor(affixes: string, words: string) {
    this.dictionary = nspell(affixes, words);
    for (const word of OTHER_WORDS.split(/\s+/)) this.dictionary.add(word).add(`${word}s`);
  }

  knows(written: string): boolean {
    const word = written
      .normalize('NFD')
      .replace(/\p{M}|['’]s$/gu, '')
      .replaceAll('’', "'");
    const forms = BRITISH.reduce(
      (found, rule) => new Set([...found].flatMap((form) => [form, form.replace(...rule)])),
      new Set([word]),
    );
    return [...forms].some((form) => this.dictionary.correct(form));
  }

  suggest(word: string): string[] {
    if (word.length > LONGEST_MENDED) return [];
    // The library ranks two swapped letters poorly, though they are the commonest slip in typing.
    const swaps = Array.from(word.slice(1), (next, at) =>
      [word.slice(0, at), next, word[at], word.slice(at + 2)].join(''),
    ).filter((swapped) => this.dictionary.correct(swapped));
    return [...new Set([...swaps, ...this.dictionary.suggest(word)])].slice(0, MOST_SUGGESTIONS);
  }
}
