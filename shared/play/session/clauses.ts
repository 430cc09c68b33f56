import { LIMITS } from '../../util/limits';
import { DIRECTION_SPELLINGS, isDirection } from '../../story/directions';
import { wordsOf } from '../../util/text/words';
import { familyOf, STOCK_VERBS } from '../../engine/vocabulary/stock-verbs';
import { canBeNoun, isArticle, JOINING_WORDS, spellings } from '../../engine/vocabulary/words';

// A typed line and a choice's label are both read as clauses, so that the two can be compared.

/** One action. "Lift the hatch and climb down" has two. */
export interface Clause {
  /** The main verb first, then any that follow, as `unlock` does in "ask her to unlock it". */
  readonly verbs: readonly string[];
  /** Each verb's family of synonyms. Every verb of going somewhere is `go`, and of leaving is `exit`. */
  readonly families: readonly string[];
  readonly isNegated: boolean;
  /** Every word but the articles. */
  readonly words: readonly string[];
  /** The words that are neither the main verb nor small words such as `to` and `him`. */
  readonly things: readonly string[];
  /** The directions to go in: `down` in "climb down", but not `up` in "give it up". */
  readonly ways: readonly string[];
}

/** Verbs that are common in labels, where the stock table lacks them or means something else. */
const LABEL_VERBS = spellings({
  approach: ['return', 'go back', 'turn back', 'withdraw', 'retreat', 'come', 'move on'],
  exit: ['flee'],
  continue: ['go on', 'carry on', 'keep going', 'next'],
  accept: ['agree'],
  refuse: ['decline', 'reject'],
  surrender: ['give up', 'give in', 'resign'],
  hide: ['hidden'],
  trust: ['believe'],
  talk: ['discuss', 'mention', 'interview'],
  ring: ['call', 'phone', 'telephone', 'radio'],
  examine: ['x', 'l', 'look over'],
});

const MOTIONS = /^(approach|enter|exit|climb|descend)$/;
/** Families that take a direction but are not `go`: "swim the river" is not "walk to the river". */
const OTHER_MOTIONS = /^(follow|jump|swim|ride|drive|fly|row|sail|(go |turn )?(left|right))$/;
/** What an author may put before a label's words, such as `>`, an emoji or `b)`. */
const BULLET = /^[^\p{L}\p{N}]*(\w\) )?/u;
const BREAK = /^(,|and|then|but|or)$/;
const NEGATION = /^(not|never|without|dont|cannot|\w+n't|instead|rather)$/;
/** Words that negate their whole clause. */
const REFUSAL = /^(refuse|decline|reject|avoid|ignore|skip|nothing|nobody)$/;
const LEAD_IN = /^(i|i'll|you|we|let's|lets|please|just|now|to|do|choose|select|keep|go)$/;
const BEFORE_TO = /^(want|try|decide|attempt|like)$/;
const ALSO_SMALL = /^(can|will|i'd|anyway|again|so|too|very)$/;
export const PRONOUN = /^(it|him|her|them)$/;

const isVerb = (phrase: string): boolean => LABEL_VERBS.has(phrase) || STOCK_VERBS.has(phrase);

function isSmall(word: string): boolean {
  if (JOINING_WORDS.get(word) === 'all') return false;
  return !canBeNoun(word) || LEAD_IN.test(word) || ALSO_SMALL.test(word);
}

/** The direction that a word names: `into` is `in`, and `upstairs` is `up`. */
export function wayIn(word: string): string | undefined {
  const plain = DIRECTION_SPELLINGS.get(word) ?? word.replace(/(stairs|wards?)$/, '');
  const way = JOINING_WORDS.get(plain) ?? plain;
  return isDirection(way) || /^(left|right|back)$/.test(way) ? way : undefined;
}

/** The possible stems of a word in -ing, by the patterns of `walking`, `hiding` and `bidding`. */
export function stemsOf(word: string): string[] {
  const stem = /^(.{3,})ing$/.exec(word)?.[1];
  return stem ? [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1')] : [];
}

/** The verb that the words begin with. It may be in two parts, as in "turn the lamp off". */
function verbIn(words: readonly string[]): string | undefined {
  const [first = '', second = '', third] = words;
  const particle = PRONOUN.test(second) ? third : words.at(-1);
  // "Back to the yard" has a verb, and "Back door" has none.
  if (first === 'back') return second === '' || isSmall(second) ? 'go back' : undefined;
  if (`${first} ${second}` === 'get out' && !isSmall(third ?? 'of')) return 'take out';
  const phrases = [`${first} ${second} ${third}`, `${first} ${second}`, `${first} ${particle}`];
  return [...phrases, first, ...stemsOf(first)].find(isVerb);
}

function waysOf(verb: string, after: readonly string[]): string[] {
  if (`${verb} ${after[0]} ${after[1]}` === 'walk up to') return [];
  const firstThing = after.findIndex((word) => !isSmall(word) && !wayIn(word));
  const ways = after.flatMap((word, at) => {
    const isBesideVerb = firstThing < 0 || at < firstThing;
    return ((isBesideVerb || at === after.length - 1) && wayIn(word)) || [];
  });
  if (/^(return|(go|turn) back|withdraw|retreat)/.test(verb)) return [...ways, 'back'];
  // "Leave him be" goes nowhere, and "get on with it" does not go up.
  const isImplied =
    !ways.includes('down') && !verb.includes(' ') && (verb !== 'leave' || !after[0]);
  const implied = isImplied && wayIn(STOCK_VERBS.get(verb)?.way ?? verb);
  return implied ? [...ways, implied] : ways;
}

function familyIn(verb: string, words: readonly string[]): string {
  const family = LABEL_VERBS.get(verb) ?? familyOf(verb);
  if (!MOTIONS.test(family)) return family;
  const isAway = family === 'exit' || words.some((word) => /^(out|away|from|past)$/.test(word));
  return isAway && !words.some((word) => /^((in)?to|towards?)$/.test(word)) ? 'exit' : 'go';
}

function clauseOf(words: readonly string[], isNegated: boolean): Clause {
  const leadsIn = (word: string, at: number): boolean => {
    const next = words[at + 1] ?? '';
    if (word === 'go') return isVerb(next) && !isSmall(next) && !wayIn(next);
    if (word === 'keep') return next.endsWith('ing') && next !== 'going';
    return LEAD_IN.test(word) || (BEFORE_TO.test(word) && next === 'to');
  };
  const start = words.findIndex((word, at) => !leadsIn(word, at));
  const rest = words.slice(Math.max(0, start));
  const own = verbIn(rest);
  const later = rest.flatMap((word, at) =>
    /^(to|him|her|them)$|..ly$/.test(word) ? (verbIn(rest.slice(at + 1)) ?? []) : [],
  );
  const verbs = own === undefined ? later : [own, ...later];
  const families = verbs.map((verb) => familyIn(verb, rest));
  const isThing = (word: string, at: number): boolean =>
    !isSmall(word) && !(own !== undefined && (at === 0 || own.split(' ').includes(word)));
  const goes = own !== undefined && /^(go|exit)$/.test(families[0] ?? '');
  const ways =
    goes || OTHER_MOTIONS.test(familyOf(own ?? '')) ? waysOf(own ?? '', rest.slice(1)) : [];
  const isTurned = rest.some((word) => REFUSAL.test(word));
  return {
    verbs,
    families,
    isNegated: isNegated !== isTurned,
    words: rest,
    things: rest.filter(isThing),
    ways,
  };
}

export function clausesOf(text: string): Clause[] {
  const plain = text.slice(0, LIMITS.commandLength).replace(BULLET, '');
  const parts = [{ words: [] as string[], isNegated: false }];
  for (const word of wordsOf(plain.replace(/[.;:!?]\s/g, ', '))) {
    const part = parts.at(-1);
    const isNegated = NEGATION.test(word) || (word === 'no' && part?.words.length !== 0);
    if (isNegated || BREAK.test(word)) parts.push({ words: [], isNegated });
    else if (!isArticle(word)) part?.words.push(word);
  }
  const clauses: Clause[] = [];
  for (const { words, isNegated } of parts) {
    // The "do" of "do not" is no clause, but a "not" at the very end still counts.
    if (words.every((word) => word !== 'go' && LEAD_IN.test(word)) && !isNegated) continue;
    const [clause, last] = [clauseOf(words, isNegated), clauses.at(-1)];
    // In "buy bread and milk", the milk is bought too.
    const isListed =
      last && words.length === 1 && clause.verbs.length === 0 && !wayIn(words.join());
    clauses.push(
      isListed
        ? { ...last, words, things: clause.things, isNegated: isNegated || last.isNegated }
        : clause,
    );
  }
  return clauses;
}
