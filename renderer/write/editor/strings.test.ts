import { insertBracket } from '@codemirror/autocomplete';
import { StateEffect } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { brackets } from './brackets';
import { deleteEscape, strings, typeText } from './strings';
import { stateOf } from './testing/state';

const opened = (text, format = 'json') =>
  stateOf(format, text).update({
    effects: StateEffect.appendConfig.of([strings, brackets]),
  }).state;

function shown(state) {
  const { head } = state.selection.main;
  return `${state.sliceDoc(0, head)}^${state.sliceDoc(head)}`;
}

function typed(state, keys) {
  for (const key of keys) {
    const { from, to } = state.selection.main;
    const spec = typeText(state, from, to, key);
    const usual = () => insertBracket(state, key) ?? state.update(state.replaceSelection(key));
    state = (spec ? state.update(spec) : usual()).state;
  }
  return state;
}

const pasted = (state, text) =>
  state.update(state.replaceSelection(text), { userEvent: 'input.paste' }).state;

const page = (text) => `{ "A": { "text": "${text}", "adjacent": [] } }`;

test.each([
  'She says "Halt" and waits.',
  '"Halt," she says. "Who is it?"',
  'The words are "oak", "ash" and "elm"',
  'It is 6" long.',
  'One.\n\n"Two."\nThree.',
  'Either\\or',
])('prose that is typed into a text stays as it was typed: %j', (prose) => {
  for (const tail of ['', ' The end.']) {
    const { doc } = typed(opened(page(`^${tail}`)), prose);
    expect(JSON.parse(doc.toString()).A).toEqual({ text: prose + tail, adjacent: [] });
  }
});

test('any story that is typed key by key as JSON comes out as typed', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a ,:"\\\n/'), maxLength: 8 });
  const story = fc.record({
    START: fc.record({
      text,
      adjacent: fc.array(fc.oneof(text, fc.record({ if: text, label: text })), { maxLength: 2 }),
    }),
  });
  const property = fc.property(story, (value) => {
    const source = JSON.stringify(value);
    expect(shown(typed(opened(''), source))).toBe(`${source}^`);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ['{ "A": { "dark": "at ^" } }', '"A B"', '{ "A": { "dark": "at \\"A B\\"^" } }'],
  ['{ "A": { "text": "x^, "short": "y" } }', '"', '{ "A": { "text": "x"^, "short": "y" } }'],
  ['{ "A": { "text": "x^,\n"short": "y" } }', '"', '{ "A": { "text": "x"^,\n"short": "y" } }'],
  ['{ "A": { "text": "x\ny^z\n." } }', '"', '{ "A": { "text": "x\ny\\"^z\n." } }'],
  ['{ "A": { "adjacent": ["B^"] } }', '\n', '{ "A": { "adjacent": ["B"^] } }'],
  ['{ "A": { "text": "x"^ } }', '\n', '{ "A": { "text": "x"\n^ } }'],
  ['{ // "a^b"\n}', '\n', '{ // "a\n^b"\n}'],
])('in %j, typing %j gives %j', (before, keys, after) => {
  expect(shown(typed(opened(before), keys))).toBe(after);
});

test('pasted prose is escaped once, and only inside a string', () => {
  const prose = '"Halt,"\tshe says.\n\nC:\\Games';
  const written = JSON.stringify(prose).slice(1, -1);
  expect(shown(pasted(opened(page('^')), prose))).toBe(page(`${written}^`));
  expect(shown(pasted(opened(page('^')), written))).toBe(page(`${written}^`));
  expect(shown(pasted(opened('{ ^ }'), '"A": {}'))).toBe('{ "A": {}^ }');
  expect(shown(pasted(opened('A|| "^"', 'pipe'), prose))).toBe(`A|| "${prose}^"`);
});

test('an escape is deleted whole', () => {
  const deleted = (text, side) => {
    const state = opened(page(text));
    const spec = deleteEscape(state, side);
    return spec && shown(state.update(spec).state);
  };
  expect(deleted('a\\"^', -1)).toBe(page('a^'));
  expect(deleted('a^\\nb', 1)).toBe(page('a^b'));
  expect(deleted('a\\\\n^', -1)).toBeNull();
});
