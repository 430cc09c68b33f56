import { describe, expect, it } from 'vitest';
import { textOf } from '../../engine/game/outcome';
import { load, say, sessionOf } from '../../story/testing/stories';
import { readSave, saveOf, writeSave, type Save, readTurnLine } from '../saves/journal';
import { resume } from '../saves/resume';
import { OLD_RULES } from '../session/turn';
import { upgradeTurns } from './saved-games';

const VERSION = { title: 'Test', file: 'test.twee', fingerprint: 'same' };
const turnWith = (index: number, ...moves: object[]) => ({
  index,
  input: null,
  result: 'done',
  paragraphs: [],
  moves,
});
const choice = (label: string, from: string, to: string) => ({
  type: 'choose',
  label,
  target: to,
  from,
  to,
});
const twee = (text: string) => load(text, 'test.twee').story;

it('closes the question of which ending to aim for', () => {
  const line = JSON.stringify({ ...turnWith(1), asks: { about: 'goal' } });
  expect(readTurnLine(line)).toEqual(turnWith(1));
});

it('tells apart two passages whose names differ only in their spaces', () => {
  const story = twee(':: Start\n[[Go->A  b]]\n\n:: A  b\n[[On->A b]]\n\n:: A b\nDone.');
  const turns = [
    turnWith(0),
    turnWith(1, choice('Go', 'Start', 'A b')),
    turnWith(2, choice('On', 'A b', 'A b')),
  ];
  const moves = upgradeTurns(story, { seed: 0, turns }).flatMap((turn) => turn.moves);
  expect(moves).toEqual([choice('Go', 'Start', 'A  b'), choice('On', 'A  b', 'A b')]);
});

it('switches the old rules on for old Harlowe moves alone, and stores no sign of that', () => {
  const story = twee(':: Start\n(set: $n to 1)[[Hall]]\n\n:: Hall\n[[Start]]');
  const old = {
    story: VERSION,
    seed: 7,
    turns: [turnWith(0), turnWith(1, choice('Hall', 'Start', 'Hall'))],
  };
  const { session } = resume({ story, fingerprint: 'same' }, old, {});
  say(session, 'a');
  const text = writeSave(saveOf(VERSION, session.history));
  expect(text.startsWith(writeSave(old))).toBe(true);
  const moves = upgradeTurns(story, readSave(text).save).flatMap((turn) => turn.moves);
  expect(moves.map((move) => move[OLD_RULES])).toEqual([{ seed: 7 }, undefined]);
});

function resumeOld(text: string, moves: object[], fingerprint = 'same') {
  const turns = [turnWith(0), ...moves.map((move, at) => turnWith(at + 1, move))];
  const { save } = readSave(writeSave({ story: VERSION, seed: 7, turns } as Save)) as {
    save: Save;
  };
  return resume(
    { story: text.startsWith('{') ? load(text, 'test.json').story : twee(text), fingerprint },
    save,
    {},
  );
}

it.each([
  ['a copy that is hidden', '(if: false)[ [[Hall]] ] [[Hall]]', { twin: 1 }],
  ['a link that a macro repeats', '(for: each _n, 1, 2)[ [[Hall]] ]', {}],
])('resumes a Harlowe game whole through %s', (_, start, twin) => {
  const move = { ...choice('Hall', 'Start', 'Hall'), ...twin };
  const { session, isChanged } = resumeOld(`:: Start\n${start}\n\n:: Hall\n[[Start]]`, [move]);
  expect([session.view().at, isChanged]).toEqual(['Hall', false]);
});

describe('a game that Harlowe does not allow', () => {
  const story = `:: Start\n(set: $n to 1)(if: $n is 2)[ [[Hall]] ]\n
:: Hall\n(set: $n to it + 4)[[Loft]]\n\n:: Loft\nYou have $n. [[Hall]]`;
  const moves = [
    choice('Hall', 'Start', 'Hall'),
    { ...choice('Knock', 'Hall', 'Hall'), target: null },
    choice('Loft', 'Hall', 'Loft'),
  ];

  it('reaches its place past a hidden link and a lost click, and can be undone', () => {
    const { session, lost } = resumeOld(story, moves);
    expect(lost).toBe(3);
    expect(session.turns.flatMap((turn) => turn.moves)).toMatchObject(moves);
    expect(textOf(session.game.look().paragraphs)).toContain('You have 5.');
    say(session, 'undo');
    expect(session.view().at).toBe('Hall');
  });

  it('makes no jumps in a story that has been edited', () => {
    expect(resumeOld(story, moves, 'edited').session.view().at).toBe('Start');
  });
});

it.each([
  ['an action for take', { actions: [{ verb: 'take', item: 'key', say: 'No.' }] }],
  ['an action for any verb', { actions: [{ verb: '*', say: 'No.' }] }],
  ['a forced passage', { adjacent: [{ verb: 'forced', to: 'PIT', if: 'has key' }] }],
])('keeps an item that the first release let the player take despite %s', (_, rules) => {
  const START = { text: 'A ledge.', items: ['key'], adjacent: ['PIT'], ...rules };
  const story = JSON.stringify({ START, PIT: { text: 'A pit.', adjacent: ['START'] } });
  const take = { type: 'take', item: 'key', from: 'START', to: 'START' };
  const { session, lost } = resumeOld(story, [take]);
  expect(lost).toBe(1);
  expect(session.view()).toMatchObject({ at: 'START', inventory: [{ name: 'key' }] });
});

it('leaves a game of today as it is', () => {
  const session = sessionOf('START|HALL| A door.\nHALL|| A hall.');
  say(session, 'a');
  expect(session.history.lastMove()).toBeDefined();
  expect(upgradeTurns(session.story, session.history)).toBe(session.turns);
});
