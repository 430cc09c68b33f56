import { ruleName } from './rules/lexer';
import type { ItemState } from './rules/syntax-tree';
import { clip, countOf, listOf, quoted, someOf } from '../util/text/prose';
import { guess, NOTES, SYNTAX_ERRORS, SYNTAX_WARNINGS, UNREADABLE } from './reading-definitions';
import type { VertexNoun } from './traits';

// The message for each code, which names the cause and says how to fix it. Those written here are for
// a story that can be read, but whose parts do not fit together.

const FIELD_FOR_STATE = {
  open: '"open": false',
  locked: '"locked": true or a "key"',
  on: '"on": false',
  worn: '"wearable": true',
};

export const ERRORS = {
  ...UNREADABLE,
  ...SYNTAX_ERRORS,
  'missing-vertex': (noun: VertexNoun, name: string, near: string | null) =>
    `There is no ${noun} named ${quoted(name.replaceAll('\n', ' '))}. ${guess(near, 'Add it, or correct the name.')}`,
  'ink-error': (why: string, way: string | null) =>
    `ink reports here: "${why}"${way ? ` It happens ${way}.` : ''}`,
  'duplicate-vertex': (name: string, earlier: number, file?: string) =>
    `${quoted(name)} is also defined on line ${earlier}${file ? ` of ${file}` : ''}, and only the last counts. Rename or remove one.`,
  'unknown-item': (name: string, near: string | null) =>
    `There is no item named ${quoted(name)}. ${guess(near, 'Add it to the story, or correct the name.')}`,
  'no-such-state': (name: string, state: ItemState) =>
    `${quoted(name)} cannot be ${state === 'on' ? 'switched on' : state}. Give it ${FIELD_FOR_STATE[state]} in "$items", or correct the rule.`,
  'not-a-holder': (name: string) =>
    `Nothing can be in or on ${quoted(name)}. Give it "container" or "supporter" in "$items".`,
  'inside-itself': (name: string, holder: string) =>
    name === holder
      ? `${quoted(name)} cannot be inside itself, so it is left out here. Remove it.`
      : `${quoted(name)} and ${quoted(holder)} contain each other, so ${quoted(name)} is left out here. Remove it from this list.`,
  'placed-twice': (name: string) =>
    `There is only one ${quoted(name)}, and it is already somewhere else, so it is left out here. Remove it, or add a second item with a name of its own.`,
  'forced-loop': (rooms: string) =>
    `Forced passages go round in a loop (${rooms}), so the way in is refused. Make one of them lead somewhere else.`,
  'ragged-map': (row: number, cells: number, width: number) =>
    `Row ${row} of the map has ${countOf(cells, 'cell')}, but others have ${width}. Fill the gaps with null.`,
  'repeated-scene': (noun: VertexNoun, name: string) =>
    `${quoted(name)} is on the map twice, and only the first counts. Give each cell its own ${noun}.`,
  'reversed-bounds': (name: string, min: number, max: number) =>
    `The "min" of ${quoted(name)} is above its "max", so it runs from ${min} to ${max}. Swap the two.`,
  'start-out-of-bounds': (name: string, used: number) =>
    `The "start" of ${quoted(name)} is outside its "min" and "max", so ${used} is used. Correct one of them.`,
  'counter-is-heros': (name: string) =>
    `${quoted(name)} belongs to the hero, so this counter is left out. Rename it, or use "hero" in "$story".`,
  'reversed-roll': (source: string) =>
    `The roll in ${quoted(source)} is reversed, and is read the other way round. Put the smaller number first.`,
  'roll-in-condition': (source: string) =>
    `A condition cannot roll, so ${quoted(source)} never holds. Roll in an effect first, as in "die = roll 1 to 6", and test "die" here.`,
  'reversed-damage': (low: number, high: number) =>
    `This damage range is reversed, and is read as [${low}, ${high}]. Put the smaller number first.`,
  'bad-health': (written: number, used: number) =>
    `Health must be 1 or more, not ${written}, so ${used} is used. Correct "hp".`,

  // Only the explorer's search of the story's states can find the rest.
  'goal-out-of-reach': (goal: string, why: string | null) =>
    `No way of playing reaches ${goal}. ${why ?? 'Check the links, conditions and items on the way there.'}`,
  'unknown-goal': (name: string, near: string | null) =>
    `The goal ${quoted(name)} is not an ending of this story. ${guess(near, 'Name one of its endings.')}`,
};

const WARNINGS = {
  ...SYNTAX_WARNINGS,
  'no-start': (noun: VertexNoun, first: string, usual: string) =>
    `No ${noun} is named ${usual}, so play begins at ${quoted(first)}. Name the first ${noun} ${usual}.`,
  'duplicate-item': (name: string) =>
    `An item named ${quoted(name)} is already described, and only the first description counts. Rename one.`,
  'unclear-item': (name: string, doubt: string) => `${quoted(name)} ${doubt}.`,
  'placed-by-itself': (name: string, isDoor: boolean) =>
    `${quoted(name)} is ${isDoor ? 'a door, which is wherever a link goes "through" it' : 'wherever its "route" takes it'}, so this has no effect. Remove it.`,
  'key-locked-in': (name: string, key: string, around: string) =>
    `${quoted(name)} can never be unlocked, because ${quoted(key)} starts locked inside ${name === around ? 'it' : `${quoted(around)}, which can never be unlocked either`}. Put the key somewhere else, or free it with an effect.`,
  'unreachable-vertex': (name: string) =>
    `No chain of links leads from the start to ${quoted(name)}. Link to it, or remove it.`,
  'unwritten-page': (
    name: string,
    advice: string = 'Write what the player reads there, or remove it.',
  ) => `${quoted(name)} has no text yet. ${advice}`,
  'name-case': (written: string, actual: string, isTwine: boolean = false) =>
    `${quoted(written)} is taken to mean ${quoted(actual)}${isTwine ? ', but in Twine this link is broken' : ''}. Write it with the same capitals.`,
  'flag-never-set': (name: string, near: string | null) =>
    `${quoted(name)} is read here, but ${name.startsWith('$') ? 'nothing ever sets it, so it is always 0' : 'no effect ever sets it'}. ${guess(near, 'Set it somewhere, or correct the name.')}`,
  'option-mismatch': (name: string, letters: readonly string[], choices: number) =>
    `The text of ${quoted(name)} offers ${letters.slice(0, 26).join(') ')}), but it has ${choices === 0 ? 'no links' : countOf(choices, 'choice')}. Give each link one option, lettered from a) in the order of the links.`,
  'options-swapped': (name: string, pair: readonly { option: string; target: string }[]) =>
    `Two options of ${quoted(name)} look swapped: ${pair.map(({ option, target }) => `${quoted(option)} leads to ${quoted(target)}`).join(', and ')}. Put the links in the order of the options.`,
  'no-ending': (noun: VertexNoun, isTwine: boolean, advice?: string) =>
    isTwine
      ? 'A link is always on show, so the game never ends and no ending is counted. If a page offers only to play again, drop that link: Wayfork offers it at every ending.'
      : `This story has no ending, so play can only go round. ${advice ?? `Add a ${noun} with no links, or in a rooms file a passage to EXIT.`}`,
  'no-way-out': (names: readonly string[]) =>
    `Play goes round for ever at ${listOf(someOf(names.map(quoted), 4), 'and')}: no link leads on to an ending. Add a link that leads out.`,
  'item-never-found': (noun: VertexNoun, name: string) =>
    `${quoted(name)} is needed here, but the player can never have it. Put it in a ${noun}'s "items", give it with an effect, or mark it "carried".`,
  'item-is-fixed': (name: string) =>
    `${quoted(name)} must be carried here, but it is "fixed" and no effect gives it. Remove "fixed", give it with an effect, or test where it lies with "at".`,
  'item-out-of-reach': (noun: VertexNoun, name: string, isDark: boolean, isListable: boolean) =>
    isDark
      ? `${quoted(name)} is fixed, and it is always dark here, so this action can never be used. Give "dark" a condition that can fail, or add an item with "light".`
      : isListable
        ? `${quoted(name)} is fixed somewhere else, so this action can never be used. Add it to this ${noun}'s "items", or move the action to where it is.`
        : `${quoted(name)} is never in this ${noun}, so this action can never be used. Move the action to where it is.`,
  'action-shadowed': (line: number) =>
    `This action can never be used, because the one on line ${line} takes the same command and has no "if". Put this one first, or give that one an "if" or "once".`,
  'action-untypable': (words: string, synonym: readonly [word: string, meaning: string] | null) =>
    synonym
      ? `Nobody can type ${quoted(words)}, because a synonym turns ${quoted(synonym[0])} into ${quoted(synonym[1])}. Write ${quoted(synonym[1])} here, or remove the synonym.`
      : `Nobody can type ${quoted(words)}, because the command box reads it as something else. Use plainer words, or give its item "aliases".`,
  'already-visited': (name: string) =>
    `${quoted(`not visited ${name}`)} never holds here, because the player has already arrived. For the first time only, use "once": true.`,
  'never-locked': () =>
    'This link has no "if" and no door with a lock, so its "locked" is never shown. Add one, or remove "locked".',
  'no-broom': (noun: VertexNoun, name: string) =>
    `${quoted(name)} is dirty, but there is no broom to sweep it with. Add "broom" to a ${noun}'s "items".`,
  'sweeping-changes-nothing': (name: string) =>
    `Sweeping ${quoted(name)} changes nothing in the story. Give a link, a detail or an action "if": ${JSON.stringify(`clean ${ruleName(clip(name, 60))}`)}.`,
  'reserved-verb': (verb: string) =>
    `${quoted(verb)} always has its usual meaning, so this can never be used. Choose another verb.`,
  'effects-in-loop': (vertex: string) =>
    `Forced passages can keep returning to ${quoted(vertex)}, and its "do" does not get the player out within the limit of 1,000 returns, so the way in is then refused. Give the loop an "if" that comes to fail.`,
  'number-overflows': (source: string) =>
    `${quoted(source)} can pass the largest number, ${Number.MAX_SAFE_INTEGER.toLocaleString('en')}, and stops there. Use smaller numbers, or give the counter a "max" in "$counters".`,
  'unknown-counter': (name: string, near: string | null) =>
    `{${name}} is shown as typed, because "$counters" has no ${quoted(name)}. ${guess(near, 'Add it there to show its value.')}`,
  'bad-picture': (name: string, fault: string) =>
    `The picture ${quoted(name)} is not shown, because ${fault}.`,
  'bad-font': (name: string, fault: string) =>
    `The usual font is used in place of ${quoted(name)}, because ${fault}.`,
  'bad-colour': (written: string) =>
    `${quoted(written)} is not a colour, so the usual one is used. Write one such as "#071a24", "rgb(7, 26, 36)" or "navy".`,
  'low-contrast': (part: string, ratio: number, used: string) =>
    `The ${part} colour is hard to read on the background (its contrast is ${ratio}, and 4.5 is needed), so it is shown as about ${used}. Make one of the two lighter or darker.`,

  // Only the explorer's search of the story's states can find the rest.
  trap: (why: string, counter?: string) =>
    `${why} The game goes on, but cannot reach its goal. ${counter === undefined ? 'Add a way back, lead on to an ending, or mark the move "intended".' : `Add a way to restore ${quoted(counter)}, end the game once it is too late, or mark the rule that changes it "intended".`}`,
  'ending-out-of-reach': (name: string, why: string | null) =>
    `No way of playing ends at ${quoted(name)}, although it is linked. ${why ?? 'Check the conditions on the way there.'}`,
  'never-reached': (name: string) =>
    `Links lead to ${quoted(name)}, but no way of playing gets there. Check the conditions on the way.`,
  'never-offered': (label: string, why: string | null) =>
    `No way of playing puts ${quoted(label)} on offer. ${why ?? 'Check its "if".'}`,
  'dead-end': (name: string, way: string) =>
    `${quoted(name)} can show none of its links, so the game ends there ${way}. Add a link that shows then, or tag the passage "ending" if that is meant.`,
  'harlowe-limit': (why: string) =>
    `Play is stopped here, because ${why}, which is the limit. Look for a loop that never ends.`,
  'ink-limit': (why: string, way: string | null) =>
    `Play is stopped here${way ? ` ${way}` : ''}, because ${why}, which is the limit. Look for a loop that never ends.`,
  'ink-external': (name: string) =>
    `Wayfork cannot run the EXTERNAL function ${quoted(name)}, so nothing that rests on its answer is proved. Add an ink function of that name as its fallback.`,
  'forced-limit': (most: number) =>
    `From here, forced passages go round more than ${most.toLocaleString('en')} times, which is the limit, so they are taken back. Make the loop end sooner.`,
  'item-untypable': (name: string) =>
    `No command can name ${quoted(name)}, so only "take all" and "drop all" move it, and the search cannot. Give it "aliases" in plain words.`,
};

export const MESSAGES = { ...ERRORS, ...WARNINGS, ...NOTES };
