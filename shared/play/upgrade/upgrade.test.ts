import { expect, it } from 'vitest';
import { load, say, sessionOf } from '../../story/testing/stories';
import { readSave, saveOf, writeSave } from '../saves/journal';
import { resume } from '../saves/resume';
import { readTurnLine } from '../saves/turn-line';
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

it('leaves a game of today as it is', () => {
  const session = sessionOf('START|HALL| A door.\nHALL|| A hall.');
  say(session, 'a');
  expect(session.history.lastMove()).toBeDefined();
  expect(upgradeTurns(session.story, session.history)).toBe(session.turns);
});
