import { expect, it } from 'vitest';
import { Adviser } from '../explorer/advise';
import { Session } from '../play/session/session';
import { needsTyping } from './hidden-tools';
import { load, say } from './testing/stories';

const FORK = {
  $story: { look: { hide: ['hints', 'undo', 'map'] } },
  START: { adjacent: ['PIT', 'HOME'] },
  PIT: { adjacent: ['DEEPER'] },
  DEEPER: { ending: 'lose' },
  HOME: { ending: 'win' },
};

function published(hiddenTools) {
  const story = { ...load(FORK).story, hiddenTools };
  const advise = ({ states, goal }) => new Adviser(story, 1000).advise(states, goal);
  return new Session(story, { advise });
}

it.each([
  ['hints', 'hint'],
  ['undo', 'undo'],
  ['map', 'map'],
])('without %s, "%s" is refused, and is neither listed nor completed', (tool, command) => {
  const [whole, session] = [published(undefined), published([tool])];
  const line = new RegExp(`^${command}:`, 'm');
  expect(say(whole, 'help').text).toMatch(line);
  expect(say(session, 'help').text).not.toMatch(line);
  expect(whole.complete(command.slice(0, 2))).toContain(command);
  expect(session.complete(command.slice(0, 2))).not.toContain(command);
  const refusal = { result: 'refused', text: `This story has no ${tool}.` };
  expect(say(session, 'a', command)).toEqual(refusal);
  expect(say(session, 'again')).toEqual(refusal);
  expect(session.view().at).toBe('PIT');
});

it('without undo, nothing offers to go back', () => {
  expect(say(published([]), 'a', 'hint').text).toContain('Rewind');
  const session = published(['undo']);
  expect(say(session, 'a', 'hint').text).toBe('A winning ending is out of reach from here.');
  expect(say(session, 'back').text).not.toContain('undo');
  expect(session.canUndo).toBe(false);
});

it('without the command box, a hint names a choice by its words', () => {
  expect(say(published(['command box']), 'hint', 'hint').text).toBe('Try “Home”.');
});

it.each([
  [false, {}],
  [false, { START: { items: ['lamp'], adjacent: ['HOME'] } }],
  [false, { $items: { sign: { text: 'Keep out.', fixed: true } } }],
  [false, { $items: { note: { text: 'Go home.', droppable: false } } }],
  [true, { $items: { note: { text: 'Go home.' } } }],
  [true, { $story: { actions: [{ verb: 'sing', say: 'La.' }] } }],
  [true, { START: { adjacent: [{ verb: 'north', to: 'HOME' }] } }],
  [true, { $story: { controls: 'answers' } }],
])('needsTyping is %s for %j', (needs, more) => {
  expect(needsTyping(load({ ...FORK, ...more }).story)).toBe(needs);
});
