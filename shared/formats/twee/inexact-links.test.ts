import { expect, it } from 'vitest';
import { checkStory } from '../../check/check-story';
import { filesOf, open } from '../testing/readers';

it.each([
  ['Harlowe', '[[go -> Pipe]]', ['inexact-link']],
  ['Harlowe', '(set: $a to 1)[[Pipe <-go]]', ['inexact-link']],
  ['Harlowe', '(link-goto: "go", "Pipe ")', ['inexact-link']],
  ['Harlowe', '[[ go ->Pipe]]', []],
  ['Harlowe', '[[Pipe]] [[pipe]]', ['missing-vertex']],
  ['Chapbook', '[[ Pipe ]]', ['inexact-link']],
  ['SugarCube', '[[go | Pipe]]', []],
  ['', '[[pipe]]', ['name-case']],
])('in a story for %j, %s has the problems %j', (format, link, codes) => {
  const text = `:: StoryData\n{"format":"${format}"}\n:: Start\n${link}\n:: Pipe\nThrough.`;
  const problems = checkStory(open(filesOf(text))).map(({ line, code }) => [line, code]);
  expect(problems).toEqual(codes.map((code) => [4, code]));
});

it('says that Twine minds capitals too', () => {
  const [problem] = checkStory(open(filesOf(':: Start\n[[pipe]]\n:: Pipe\nThrough.')));
  expect(problem.message).toContain('in Twine this link is broken');
});

it('knows a name that has a space of its own', () => {
  const codesOf = (link) =>
    checkStory(open(filesOf(`:: Start\n${link}\n:: \\ Pipe\nThrough.`))).map(({ code }) => code);
  expect(codesOf('[[go -> Pipe]]')).toEqual([]);
  expect(codesOf('[[go->Pipe]]')).toEqual(['inexact-link']);
});
