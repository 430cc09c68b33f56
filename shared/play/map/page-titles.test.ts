import { expect, it } from 'vitest';
import { play } from '../../languages/harlowe/testing/stories';
import { say } from '../../story/testing/stories';
import { Cartographer } from './cartographer';

function titlesOf({ story, history, game }) {
  return new Cartographer(story).chart(history, game.state).pages.map(({ title }) => title);
}

it('names each step of the path by what its page showed then', () => {
  const session = play({
    'Top [header]': 'This is the same on every page.\n',
    Start:
      '(set: $n to it + 1)<img src="a.png" alt="A door">Knock $n(if: $n > 1)[ again]|a)[ in vain]\n(link: "Listen")[(show: ?a)]\n[[Start]]',
  });
  say(session, 'start then start');
  expect(titlesOf(session)).toEqual(['Knock 1', 'Knock 2 again', 'Knock 3 again']);
  say(session, 'listen');
  expect(titlesOf(session).at(-1)).toBe('Knock 3 again in vain');
});

it('describes a picture only where a page has no words', () => {
  const session = play({
    Start: '<img src="a.png" alt="A door">It is shut.\n[[In]]',
    In: '<img src="b.png" alt="A hall">',
  });
  say(session, 'a');
  expect(titlesOf(session)).toEqual(['It is shut.', 'A hall']);
});
