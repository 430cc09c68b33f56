import { EditorState } from '@codemirror/state';
import english from 'dictionary-en';
import { expect, it } from 'vitest';
import { stateOf } from '../editor/testing/state';
import { misspeltAmong, proseWords } from './prose-words';
import { Speller } from './speller';

const wordsIn = (state: EditorState) => proseWords(state, 0, state.doc.length);

it.each([
  ['pipe', 'Title\nhall| yard, attic| one a) two\nthree', 'Title one two three'],
  [
    'json',
    String.raw`{ "$story": { "title": "one", "cover": "art/sea.png", "author": "Zed" }, // remark
      "hall": { "text": "two\nthree {gold} caf\u00e9s ![four](art/old bridge.png)", "do": ["set lit"],
      "ending": "win", "items": ["lamp"], "adjacent": [{ "to": "yard", "label": "five", "if": "not lit" }] } }`,
    'one two three four five',
  ],
  [
    'ink',
    `INCLUDE acts.ink\nVAR gold = 1\n== hall(ref lamp)\none # mood: sad\n* (lbl) {not lit} two[three] -> yard.gate
~ temp coin = gold // remark\n= stairs\n{ lit:\n- else: four\n}`,
    'one two three four',
  ],
  [
    'twee',
    `:: StoryData\n{ "ifid": "abc" }\n:: hall [dark]\none (if: $lit is (either: "aa",\n"bb"))[two] $gold _tmp
[[three->yard]] [[attic]] <img src="sea.png"> <<set $aa to bb>> <!-- remark --> (four) http://aa.bb/cc/dd &nbsp;
<style>body { color: red }</style>\n:: look [stylesheet]\nbody`,
    'one two three four',
  ],
  ['rooms', 'hall\none\ntwo three\n-----\nnorth: hall/lamp\n', 'one two three'],
] as const)('finds only the prose in %s', (format, text, prose) => {
  const state = stateOf(format, text);
  expect(wordsIn(state).map(({ from, to }) => state.sliceDoc(from, to))).toEqual(prose.split(' '));
});

const speller = new Speller(english.aff.toString(), english.dic.toString());

it.each([
  ['The dor is *opne*, and it isn’t dark.', ['dor', 'opne']],
  ['Marwen waits. You greet Marwen’s frend at the HQX on the 3rd.', ['frend']],
  ['Vous êtes devant une porte fermée.\nAllez au nord.', []],
  ['Du stehst vor einer verschlossenen Tür.', []],
  ['Вы стоите перед дверью. 你站在门前。', []],
  [
    'You read the old sign over the dor, and then you read it again.\nLasciate ogni speranza voi che entrate',
    ['dor'],
  ],
])('in %j marks %j', (doc, marked) => {
  const found = misspeltAmong(wordsIn(EditorState.create({ doc })), (word) => !speller.knows(word));
  expect(found.map(({ text }) => text)).toEqual(marked);
});
