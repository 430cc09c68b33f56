import { expect, it } from 'vitest';
import { say, sessionOf } from '../../story/testing/stories';
import { findInTranscript } from './find';
import { transcriptText } from './shown-turn';

const session = sessionOf('START| END| It’s a café (shut).  Do you a) knock twice?\nEND|| Nobody.');
say(session, 'look', 'a');

it.each([
  ["IT'S A CAFE\u0301", [0, 1]],
  ['(shut). do', [0, 1]],
  ['knock twice', [0, 1, 2]],
  ['nobody', [2]],
  ['.*', []],
  ['  ', []],
])('finds %j in turns %j', (query, turns) => {
  expect(findInTranscript(session.turns, query)).toEqual(turns);
});

it('exports a choice by its label, and no control character', () => {
  const text = transcriptText('Bell\u0007', session.turns.slice(2));
  expect(text).toBe('Bell␇\n\n> knock twice\n\nNobody.\n');
});
