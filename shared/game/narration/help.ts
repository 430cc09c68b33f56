import { everydayVerbs } from '../../vocabulary/everyday-verbs';
import { DIRECTIONS, isDirection } from '../../story/directions';
import { ANY_VERB, type Story } from '../../story/story';
import { listOf } from '../../text/prose';
import { note, type Paragraph } from '../outcome';
import { hasItems } from '../../story/traits';

type Row = readonly [command: string, meaning: string];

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

/** What a story played by keys opens with. */
export function describeKeys(story: Story): Paragraph[] {
  return [table(keyRows(story))];
}

function wordRows(story: Story): Row[] {
  const { controls, uses, hero } = story;
  const usesKeys = controls === 'keys';
  const orLetter = (word: string): string => (usesKeys ? word : `${word} (${word.charAt(0)})`);
  const hasDirections = DIRECTIONS.some((direction) => uses.passageVerbs.has(direction));
  const itemVerbs = everydayVerbs(story).sort();
  return [
    ...when(uses.choices, [controls === 'choices' ? 'a, b, c …' : '1, 2, 3 …', 'take a choice']),
    ...when(hasDirections && !usesKeys, [
      'north, up, in …',
      controls === 'words' ? 'move (or n, s, e, w, ne, nw, se, sw, u, d)' : 'move',
    ]),
    [orLetter('look'), 'describe this place again'],
    ...when(
      hasItems(story) || controls === 'words',
      ['take <item>, take all', 'pick things up'],
      ['drop <item>, drop all', 'put things down'],
      ['examine <item>', 'look at a thing'],
      [orLetter('inventory'), 'list what you are carrying'],
    ),
    ...when(uses.dirt, ['sweep', 'sweep the floor, if you have a broom']),
    ...when(itemVerbs.length > 0, ['<verb> <item>', `try ${listOf(itemVerbs, 'or')}`]),
    ...when(
      hero !== null && !usesKeys,
      ['fight', 'strike the monster here'],
      ['run', 'go back the way you came'],
      ['drink', 'drink a healing potion'],
      ['stats', 'show your level and health'],
    ),
    ['again', 'repeat the last command'],
    ['… then …', 'give several commands at once'],
    ['hint', 'get a nudge; ask twice for the next command'],
    ['undo', 'take back a move'],
    ['restart', 'begin again'],
    ...when(!usesKeys, ['help (?)', 'show this list'], [orLetter('quit'), 'stop playing']),
  ];
}

/** The commands that this story has. Its own verbs may be magic words, so they are only hinted at. */
export function describeCommands(story: Story): Paragraph[] {
  const { passageVerbs, actionVerbs } = story.uses;
  const listed = everydayVerbs(story);
  const hasSecrets = [...passageVerbs, ...actionVerbs].some(
    (verb) => verb !== ANY_VERB && !isDirection(verb) && !listed.includes(verb),
  );
  return [
    table([...(story.controls === 'keys' ? keyRows(story) : []), ...wordRows(story)]),
    ...(hasSecrets
      ? [note('This story also has words of its own. Read closely to find them.')]
      : []),
  ];
}
