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
    const usual = () =>
      insertBracket(state, key) ??
      state.update(state.replaceSelection(key), { userEvent: 'input.type' });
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
  'Type "C:\\new\\users\\notes\\" here',
  'A roof, /\\/\\, a\\b, \\\\ and \\',
  `5'4", too short`,
  'He shouts:"Stop!"',
  'It is 6"',
  'Sizes: 6", "tall": both}',
])('prose that is typed into a text stays as it was typed: %j', (prose) => {
  for (const tail of ['', ' The end.']) {
    const { doc } = typed(opened(page(`^${tail}`)), prose);
    expect(JSON.parse(doc.toString()).A).toEqual({ text: prose + tail, adjacent: [] });
  }
});

const proseOf = (...pieces) =>
  fc.string({ unit: fc.constantFrom(...`"""', :.!/{[\n\nax5é`, '", ', ...pieces), maxLength: 14 });

test('a backslash in prose still begins a new line or a quote', () => {
  const { doc } = typed(opened(page('Dusk.^')), '\\n\\nHe says \\"no\\".');
  expect(JSON.parse(doc.toString()).A.text).toBe('Dusk.\n\nHe says "no".');
});

test('any prose that is typed into a text ends up as exactly that text', () => {
  const texts = fc.constantFrom(['', ''], ['Dusk. ', ''], ['', ' Dusk.'], ['"Hm" ', '"']);
  const property = fc.property(proseOf('}', ']', '":'), texts, (prose, [head, tail]) => {
    const [before, after] = [head, tail].map((text) => JSON.stringify(text).slice(1, -1));
    const { doc } = typed(opened(page(`${before}^${after}`)), prose);
    expect(JSON.parse(doc.toString()).A).toEqual({ text: head + prose + tail, adjacent: [] });
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('so does prose in a text that the author opened, unless it reads as the JSON after one', () => {
  const readsAsJson = /"(?:, *\n|[\s,]*(?:\/\/|"[^"\n]*" *:))/;
  const prose = proseOf(']').filter((text) => !readsAsJson.test(text));
  const property = fc.property(prose, (text) => {
    const { doc } = typed(opened('{ "A": { ^ } }'), `"text": "${text} The end.`);
    expect(JSON.parse(doc.toString()).A).toEqual({ text: `${text} The end.` });
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  [`"text": "5'4", too short", "dark": true`, { text: `5'4", too short`, dark: true }],
  ['"text": "6", or 7"",\n"short": "x"', { text: '6", or 7"', short: 'x' }],
  ['"text": "He shouts:"Stop!"', { text: 'He shouts:"Stop!"' }],
  ['"text": "6", "tall"", "mine": 1', { text: '6", "tall"', mine: 1 }],
  ['"say": ["a", "He said "hi" twice"]', { say: ['a', 'He said "hi" twice'] }],
])('prose and JSON can be typed in one go: %j', (keys, fields) => {
  expect(JSON.parse(typed(opened('{ "A": { ^ } }'), keys).doc.toString()).A).toEqual(fields);
});

test.each([' ', '\n', ''])(
  'a text that was there can be closed, with %j before the next field',
  (gap) => {
    const { doc } = typed(opened(page('Dusk.^')), ` Rain.",${gap}"short": "Wet", "dark": true`);
    expect(doc.toString()).toBe(
      `{ "A": { "text": "Dusk. Rain.",${gap}"short": "Wet", "dark": true, "adjacent": [] } }`,
    );
  },
);

test("a field's name can be begun without quotes, for completion to finish", () => {
  expect(shown(typed(opened('{ "A": { ^ } }'), '"text": "x", adj'))).toContain('"x", adj^');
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
