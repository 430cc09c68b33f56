import { expect, it } from 'vitest';
import { patternsFor, search, snippetOf } from './manual';

const section = (title, text) => ({ id: title, page: 'page', title, nodes: [], text });
const manual = [
  section('Starting', 'Start a game, and save it.'),
  section('Files', 'A save is a file. Each save has art.'),
  section('Saves', 'Where a game is kept.'),
];
const titlesFor = (query) => search(manual, patternsFor(query)).map(({ title }) => title);

it('ranks a heading first, and then by how often the word is used', () => {
  expect(titlesFor('SAVE')).toEqual(['Saves', 'Files', 'Starting']);
});

it('needs every word, each at the start of a word', () => {
  expect(titlesFor('game sav')).toEqual(['Saves', 'Starting']);
  expect(titlesFor('art')).toEqual(['Files']);
  expect(titlesFor('game dragon')).toEqual([]);
});

it('ignores punctuation in a query', () => {
  expect(titlesFor('(file:[\\')).toEqual(['Files']);
});

it('cuts a snippet between words, around the match', () => {
  const long = section('Long', `${'before '.repeat(50)}needle${' after'.repeat(50)}`);
  expect(snippetOf(long, patternsFor('needle'))).toMatch(/^… (before ){5}needle( after){9} …$/);
  expect(snippetOf(manual[2], patternsFor('saves'))).toBe('Where a game is kept.');
});
