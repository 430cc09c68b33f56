// The package's own entry reads these two files from the disk, which only Node can do.
import affixes from '../../../node_modules/dictionary-en/index.aff?raw';
import words from '../../../node_modules/dictionary-en/index.dic?raw';
import { Speller } from './speller';

const speller = new Speller(affixes, words);

// A list of words is answered with the misspelt ones, and a single word with suggestions for it.
addEventListener('message', ({ data }: MessageEvent<string | string[]>) =>
  postMessage(
    Array.isArray(data) ? data.filter((word) => !speller.knows(word)) : speller.suggest(data),
  ),
);
