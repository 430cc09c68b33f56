import { expect, it } from 'vitest';
import { fileOf, load } from '../../story/testing/stories';
import { loadStory } from '../load-story';

const withStart = (fields) => ({ start: { text: 'A pear tree.', ...fields }, up: { text: 'Up.' } });
const LABELLED = '"adjacent": [{ "to": "up", "label": "Climb" }]';

it.each([
  [{ choices: [{ text: 'Climb', next: 'up' }] }, LABELLED],
  [{ options: { Climb: 'up' } }, LABELLED],
  [{ ways: { up: 'Climb' } }, LABELLED],
  [{ opciones: [{ texto: 'Climb', destino: 'up' }] }, LABELLED],
  [{ next: 'up' }, '"adjacent": ["up"]'],
  [{ links: [17] }, '"adjacent": [{ "to": "NEXT", "label": "Go on" }]'],
])('shows, once, how to write %j', (fields, example) => {
  const { problem } = loadStory({ main: fileOf('kite.json', withStart(fields)) });
  expect(problem).toMatchObject({ code: 'links-elsewhere', line: 4 });
  expect(problem.message).toContain(`"${Object.keys(fields)[0]}"`);
  expect(problem.message).toContain(example);
});

it.each([{ adjacent: ['up'], next: 'up' }, { mood: 'calm' }])(
  'still opens a story with %j',
  (fields) => {
    expect(load(withStart(fields)).diagnostics.map(({ code }) => code)).toContain('unknown-field');
  },
);
