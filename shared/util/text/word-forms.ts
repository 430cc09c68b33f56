const PLAIN = /^[ -~]*$/;

/** A lower-case word as it can be typed on any keyboard: `fußball` is `fussball`, and `café` is `cafe`. */
export function folded(word: string): string {
  if (PLAIN.test(word)) return word;
  // Only Latin, Greek and Cyrillic accents are dropped. In other scripts a mark makes another letter.
  return word
    .toUpperCase()
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
}

const ENDINGS = [
  [/'s$/, ''],
  [/(?<=..[^s'])s$/, ''],
  [/(?<=[sxzho])es$/, ''],
  [/(?<=..)ies$/, 'y'],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
] as const;

/** The words that this one may be the plural or possessive of: `knives` gives `knife`, among others. */
export function singularsOf(word: string): string[] {
  if (!word.endsWith('s')) return [];
  return ENDINGS.flatMap(([ending, plain]) =>
    ending.test(word) ? word.replace(ending, plain) : [],
  );
}

/** Finds words whatever their accents, and whether they are singular or plural. */
export class WordIndex {
  private readonly words = new Map<string, string>();

  constructor(words: Iterable<string>) {
    const all = [...new Set(words)];
    for (const word of all)
      for (const form of singularsOf(folded(word))) this.words.set(form, word);
    for (const word of all) this.words.set(folded(word), word);
    for (const word of all) this.words.set(word, word);
  }

  /** Returns the matching word, spelt as it was given to the constructor. */
  find(word: string): string | undefined {
    const forms = [word, folded(word), ...singularsOf(folded(word))];
    return forms.map((form) => this.words.get(form)).find(Boolean);
  }

  has(word: string): boolean {
    return this.find(word) !== undefined;
  }
}
