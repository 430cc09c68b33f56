import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { filesOf, problemsIn } from '../testing/readers';
import { say, sessionOf } from '../../story/testing/stories';

it('the Twee example in twine.md has no problems and plays to its end', () => {
  const page = readFileSync(new URL('../../../docs/twine.md', import.meta.url), 'utf8');
  const [example] = page.match(/^:: StoryTitle[^`]*/m);
  expect(problemsIn(filesOf(example))).toEqual([]);
  const session = sessionOf(example);
  expect(say(session, 'boat', 'oar', 'climb', 'wait', 'yes').text).toBe(
    'The tide comes back, and you row out on it.',
  );
  expect(session.view()).toMatchObject({ status: 'ended', at: 'Dusk' });
});
