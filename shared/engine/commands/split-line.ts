import { COMMAND_WORDS } from '../game/commands';
import { DIRECTION_SPELLINGS } from '../../story/directions';
import { isQuiz } from '../../story/traits';
import { wordsOf } from '../../util/text/words';
import { STOCK_VERBS } from '../vocabulary/stock-verbs';
import { parseCommand, sentenceIn } from './parse-command';
import { spellOut, type Scope } from './scope';

const THEN = /(?<=^|[\s,.;])(?:and\s+)?then(?=$|[\s,.;])/gi;
const STOP = /[.;。；]+\s*|(,?\s+and\s+|,\s*)/gi;
/** The lookbehind keeps the search linear on a long run of punctuation. */
const EDGE_PUNCTUATION = /^[\s,.;]+|(?<![\s,.;])[\s,.;]+$/g;
const trimmed = (text: string): string => text.replace(EDGE_PUNCTUATION, '');

function beginsCommand(word: string, scope: Scope): boolean {
  const { verbs, hasChoices } = scope.vocabulary;
  const [first = ''] = spellOut(word, scope);
  if (COMMAND_WORDS.has(first) || STOCK_VERBS.has(first)) return true;
  if (hasChoices && /^(\d+|[a-z])$/.test(first)) return true;
  return [...verbs.keys()].some((verb) => `${verb} `.startsWith(`${first} `));
}

/** Whether a stop, a comma or `and` ends a command here. In `Dr. Bell` or `keys and water` it does not. */
function separatesCommands(
  head: string,
  joiner: string | undefined,
  tail: string,
  scope: Scope,
): boolean {
  const { names, verbs, nounWords } = scope.vocabulary;
  const [last, next] = [wordsOf(head).at(-1), wordsOf(tail)[0]];
  if (last === undefined || next === undefined || !beginsCommand(next, scope)) return false;
  const join = ` ${[last, ...wordsOf(joiner ?? ''), next].join(' ')} `;
  const isInside = (phrase: string): boolean =>
    ` ${phrase} `.includes(join) && !DIRECTION_SPELLINGS.has(phrase);
  if ([...names.keys(), ...verbs.keys()].some(isInside)) return false;
  if (joiner === undefined) return true;
  const command = parseCommand(head, scope);
  const isList = names.has(next) || nounWords.has(spellOut(next, scope)[0] ?? '') || next === 'a';
  const isTopic = sentenceIn(command)?.preposition === 'about';
  return command !== null && command[0] !== 'answer' && !isList && !isTopic;
}

function splitAtStops(text: string, scope: Scope): string[] {
  const commands: string[] = [];
  let start = 0;
  for (const { 0: stop, 1: joiner, index } of text.matchAll(STOP)) {
    const end = index + stop.length;
    if (!separatesCommands(text.slice(start, index), joiner, text.slice(end), scope)) continue;
    commands.push(text.slice(start, index).trim());
    start = end;
  }
  return [...commands, text.slice(start)];
}

/** The commands of a line that joins them with `then`, a full stop, a comma or `and`. */
export function splitLine(line: string, scope: Scope): string[] {
  if (!/[.;。,；]|then|and/i.test(line) || isQuiz(scope.vocabulary)) return [line];
  const parts = line.split(THEN);
  // A name may have `then` in it. A topic may not, or it would swallow the rest of the line.
  const whole = parts.length > 1 ? parseCommand(line, scope)?.[0] : undefined;
  if (whole && whole !== 'apply' && whole !== 'travel' && whole !== 'oops') return [line];
  const commands = parts.length === 1 ? parts : parts.map(trimmed).filter((part) => part !== '');
  return commands.length === 0 ? [line] : commands.flatMap((each) => splitAtStops(each, scope));
}

export function lastCommandStart(line: string): number {
  const ends = [...line.matchAll(THEN), ...line.matchAll(/(?<!\b(?:dr|mrs?|ms|st))[.;。] /gi)];
  return Math.max(0, ...ends.map((end) => end.index + end[0].length));
}
