import { describe, expect, it } from 'vitest';
import { checkStory } from '../../check/check-story';
import { load } from '../../story/testing/stories';
import { editorDataOf } from '../outline';
import { graphOf } from './graph';
import { NEIGHBOURHOOD, WHOLE } from './network';

function graph(source, focus = null, more = []) {
  const loaded = load(source);
  return graphOf(loaded, [...checkStory(loaded), ...more], focus);
}

const named = ({ nodes }, name) => nodes.find((node) => node.name === name);
const namesIn = ({ nodes }) => nodes.map(({ name }) => name);
const range = (length) => Array.from({ length }, (_, index) => index);
const pages = (count, next) =>
  Object.fromEntries(
    range(count).map((n) => [`P${n}`, { text: 'A page.', adjacent: next(n).map((m) => `P${m}`) }]),
  );
const ring = (count) => pages(count, (n) => [(n + 1) % count]);

describe('a small story', () => {
  it('in Harlowe has the links that its macros make, with their conditions', () => {
    const { edges } = graph(
      ':: Start\n(set: $n to 1)(if: $n > 0)[(link-goto: "Run", "A")](else:)[(goto: (either: "B", "C"))]\n:: A\n.\n:: B\n.\n:: C\n.',
    );
    expect(edges).toHaveLength(3);
    expect(JSON.stringify(edges[0])).toMatch(/Run.*\$n > 0/);
  });

  it('is shown whole, with its marks', () => {
    const trap = { code: 'trap', vertex: 'WELL', message: 'No way up.' };
    const shown = graph(
      {
        START: { text: 'Go.', adjacent: ['WON', 'LOST', 'OVER', 'WELL', 'DOOR', 'NOWHERE'] },
        WON: { text: 'Yes.', ending: 'win' },
        LOST: { text: 'No.', ending: 'lose' },
        OVER: { text: 'Done.' },
        WELL: { text: 'Wet.', adjacent: ['WELL'] },
        DOOR: { text: 'Out?', adjacent: ['START', { to: null }] },
        ISLAND: { text: 'Alone.' },
      },
      'ISLAND',
      [trap],
    );
    expect(shown).toMatchObject({ focus: null, vertexCount: 7, noun: 'page' });
    expect(Object.fromEntries(shown.nodes.map(({ name, marks }) => [name, marks]))).toEqual({
      START: ['start'],
      WON: ['win'],
      LOST: ['lose'],
      OVER: ['ending'],
      WELL: ['trap'],
      DOOR: ['ending'],
      ISLAND: ['ending', 'unreachable'],
      NOWHERE: ['missing'],
    });
    expect(named(shown, 'WELL')).toMatchObject({ linksToItself: true, beyond: 0 });
    expect(named(shown, 'WELL').problems).toContain('No way up.');
    expect(named(shown, 'START').links.at(-1)).toMatchObject({ to: 'NOWHERE', isBroken: true });
    expect(named(shown, 'DOOR').links.at(-1)).toMatchObject({ to: null, isBroken: false });
  });

  it('has one node for a missing name, however many link to it', () => {
    const shown = graph('START| A, GONE| One.\nA| GONE| Two.');
    expect(namesIn(shown)).toEqual(['START', 'A', 'GONE']);
    expect(named(shown, 'GONE').sources).toEqual(['START', 'A']);
  });

  it('merges parallel and two-way passages, which are open if any of them is', () => {
    const { edges } = graph({
      START: {
        text: 'Yard.',
        items: ['key'],
        adjacent: [
          { verb: 'shed', to: 'SHED' },
          { verb: 'north', to: 'SHED' },
          { verb: 'kazam', to: 'SHED' },
          { verb: 'in', to: 'SHED', if: 'has key' },
        ],
      },
      SHED: { text: 'Shed.', adjacent: [{ verb: 'south', to: 'START', if: 'not has key' }] },
    });
    expect(edges).toEqual([
      {
        from: 0,
        to: 1,
        forth: { ways: 'N +2', condition: null },
        back: { ways: 'S', condition: 'not has key' },
      },
    ]);
  });

  it('gives each link its own condition as typed, past blank and unreadable entries', () => {
    const adjacent = [
      '',
      true,
      { to: 'END', label: 'Pay', if: 'gold >= 2', do: ['gold -= 2'] },
      { to: 'END', verb: 'up', if: 'has and' },
      { to: 'END', verb: 'up' },
    ];
    const { links } = named(
      graph({ START: { text: 'Go.', adjacent }, END: { text: '.' } }),
      'START',
    );
    expect(links).toMatchObject([
      { way: 'a', to: null, isBroken: true, condition: null },
      { way: 'b', label: 'Pay', condition: 'gold >= 2', effects: ['gold -= 2'] },
      { way: 'up', condition: 'has and', isFallback: false },
      { way: 'up', condition: null, isFallback: true },
    ]);
  });

  it('takes any name', () => {
    const shown = graph(
      'START| __proto__, toString| Go.\n__proto__| constructor| On.\nconstructor|| End.',
    );
    expect(namesIn(shown)).toEqual(['START', '__proto__', 'constructor', 'toString']);
    expect(shown.edges).toHaveLength(3);
  });
});

describe('a large story', () => {
  it('begins one vertex past the limit', () => {
    expect(graph(ring(WHOLE.nodes)).focus).toBeNull();
    expect(graph(ring(WHOLE.nodes + 1)).focus).toBe('P0');
  });

  it('is shown around the focus, both ways, and marks where it goes on', () => {
    const shown = graph(ring(6000), 'P3000');
    expect(shown).toMatchObject({ focus: 'P3000', vertexCount: 6000 });
    expect(shown.nodes).toHaveLength(NEIGHBOURHOOD.nodes);
    const fringe = shown.nodes.filter(({ beyond }) => beyond > 0).map(({ name }) => name);
    expect(fringe).toEqual(['P2983', 'P3018']);
  });

  it('is shown around the start when the focus is no vertex', () => {
    expect(graph(ring(500), 'GONE').focus).toBe('P0');
  });

  it('strands no node when there are too many edges to draw', () => {
    const { nodes, edges } = graph(pages(60, () => range(60)));
    expect(edges).toHaveLength(NEIGHBOURHOOD.edges);
    expect(new Set(edges.flatMap(({ from, to }) => [from, to])).size).toBe(nodes.length);
  });

  it('stays small around a vertex of 10,000 links', () => {
    const shown = graph(pages(10_001, (n) => (n === 0 ? range(10_001).slice(1) : [0])));
    const hub = named(shown, 'P0');
    expect(hub).toMatchObject({ linkCount: 10_000, sourceCount: 10_000 });
    expect(hub.beyond).toBe(10_000 - shown.edges.length);
    expect(JSON.stringify(shown).length).toBeLessThan(30_000);
  });

  it('stays small whatever the length of its words, and keeps long names apart', () => {
    const long = 'x'.repeat(100_000);
    const link = { to: `${long}1`, label: long, if: long, do: Array(20).fill(`set ${long}`) };
    const shown = graph({
      $story: { title: long },
      START: { text: long, short: long, adjacent: [link, { to: `${long}2`, verb: long }] },
    });
    expect(new Set(namesIn(shown)).size).toBe(3);
    expect(JSON.stringify(shown).length).toBeLessThan(10_000);
  });
});

describe('an action that leads somewhere', () => {
  const loaded = load({
    $story: { actions: [{ verb: 'say', topic: ['xyzzy', 'plugh'], to: 'CAVE' }] },
    START: {
      items: ['rope', 'hook'],
      actions: [
        { verb: 'hum' },
        { verb: ['tie', 'fix'], item: 'rope', target: 'hook', if: 'has rope', to: 'LEDGE' },
      ],
    },
    LEDGE: {
      actions: [
        { verb: 'leap', once: true, do: ['set brave'], to: 'GONE' },
        { verb: 'leap', to: 'START' },
      ],
    },
    CAVE: {},
  });
  const { draft, diagnostics } = editorDataOf(loaded);
  const shown = graphOf({ story: loaded.story, draft }, diagnostics, null);

  it('is one link, whatever its verbs, and from the start if it works anywhere', () => {
    expect(named(shown, 'START').links).toMatchObject([
      { way: 'tie rope hook', to: 'LEDGE', condition: 'has rope' },
      { way: 'say xyzzy', to: 'CAVE', label: 'from anywhere' },
    ]);
    expect(named(shown, 'LEDGE')).toMatchObject({ marks: [], sources: ['START'] });
    expect(shown.edges).toHaveLength(3);
  });

  it('shows a vertex that is missing', () => {
    expect(named(shown, 'LEDGE').links).toMatchObject([
      { to: 'GONE', isBroken: true, condition: null, effects: ['set brave'], isFallback: false },
      { to: 'START', isFallback: true },
    ]);
    expect(named(shown, 'GONE').marks).toEqual(['missing']);
  });
});

it('words a choice by its label', () => {
  const { edges } = graph('START| A, B| Do you a) ring the bell or b) run?\nA| START| x\nB|| y');
  expect(edges.map(({ forth, back }) => [forth.ways, back?.ways])).toEqual([
    ['ring the bell', 'Continue'],
    ['run', undefined],
  ]);
});

it('notes what entering does, what each monster leaves, and a trap that is meant', () => {
  const loaded = load({
    START: { adjacent: [{ to: 'DEN', intended: true }] },
    DEN: { do: ['hp -= roll 1 to 2'] },
    PIT: { monster: [{}, { name: 'rat', drops: ['tail'], do: ['gold += 1'] }] },
  });
  const { nodes } = graphOf({ story: loaded.story, draft: editorDataOf(loaded).draft }, [], null);
  expect(nodes[0].links).toMatchObject([{ isIntended: true }]);
  expect(nodes.map(({ happenings }) => happenings)).toEqual([
    [],
    ['On entering: hp -= roll 1 to 2'],
    ['On beating rat: drops tail, gold += 1'],
  ]);
});
