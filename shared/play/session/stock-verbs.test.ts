import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { say, sessionOf } from '../../story/testing/stories';
import { STOCK_VERBS } from '../../engine/vocabulary/stock-verbs';

const PARLOUR = {
  $story: { controls: 'words' },
  START: {
    text: 'The Giant is lying on a velvet sofa, beside an open book. Bev guards an iron grate.',
    items: ['coin', 'keys'],
    adjacent: [
      { verb: 'in', to: 'CUPBOARD' },
      { verb: 'down', to: 'CUPBOARD', if: 'has keys' },
    ],
  },
  CUPBOARD: { text: 'A cupboard, with a ladder.', adjacent: [{ verb: 'out', to: 'START' }] },
};

const reply = (...lines) => say(sessionOf(PARLOUR), ...lines);

describe('a stock verb', () => {
  it('is understood with a thing, names it, and changes nothing', () => {
    const session = sessionOf(PARLOUR);
    const { state } = session.game;
    for (const [verb, { way, means }] of STOCK_VERBS) {
      if (
        way === 'in' ||
        verb.startsWith('go ') ||
        means === 'wait' ||
        ['run', 'look'].includes(verb)
      )
        continue;
      const { result, text } = say(session, `${verb} the sofa`);
      expect([verb, result]).toEqual([verb, 'refused']);
      expect(text, verb).toMatch(/sofa|^You learn|^Nothing|^You (get no|raise|think of|manage)/);
    }
    expect(session.game.state).toEqual(state);
  });

  it.each([
    ['turn on sofa', 'the sofa'],
    ['turn the sofa off', 'the sofa'],
    ['look under sofa', 'the sofa'],
    ['get out of the sofa', 'the sofa'],
    ['get up', 'legs'],
    ['look up giants in the book', 'the book'],
    ['put coin in sofa', 'not carrying the coin'],
    ['take coin. put it in sofa', 'putting the coin'],
    ['take coin. give Bev the coin', 'no taker for the coin'],
    ['ask Giant about the weather', 'no answer from the Giant'],
    ['bev, hello', 'no answer from Bev'],
    ['say xyzzy', 'no answer'],
    ['push', 'Push what?'],
  ])('has its usual shapes: %s', (line, part) => {
    expect(reply(line)).toEqual({ result: 'refused', text: expect.stringContaining(part) });
  });

  it('does not deny that a door opens', () => {
    const { text } = reply('take keys', 'unlock grate with keys');
    expect(text).toMatch(/^Try simply going that way/);
  });

  it.each([
    ['enter', 'CUPBOARD'],
    ['enter. exit', 'START'],
    ['take keys. climb down', 'CUPBOARD'],
    ['crawl in', 'CUPBOARD'],
  ])('may name a direction: %s', (line, at) => {
    const session = sessionOf(PARLOUR);
    expect(say(session, line).result).toBe('done');
    expect(session.view().at).toBe(at);
  });

  it.each(['frobnicate sofa', 'sweep the coin', 'take the floor'])('is not made of %j', (line) => {
    expect(reply(line).result).toBe('not-understood');
  });
});

describe('a word of the text', () => {
  it.each([
    ['x sofa', 'You notice no more about the sofa.'],
    ['x velvet sofa', 'You notice no more about the velvet sofa.'],
    ['x big old sofa', 'You notice no more about the sofa.'],
    ['x giant', 'You notice no more about the Giant.'],
    ['take sofa', 'You cannot take the sofa.'],
    ['kick me', 'You think better of attacking yourself.'],
  ])('is a noun: %s', (line, text) => {
    expect(reply(line)).toEqual({ result: 'refused', text });
  });

  it('is unknown until it is shown, and not here once it is left behind', () => {
    expect(reply('x ladder').result).toBe('not-understood');
    expect(reply('in', 'out', 'x ladder').text).toBe('You see no ladder here.');
  });

  it('is not mistaken for a slip of "it" or "all"', () => {
    expect(reply('x pit').text + reply('x hall').text).not.toContain('Did you mean');
  });

  it('may be what all is taken from', () => {
    const session = sessionOf(PARLOUR);
    say(session, 'take all from the sofa', 'drop them', 'take them');
    expect(session.view().inventory.map(({ name }) => name)).toEqual(['coin', 'keys']);
  });
});

const corpus = process.env.WAYFORK_CORPUS;

it.skipIf(!corpus)('knows the verbs that players type most', () => {
  const rows = readFileSync(path.join(corpus, '../targets/verbs.tsv'), 'utf8').split('\n');
  const verbs = rows.slice(1, 171).map((row) => row.split('\t')[0]);
  const isUnknown = (verb) =>
    [verb, `${verb} sofa`].every((line) => reply(line).result === 'not-understood');
  // Each of these belongs to one game, or to the program that ran it.
  expect(verbs.filter(isUnknown)).toEqual(['assign', 'discipline', 'amusing', 'gnusto']);
});
