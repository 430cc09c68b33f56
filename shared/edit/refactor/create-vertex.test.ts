import { expect, test } from 'vitest';
import { checkStory } from '../../check/check-story';
import { TEMPLATES } from '../templates';
import { templateTexts } from '../testing/templates';
import { createVertex } from './refactorings';
import { edited, loadTexts } from './testing/texts';

/** The text with a new vertex, and ^ for the cursor. */
function created(texts, name) {
  const result = createVertex(texts, loadTexts(texts), name);
  const { main } = edited(texts, result);
  return `${main.slice(0, result.cursor[1])}^${main.slice(result.cursor[1])}`;
}

test.each([
  ['START| N| x', 'START| N| x\nN|| ^'],
  ['START|A,N|x\n\nA||y\n\n', 'START|A,N|x\n\nA||y\n\nN||^\n\n'],
  ['START | N | x\nmore \n', 'START | N | x\nmore \nN | | ^\n'],
  [':: Start\n[[N]]\n', ':: Start\n[[N]]\n\n:: N\n^\n'],
  ['::Start\n[[N]]\n\n\n::A\nx', '::Start\n[[N]]\n\n\n::A\nx\n\n\n::N\n^'],
  ['Yard\nA yard\n---\nIN: N\n', 'Yard\nA yard\n---\nIN: N\n\nN\n-\n^\n---\n'],
  ['{"START":{}}', '{"START":{}, "N": { "text": "^", "adjacent": [] }}'],
  [
    '{\n  "START": {} // }\n} // End.',
    '{\n  "START": {}, // }\n  "N": { "text": "^", "adjacent": [] }\n} // End.',
  ],
  [
    '{\n\t"START": {\n\t\t"text": "x",\n\t},\n}',
    '{\n\t"START": {\n\t\t"text": "x",\n\t},\n\t"N": {\n\t\t"text": "^",\n\t\t"adjacent": [],\n\t},\n}',
  ],
])('follows the style of %j', (main, expected) => {
  expect(created({ main }, 'N')).toBe(expected);
});

// A knot of ink is made only by typing it.
const WITH_PAGES = Object.keys(TEMPLATES).filter((id) => id !== 'ink');

test.each(WITH_PAGES)('leaves the cursor in the new text in the %s template', (id) => {
  const texts = templateTexts(id);
  const name = 'The "far" {side}';
  const loaded = loadTexts({ ...texts, main: created(texts, name).replace('^', 'Mist.') });
  expect(loaded.story.vertices.get(name)?.text).toBe('Mist.');
  expect(checkStory(loaded).map(({ code }) => code)).toEqual(['unreachable-vertex']);
});

test('refuses a name that is taken or that the format cannot hold', () => {
  expect(() => created(templateTexts('choices'), 'Hedge')).toThrow(/already taken/);
  expect(() => created(templateTexts('twee'), 'StoryData')).toThrow(/special passage/);
});
