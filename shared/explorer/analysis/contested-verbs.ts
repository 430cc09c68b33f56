import { COMMAND_ROWS, COMMAND_WORDS } from '../../engine/game/commands';
import { isDirection } from '../../story/directions';
import { ANY_VERB, FORCED, type Story, type Vertex } from '../../story/story';
import { STOCK_VERBS, familyOf, stockVerbAt } from '../../engine/vocabulary/stock-verbs';
import { isArticle } from '../../engine/vocabulary/words';

/** The words of the built-in commands that the explorer tries as moves, such as `sweep` and `run`. */
const BUILT_IN = [...COMMAND_ROWS.values()].flatMap(({ words = {}, moves = {} }) => {
  const sorts = Object.values(moves).map(({ sort }) => sort);
  return sorts.includes('plain') || sorts.includes('retreat') ? Object.keys(words) : [];
});

/** Whether a story's phrase begins with such a word, and so may be taken in place of the command. */
export function hidesCommand(phrase: string): boolean {
  return BUILT_IN.includes(COMMAND_WORDS.get(phrase.split(' ', 1)[0] ?? '') ?? '');
}

/** Respells a verb with each synonym of its first words, such as "shove" for "push". */
export function verbSynonymsOf(verb: string): string[] {
  const words = verb.split(' ');
  const head = stockVerbAt(words);
  if (!head) return [];
  return [...STOCK_VERBS].flatMap(([synonym, { family }]) =>
    family === familyOf(head.verb) && synonym !== head.verb
      ? [synonym, ...words.slice(head.length)].join(' ')
      : [],
  );
}

/** Finds where a player cannot simply type a passage's verb or a command and have it obeyed. */
export class ContestedVerbs {
  /** Whether a story verb or a synonym may stand in the way of a built-in command. */
  readonly hidesCommands: boolean;
  private readonly anywhere: ReadonlySet<string>;
  private readonly lostWords: ReadonlySet<string>;

  constructor({ actions, synonyms, uses }: Story) {
    const meanings = new Set([...synonyms.values()].flatMap((phrase) => phrase.split(' ')));
    // The grammar's own words have other spellings, which a synonym may have left alone.
    const isLost = (word: string): boolean => !meanings.has(word) && !COMMAND_WORDS.has(word);
    this.lostWords = new Set([...synonyms.keys()].filter(isLost));
    this.anywhere = new Set(actions.map(({ verb }) => verb));
    this.hidesCommands = [...uses.passageVerbs, ...uses.actionVerbs, ...synonyms.keys()].some(
      hidesCommand,
    );
  }

  /** Whether the story's synonyms leave no way to type the verb, not even with a stock synonym. */
  isUntypable(verb: string): boolean {
    return this.isLost(verb) && verbSynonymsOf(verb).every((synonym) => this.isLost(synonym));
  }

  /** Whether the vertex may have a passage that at times only `run` can take. */
  isContested({ adjacent, actions }: Readonly<Vertex>): boolean {
    const own = actions.length > 0 ? new Set(actions.map(({ verb }) => verb)) : null;
    return adjacent.some(
      ({ verb }) =>
        verb !== null &&
        verb !== FORCED &&
        (verb === ANY_VERB || this.anywhere.has(verb) || own?.has(verb) || this.isLost(verb)),
    );
  }

  /** Whether a synonym turns a word of the verb into another, and none turns anything back. */
  private isLost(verb: string): boolean {
    if (this.lostWords.size === 0 || isDirection(verb)) return false;
    return verb.split(' ').some((word) => this.lostWords.has(word) && !isArticle(word));
  }
}
