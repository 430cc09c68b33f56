import { TokenGrammar } from '../parse-tokens';
import { ACTION_VERBS } from '../story/story';
import type { Command } from './command';
import rules from './grammar.ne';
import { BASIC_SCOPE, spellOut, tokenise, typedWords, type Reading, type Scope } from './lexer';
import { COMMAND_WORDS } from '../game/commands';
import { LETTERS } from '../vocabulary/words';

export const commandGrammar = new TokenGrammar<Command>(rules);

/** Players repeat a few commands, and the grammar's answer depends on nothing but the tokens. */
const parses = new Map<string, Command | null>();
const MOST_PARSES_KEPT = 1000;

function parseAs(words: readonly string[], scope: Scope, reading: Reading): Command | null {
  const tokens = tokenise(words, scope, reading);
  const key = tokens.map(({ type, value }) => `${type} ${value}`).join('\n');
  let command = parses.get(key);
  if (command === undefined) {
    if (parses.size === MOST_PARSES_KEPT) parses.clear();
    parses.set(key, (command = commandGrammar.parse(tokens)[0] ?? null));
  }
  return command;
}

/** A key such as `r` always does what the list of keys says, even where `run` is a passage. */
function isKeyPress(text: string, { vocabulary }: Scope): boolean {
  const key = typedWords(text).join(' ');
  return vocabulary.controls === 'keys' && LETTERS.keys.has(key) && !vocabulary.synonyms.has(key);
}

/** A story describes scenery with verbs such as `examine cat`, which `look at cat` must reach too. */
function parseAsScenery([first = '', ...rest]: readonly string[], scope: Scope): Command | null {
  const isLooking = ['look', 'examine'].includes(COMMAND_WORDS.get(first) ?? '');
  if (!isLooking) return null;
  const own = parseAs(['examine', ...rest.slice(rest[0] === 'at' ? 1 : 0)], scope, 'story-verb');
  const verb = own?.[0] === 'go' ? own[1] : null;
  return verb?.startsWith('examine ') && scope.claims(verb, null) ? own : null;
}

/** The command that a text spells, or `null` if the grammar rejects it. */
export function parseCommand(text: string, scope: Scope = BASIC_SCOPE): Command | null {
  const words = spellOut(text, scope);
  const scenery = parseAsScenery(words, scope);
  if (scenery) return scenery;
  const command = parseAs(words, scope, 'story-verb');
  const isStoryVerb = command?.[0] === 'go' && command[1] !== null;
  const first = words[0] ?? '';
  if (!COMMAND_WORDS.has(first) || (command && !isStoryVerb)) return command;

  // The story and the grammar share this word. The story wins only where it has a use for it.
  const usual = parseAs(words, scope, 'command');
  if (usual && (ACTION_VERBS.has(first) || isKeyPress(text, scope))) return usual;
  return isStoryVerb && scope.claims(command[1], command[2]) ? command : (usual ?? command);
}

/** Reads a text as the reply to a question, where `water` is a thing though it is also a verb. */
export function parseAnswer(text: string, scope: Scope): Command | null {
  const words = spellOut(text, scope);
  const command = parseCommand(text, scope);
  if (command && !scope.vocabulary.names.has(words.join(' '))) return command;
  // "The brass one" says which key.
  const shorter = words.at(-1) === 'one' ? words.slice(0, -1) : words;
  return parseAs(words, scope, 'noun') ?? parseAs(shorter, scope, 'noun') ?? command;
}
