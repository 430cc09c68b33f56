import { everydayVerbs } from '../../vocabulary/stock-verbs';
import { isDirection } from '../../../story/directions';
import type { ItemState } from '../../../story/rules/syntax-tree';
import { RESERVED_VERBS, ANY_VERB, type Story } from '../../../story/story';
import { isQuiz } from '../../../story/traits';
import { listOf } from '../../../util/text/prose';
import type { HelpLine as Row } from '../command-row';
import { COMMAND_ROWS } from '../commands';
import { note, type Paragraph } from '../outcome';

function table(rows: readonly Row[]): Paragraph {
  return { kind: 'commands', text: rows.map((row) => row.join(': ')).join('\n') };
}

function when(isWanted: boolean, ...rows: Row[]): Row[] {
  return isWanted ? rows : [];
}

function keyRows({ hero }: Story): Row[] {
  return [
    ['w', 'go north'],
    ['a', 'go west'],
    ['s', 'go south'],
    ['d', 'go east'],
    ...when(hero !== null, ['f', 'fight']),
    ['r', 'run back'],
    ['i', hero ? 'show your stats' : 'show your inventory'],
    ...when(hero !== null, ['p', 'drink a healing potion']),
    ['?', 'help'],
    ['q', 'quit'],
  ];
}

/** The list of keys with which a story played by keys opens. */
export function describeKeys(story: Story): Paragraph[] {
  return story.controls === 'keys' ? [table(keyRows(story))] : [];
}

/** With more verbs than this, the help lists none, since the list would give the puzzles away. */
const MOST_VERBS = 10;
const IN_A_QUIZ = /^(look|map|hint|undo|restart|save|restore|help|quit)\b/;
const HOW_TO_ANSWER =
  'Anything else is your answer. To answer with one of these words, put it in quotation marks.';
const HAS_SECRETS = 'This story also has words of its own. Read closely to find them.';

/** The commands for the kinds of working thing that the story has. */
function thingRows({ items, holders, everyTurn }: Story): Row[] {
  const has = (state: ItemState): boolean => items.some(({ flags }) => state in flags);
  return [
    ...when(has('open'), ['open, close', 'work a door or a lid']),
    ...when(has('locked'), ['lock, unlock', 'use a key that you carry']),
    ...when(holders.length > 0, ['put <item> in <item>', 'or on it; also look in, take all from']),
    ...when(has('worn'), ['wear, take off', 'change your clothes']),
    ...when(has('on'), ['turn on, turn off', 'work a switch']),
    ...when(everyTurn.length > 0, ['wait', 'let a turn pass']),
  ];
}

function wordRows(story: Story): Row[] {
  const itemVerbs = everydayVerbs(story)
    .filter((verb) => !RESERVED_VERBS.has(verb))
    .sort();
  // Lines of help that have no row in the command table, by the command that each is listed after.
  const extraRows: Partial<Record<string, Row[]>> = {
    examine: thingRows(story),
    sweep: when(itemVerbs.length > 0 && itemVerbs.length <= MOST_VERBS, [
      '<verb> <item>',
      `try ${listOf(itemVerbs, 'or')}`,
    ]),
    again: [['… then …', 'give several commands at once']],
  };
  return [...COMMAND_ROWS].flatMap(([name, { help }]) => {
    const line = help(story);
    return [...(line ? [line] : []), ...(extraRows[name] ?? [])];
  });
}

/** The commands that this story has. Its own verbs may be magic words, so they are only hinted at. */
export function describeCommands(story: Story): Paragraph[] {
  if (isQuiz(story)) {
    const rows = wordRows(story).filter(([command]) => IN_A_QUIZ.test(command));
    return [table(rows), note(HOW_TO_ANSWER)];
  }
  const { passageVerbs, actionVerbs } = story.uses;
  const listed = everydayVerbs(story);
  const hasSecrets = [...passageVerbs, ...actionVerbs].some(
    (verb) => verb !== ANY_VERB && !isDirection(verb) && !listed.includes(verb),
  );
  return [
    table([...(story.controls === 'keys' ? keyRows(story) : []), ...wordRows(story)]),
    ...(hasSecrets ? [note(HAS_SECRETS)] : []),
  ];
}
