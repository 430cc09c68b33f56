import { CompletionContext } from '@codemirror/autocomplete';
import { expect, it } from 'vitest';
import { loadTexts } from '../../../shared/edit/load-texts';
import { outlineOf } from '../../../shared/edit/outline';
import { completeMacros, HARLOWE_MACROS } from './complete-macros';
import { StoryNames } from './names';
import { setContext } from './story-lines';
import { stateOf } from './testing/state';

const load = (format: string, body: string) =>
  loadTexts('a.twee', { main: `:: StoryData\n{"format":"${format}"}\n\n:: Start\n${body}\n` });

function offers(format: string, body: string, typed: string) {
  const names = new StoryNames(outlineOf(load(format, body)));
  const effects = setContext.of({ format: 'twee', part: 'main', names });
  const { state } = stateOf('twee', `:: Start\n${typed}`).update({ effects });
  const result = completeMacros(new CompletionContext(state, state.doc.length, false));
  return result?.options.map(({ label }) => label) ?? [];
}

it.each([
  ['Harlowe', '(set: $gold to 1) $go $oar', 'You have $go', ['$gold']],
  ['Harlowe', 'Hello', '(els', ['(else-if:', '(else:']],
  ['Harlowe', '(set: $gold to 1)', 'An aside (', []],
  ['Harlowe', '(set: $gold to 1)', 'It costs $5', []],
  ['SugarCube', '<<set $gold to 1>>', '<<s', ['<<set']],
  ['SugarCube', '<<set $gold to 1>>', '(se', []],
])('in %s with %j, offers after %j: %j', (format, body, typed, expected) => {
  expect(offers(format, body, typed)).toEqual(expected);
});

it('offers only macros that Wayfork runs', () => {
  const isLeftOut = (name: string) =>
    load('Harlowe', `(${name}:)`).diagnostics.some(({ code }) => code === 'uses-macros');
  expect([...HARLOWE_MACROS, 'save-game'].filter(isLeftOut)).toEqual(['save-game']);
});
