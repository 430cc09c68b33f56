import { expect, it } from 'vitest';
import { parseCondition, parseEffect } from './parse';

it.each([
  ['lamp is lit', 'lamp is on'],
  ['wearing coat', 'coat is worn'],
  ['wear coat', 'coat is worn'],
  ['not wearing "old coat"', 'not "old coat" is worn'],
  ['key is in chest', 'key in chest'],
  ['key is not in chest', 'not key in chest'],
  ['door is not open', 'not door is open'],
  ['door locked', 'door is locked'],
  [
    'lamp is on and (mug is on table or cat is at HALL)',
    'lamp is on and (mug on table or cat at HALL)',
  ],
])('the condition %s is shown as %s', (written, meant) => {
  expect(parseCondition(written)).toEqual({ fault: `Did you mean ${JSON.stringify(meant)}?` });
});

it.each([
  ['turn on lamp', '"switch lamp on"?'],
  ['switch on lamp', '"switch lamp on"?'],
  ['Turn lamp off', '"switch lamp off"?'],
  ['light lamp', '"switch lamp on"?'],
  ['put key into chest', '"put key in chest"?'],
  ['move cat to HALL', '"put cat at HALL" for a place, or "put cat in HALL"'],
  ['wear coat', '"give coat"'],
  ['turn on the old lamp', 'Write it like'],
])('the effect %s is told %s', (written, words) => {
  expect(parseEffect(written)).toEqual({ fault: expect.stringContaining(words) });
});
