import { COMMAND_WORDS } from '../game/commands';
import { sentenceOf, type Sentence } from '../game/story-verbs';
import { TokenGrammar, type GrammarToken } from '../../util/parse-tokens';
import { RESERVED_VERBS } from '../../story/story';
import { isQuiz } from '../../story/traits';
import { STOCK_VERBS, stockVerbAt } from '../vocabulary/stock-verbs';
import { itemsCalled } from '../vocabulary/vocabulary';
import { LETTERS, PLACES } from '../vocabulary/words';
import type { Command } from './command';
import rules from './grammar.ne';
import { matchFirstWord, tokenise, type FirstWordSense } from './lexer';
import { answerIn } from './reply';
import { BASIC_SCOPE, spellOut, typedWords, type Scope } from './scope';
import { addressIn, speechAfter } from './speech';

export const commandGrammar = new TokenGrammar<Command>(rules);

/** A cache of parses. Players repeat a few commands, and a parse depends only on the tokens. */
const parses = new Map<string, Command | null>();
const MOST_PARSES_KEPT = 1000;

function parseTokens(tokens: readonly GrammarToken[] | null): Command | null {
  if (!tokens) return null;
  const key = tokens.map(({ type, value }) => `${type} ${value}`).join('\n');
  let command = parses.get(key);
  if (command === undefined) {
    if (parses.size === MOST_PARSES_KEPT) parses.clear();
    parses.set(key, (command = commandGrammar.parse(tokens)[0] ?? null));
  }
  return command;
}

function parseAs(words: readonly string[], scope: Scope, reading: FirstWordSense): Command | null {
  const tokens = tokenise(words, scope, reading);
  const type = tokens[0]?.type;
  // A thing followed by free text is speech, which needs a comma, as in "porter, hello".
  if (type === 'item' && tokens.at(-1)?.type === 'topic') return null;
  if (words.length === 1 || (type !== 'verb' && type !== 'stock')) {
    const command = parseTokens(tokens);
    // In a story with nothing to put things in, `put all in box` is left to the stock verb.
    const isStowing = command?.[0] === 'several' && command[2].into;
    return isStowing && !scope.vocabulary.hasHolders ? null : command;
  }
  const { before, after } = speechAfter(matchFirstWord(words, scope, reading), words, scope);
  // If the story has a use for its verb with these things, that reading beats reading them as speech.
  const isFirst = type === 'verb' && isClaimed(parseTokens(tokens), scope);
  const readings = [...(isFirst ? [] : before), tokens, ...after];
  return readings.reduce<Command | null>((found, each) => found ?? parseTokens(each), null);
}

/** The verb and nouns of a `go` or `apply` command, or `null` for any other command. */
export function sentenceIn(command: Command | null): Sentence | null {
  if ((command?.[0] !== 'go' && command?.[0] !== 'apply') || command[1] === null) return null;
  const [, verb, noun, preposition = null, second = null] = command;
  return { verb, noun, preposition, second };
}

/** Whether the story has a use for the command. `particle` is the "on" that `put on coat` loses. */
function isClaimed(command: Command | null, scope: Scope, particle: string | null = null): boolean {
  const said = sentenceIn(command);
  return said !== null && scope.claims({ ...said, preposition: said.preposition ?? particle });
}

/** A key such as `r` always does what the list of keys says, even where `run` is a passage. */
function isKeyPress(text: string, { vocabulary }: Scope): boolean {
  const key = typedWords(text).join(' ');
  return vocabulary.controls === 'keys' && LETTERS.keys.has(key) && !vocabulary.synonyms.has(key);
}

const PARTICLES = ['up', 'down', 'back', 'away', 'around'];

/** Whether the line has a particle that the story's verb lacks: `pick up` is not a story's `pick`. */
function hasParticle(words: readonly string[], own: Command | null): boolean {
  const { verb = '', noun, second } = sentenceIn(own) ?? {};
  const used = [verb, noun, second].join(' ').split(' ');
  return words.some((word) => PARTICLES.includes(word) && !used.includes(word));
}

/** A story describes scenery with verbs such as `examine cat`, which `look at cat` must reach too. */
function parseAsScenery([first = '', ...rest]: readonly string[], scope: Scope): Command | null {
  const isLooking = ['look', 'examine'].includes(COMMAND_WORDS.get(first) ?? '');
  if (!isLooking) return null;
  const own = parseAs(['examine', ...rest.slice(rest[0] === 'at' ? 1 : 0)], scope, 'story-verb');
  const verb = own?.[0] === 'go' ? own[1] : null;
  return verb?.startsWith('examine ') && scope.claims(sentenceOf(verb)) ? own : null;
}

function parseAsStock(words: readonly string[], scope: Scope): Command | null {
  const command = stockVerbAt(words) && parseAs(words, scope, 'stock-verb');
  const { verb = '', noun, second } = sentenceIn(command) ?? {};
  const { means } = STOCK_VERBS.get(verb) ?? {};
  // The grammar rejects `take the floor`, so a synonym such as `seize the floor` is rejected too.
  const isHandling = means === 'take' || means === 'remove' || means === 'drop';
  return isHandling && PLACES.has(noun ?? '') && !second ? null : command;
}

/** Chooses between two readings of a comma: a list of items ("lamp, key") or speech ("porter, hello"). */
function orAddress(answer: Command | null, words: readonly string[], scope: Scope): Command | null {
  const isItem = (noun: string): boolean => itemsCalled(scope.vocabulary, noun).length > 0;
  const isList = answer?.[0] === 'answer' && answer[1].nouns.every(isItem);
  return (isList ? null : parseTokens(addressIn(words, scope))) ?? answer;
}

/** The command that a text spells, or `null` if the grammar rejects it. */
export function parseCommand(text: string, scope: Scope = BASIC_SCOPE): Command | null {
  const answer = isQuiz(scope.vocabulary) ? answerIn(text, scope) : null;
  if (answer !== null) return ['go', answer, null];
  const words = spellOut(text, scope);
  const scenery = parseAsScenery(words, scope);
  if (scenery) return scenery;
  const own = parseAs(words, scope, 'story-verb');
  const isStoryVerb = sentenceIn(own) !== null;
  if (own && !isStoryVerb && own[0] !== 'answer') return own;
  const first = words[0] ?? '';
  const isShared = COMMAND_WORDS.has(first);
  if (!isShared && !stockVerbAt(words)) return isStoryVerb ? own : orAddress(own, words, scope);

  // The first word is also a built-in or stock verb, so the story wins only if it has a use for it.
  const usual = isShared ? parseAs(words, scope, 'command') : null;
  const isBuiltIn = RESERVED_VERBS.has(first) || isKeyPress(text, scope) || hasParticle(words, own);
  if (usual && isBuiltIn) return usual;
  if (isClaimed(own, scope, own?.[0] === 'go' ? words[1] : null)) return own;
  const isWay = usual?.[0] === 'go' && words[1] === 'to' && !isClaimed(usual, scope);
  const stock = usual && !isWay ? null : parseAsStock(words, scope);
  if (isWay && stock?.[0] === 'travel') return stock;
  return usual ?? stock ?? (isStoryVerb ? own : orAddress(own, words, scope));
}

/** Reads a text as the reply to a question, where `water` is a thing though it is also a verb. */
export function parseAnswer(text: string, scope: Scope): Command | null {
  const words = spellOut(text, scope);
  const { names, nounWords } = scope.vocabulary;
  // "The brass one" says which key.
  const isNamed = names.has(words.join(' '));
  const nouns = words.length > 1 && words.at(-1) === 'one' && !isNamed ? words.slice(0, -1) : words;
  const command = parseCommand(text, scope);
  const isStock = STOCK_VERBS.has(sentenceIn(command)?.verb ?? '') && !isClaimed(command, scope);
  const isThing =
    isNamed || (isStock && nouns.every((word) => nounWords.has(word) || word === ','));
  const isCommand = command && command[0] !== 'answer' && !isThing && !words.includes(',');
  return (isCommand ? null : parseAs(nouns, scope, 'noun')) ?? command;
}
