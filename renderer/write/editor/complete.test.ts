import { CompletionContext } from '@codemirror/autocomplete';
import { expect, test } from 'vitest';
import { complete } from './complete';
import { stateOf } from './testing/state';

const offerIn = (state) => complete(new CompletionContext(state, state.selection.main.head, false));
const withItem = (item) => ['at', 'in', 'on', 'is'].map((word) => `${item} ${word}`);
const VERTICES = ['HALL', 'BACK STAIRS', 'YARD'];

test.each([
  ['pipe', 'HALL| YARD, ^| x', VERTICES],
  ['pipe', 'HALL| back s^', ['BACK STAIRS']],
  ['pipe', 'HALL| YARD^', []],
  ['pipe', 'HALL| YARD| Y^', []],
  ['twee', ':: HALL\nGo [[up->st^', ['BACK STAIRS']],
  ['twee', ':: HALL\n[[^]]', VERTICES],
  ['twee', ':: HALL\n[[Y^->HALL]]', []],
  ['rooms', 'HALL\n-\n-----\nUP: ^', VERTICES],
  ['rooms', 'HALL\n-\n-----\nUP: YARD/r^', ['rope']],
  ['rooms', 'HALL\n-\nUP: ^\n-----', []],
  ['rooms', 'HALL\n-\nUP: ^', VERTICES],
  ['json', '{ "A": { "adjacent": ["Y^"', ['YARD']],
  ['json', '{ "$map": [[null,\n"^"]]', VERTICES],
  ['json', '{ "A": { "items": ["^"]', ['lamp', 'rope']],
  ['json', '{ "A": { "details": [{ "if": "lit and has l^"', ['lamp']],
  ['json', '{ "A": { "details": [{ "if": "l^"', ['lit', ...withItem('lamp'), 'clean', 'gold']],
  ['json', '{ "A": { "dark": "not has ^"', ['lamp', 'rope']],
  [
    'json',
    '{ "A": { "dark": "a^"',
    ['at', 'and', 'has', 'clean', 'defeated', 'lamp at', 'rope at', ...withItem('lamp').slice(1)],
  ],
  ['json', '{ "A": { "dark": "at ^"', VERTICES],
  ['json', '{ "A": { "dark": "lamp ^"', ['at', 'in', 'on', 'is', 'and', 'or']],
  [
    'json',
    '{ "A": { "dark": "lamp is o^"',
    ['open', 'on', 'off', 'closed', 'locked', 'unlocked', 'worn'],
  ],
  ['json', '{ "A": { "dark": "lamp in ^"', ['lamp', 'rope']],
  ['json', '{ "A": { "do": [{ "if": "has ^"', ['lamp', 'rope']],
  ['json', '{ "A": { "do": [{ "do": ["switch lamp ^"', ['on', 'off']],
  ['json', '{ "A": { "do": [{ "sa^"', ['say']],
  ['json', '{ "A": { "do": [{ "say": "l^"', []],
  ['json', '{ "A": { "adjacent": [{ "through": "^"', ['lamp', 'rope']],
  ['json', '{ "$items": { "cat": { "route": ["^"', VERTICES],
  ['json', '{ "$story": { "everyTurn": [{ "to": "^"', VERTICES],
  ['json', '{ "A": { "dark": "has lamp ^"', ['and', 'or']],
  ['json', '{ "A": { "dark": "lamp at Y^"', ['YARD']],
  ['json', '{ "A": { "dark": "ro^ at YARD"', ['rope']],
  ['json', '{ "A": { "actions": [{ "do": ["pu^"', ['put']],
  ['json', '{ "A": { "actions": [{ "do": ["put ^"', ['lamp', 'rope']],
  ['json', '{ "A": { "actions": [{ "do": ["put lamp ^"', ['here', 'at', 'in', 'on']],
  ['json', '{ "A": { "actions": [{ "do": ["put lamp here^"', []],
  ['json', '{ "A": { "actions": [{ "do": ["put lamp at ^"', VERTICES],
  ['json', '{ "A": { "actions": [{ "target": "^"', ['lamp', 'rope']],
  ['json', '{ "A": { "actions": [{ "to": "^"', VERTICES],
  ['json', '{ "A": { "actions": [{ "verb": ["put", "ha^"', ['hang']],
  ['json', '{ "A": { "actions": [{ "topic": ["^"', []],
  ['json', '{ "$story": { "actions": [{ "top^"', ['topic']],
  ['json', '{ "A": { "actions": [{ "do": ["set ^"', ['lit', 'gold', 'hp']],
  ['json', '{ "A": { "do": ["hp -= ^"', ['roll', 'lit', 'gold', 'hp']],
  ['json', '{ "A": { "monster": { "do": ["hp += 2 * (g^"', ['gold']],
  ['json', '{ "A": { "do": ["gold = roll 1 ^"', ['to']],
  ['json', '{ "A": { "dark": "hp < ^"', ['lit', 'gold', 'hp']],
  ['json', '{ "A": { "monster": { "drops": ["r^"', ['rope']],
  ['json', '{ "A": { "text": "a) Pay {^ now"', ['gold']],
  ['json', '{ "A": { "adjacent": [{ "label": "Pay {g^}"', ['gold']],
  ['json', '{ "A": { "text": "Pay {gold} g^"', []],
  ['json', '{ "$counters": { "^"', ['lit', 'gold']],
  ['json', '{ "$counters": { "gold": { "m^"', ['min', 'max']],
  ['json', '{ "A": { "ending": "^"', ['win', 'lose']],
  ['json', '{ "A": { "text": "Y^"', []],
  [
    'json',
    '{ "A": { "adjacent": [{ "^"',
    ['to', 'verb', 'label', 'through', 'if', 'locked', 'once', 'say', 'do', 'intended'],
  ],
  ['json', '{ "A": { "monster": [{ da^', ['damage']],
  ['json', '{ "A": {^}', []],
  ['json', '{ "$items": { "lamp": { "al^"', ['aliases']],
  ['json', '{ "$story": { "hero": { "levelUp": { "^"', ['hp', 'damage']],
  ['json', '{ "$^"', ['$story', '$items', '$counters', '$map', '$layout']],
])('in %s, %j is offered %j', (format, text, labels) => {
  expect(offerIn(stateOf(format, text))?.options.map(({ label }) => label) ?? []).toEqual(labels);
});

test("an object's room may be the player", () => {
  const offer = offerIn(stateOf('rooms', 'RAKE\na rake\nP^', 'objects'));
  expect(offer.options).toMatchObject([{ label: 'PLAYER' }]);
});

test('a Twee link is closed if it is still open', () => {
  expect(offerIn(stateOf('twee', ':: A\n[[Y^')).options[0].apply).toBe('YARD]]');
  expect(offerIn(stateOf('twee', ':: A\n[[Y^]]')).options[0].apply).toBeUndefined();
});

test('a counter in a text gets its closing brace if it has none', () => {
  const applied = (text) => offerIn(stateOf('json', `{ "A": { "text": "${text}"`)).options[0].apply;
  expect([applied('{g^'), applied('{g^}')]).toEqual(['gold}', 'gold']);
});

test('a name in a condition gets the quotes that it needs', () => {
  const offer = offerIn(stateOf('json', '{ "A": { "details": [{ "if": "visited B^"'));
  expect(offer.options).toMatchObject([{ apply: '\\"BACK STAIRS\\"' }]);
});

test.each([
  ['"dark": "ro^"', 'rope at '],
  ['"actions": [{ "do": ["put lamp h^"', 'here'],
  ['"actions": [{ "do": ["put lamp a^"', 'at '],
])('in %s, a space follows only where more must', (rule, apply) => {
  expect(offerIn(stateOf('json', `{ "A": { ${rule}`)).options[0].apply).toBe(apply);
});

test.each([
  ['{ "A": { "adj^" }', '{ "A": { "adjacent": [^] }'],
  ['{ "A": { dir^ }', '{ "A": { "dirty": ^ }'],
  ['{ "A": { "te^st": "x" }', '{ "A": { "text^": "x" }'],
])('the field in %j becomes %j', (before, after) => {
  let state = stateOf('json', before);
  const { from, options } = offerIn(state);
  const view = { state, dispatch: (spec) => (state = state.update(spec).state) };
  options[0].apply(view, options[0], from, state.selection.main.head);
  const { head } = state.selection.main;
  expect(`${state.sliceDoc(0, head)}^${state.sliceDoc(head)}`).toBe(after);
});
