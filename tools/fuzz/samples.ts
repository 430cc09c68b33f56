// Valid inputs that between them use every feature. The fuzzer damages these.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '../../node/launch/folders';

const FOLDER = path.join(packageRoot, 'tools/fuzz/samples');

export const readSample = (file: string): string => readFileSync(path.join(FOLDER, file), 'utf8');

/** The sample stories of one target, which are the files in the folder of its name. */
export function samplesFor(target: string): { name: string; text: string }[] {
  const names = readdirSync(path.join(FOLDER, target)).filter((name) => !name.startsWith('.'));
  return names.sort().map((name) => ({ name, text: readSample(path.join(target, name)) }));
}

/** The commands of one game of `json/every-field.story`. */
export const GAME = [
  ...['unlock chest with key', 'open chest', 'light lamp', 'put coat on tray', 'wait', 'take all'],
  ...['rub key', 'sweep', 'drop iron', 'undo', 'tkae', 'east', 'fight'],
];

export const COMMANDS = [
  ...GAME,
  ...'a b 1 2 up u north out run again yes no hint restart help look i ? quit'.split(' '),
  'take the key, broom and potion then drop all but it',
  'pick the key with a star up',
  'sweep up the floor with the broom',
  'look at the rat',
  'go to the east',
  'drink potion',
  'wave cap',
  'hang the key on the hook',
  'say back door',
  'down',
  ...['take off coat', 'put all in the chest', 'take lamp from tray', 'look in chest', 'shut gate'],
];

export const RULES = [
  'has key and not (lit or gold >= 3)',
  'visited "A" or clean A and defeated “B”',
  "level <> 2 or hp < -1 or 'a b'",
  'gold += 2',
  'gold = -999999999999999',
  'give "a \\"lamp\\""',
  'remove key',
  'clear lit',
  'at A or not key at "B"',
  'put key here',
  'put key at A',
  '(gold + 1) * 2 >= hp / die - 3',
  'gold -= roll 1 to (die + 1)',
  'hero.potions = gold * gold',
  'chest is open and not key in chest or coat is worn',
  ...['put key in chest', 'switch lamp off', 'unlock "iron door"'],
];

/** Scraps of syntax from every format, which the fuzzer inserts at random. */
export const SCRAPS = [
  ...Array.from('|,:/"\'\\{}[]()*=$0-.#? \n\r\t\0\x1b\x1a\x85\ufeff\u202e\u0301\u2028éİß“😀'),
  ...'\ud800 // /* */ :: [[ ]] -> <- ][ a) (b) += != \\u001b \\ud800 \\r \\n 1e999 -1'.split(' '),
  ...'null __proto__ constructor toString $story $map START EXIT PLAYER FORCED forced'.split(' '),
  ...['and', 'or', 'at', 'to', '*', 'then', 'with', 'the', 'all', 'it'].map((word) => ` ${word} `),
  ...['not ', 'has ', 'roll ', 'put ', ' here'],
  ...['', '\n\n', '\r\n', '\n-----\n', '\n:: ', '\n--\n', '<<set $a to 1>>', '(if: $a)['],
];
