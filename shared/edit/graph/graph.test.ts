import { describe, expect, it } from 'vitest';
import { checkStory } from '../../check/check-story';
import { reportOn } from '../../check/report/report';
import { loadStory } from '../../formats/load-story';
import { fileOf, load } from '../../story/testing/stories';
import { editorDataOf } from '../outline';
import { graphOf, MOST_NODES } from './graph';
import { verticesOnRoute } from './route';

/** The graph as the editor makes it, from the part of the draft that it keeps. */
function graph(source, options = {}, more = []) {
  const loaded = load(source);
  const { draft } = editorDataOf(loaded);
  return graphOf({ story: loaded.story, draft }, [...checkStory(loaded), ...more], options);
}

const named = ({ nodes }, name) => nodes.find((node) => node.name === name);
const namesIn = ({ nodes }) => nodes.map(({ name }) => name);
const linksOf = (shown, name) =>
  named(shown, name).links.map((link) => ({ ...link, to: shown.nodes[link.to].name }));
const range = (length) => Array.from({ length }, (_, index) => index);
const pages = (count, next) =>
  Object.fromEntries(
    range(count).map((n) => [`P${n}`, { text: 'A page.', adjacent: next(n).map((m) => `P${m}`) }]),
  );
const ring = (count) => pages(count, (n) => [(n + 1) % count]);

describe('a small story', () => {
  it('marks the knot in which ink fails, and gives a divert no label', () => {
    const source = '-> hall\n== hall\n* [Wait] -> hall\n* [Look] -> hall';
    const shown = graph(source, {}, reportOn(load(source)).diagnostics);
    expect(named(shown, 'hall').marks).toContain('error');
    expect(linksOf(shown, '(start)')).toMatchObject([{ to: 'hall', words: '' }]);
  });

  it('marks where a monster is', () => {
    const shown = graph({
      START: { text: 'A den.', monster: { name: 'rat' }, adjacent: ['START'] },
    });
    expect(named(shown, 'START').marks).toEqual(['start', 'monster']);
  });

  it('is shown whole, with its marks', () => {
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
      { focus: 'ISLAND' },
      [{ code: 'trap', vertex: 'WELL' }],
    );
    expect(shown).toMatchObject({ focus: null, vertexCount: 7, noun: 'page', kind: 'links' });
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
    expect(linksOf(shown, 'WELL')).toMatchObject([{ to: 'WELL' }]);
    expect(linksOf(shown, 'DOOR')).toMatchObject([{ to: 'START' }]);
  });

  it('has one node for a missing name, however many link to it', () => {
    const shown = graph('START| A, GONE| One.\nA| GONE| Two.');
    expect(namesIn(shown)).toEqual(['START', 'A', 'GONE']);
    expect(linksOf(shown, 'A')).toMatchObject([{ to: 'GONE' }]);
  });

  it('marks an empty page as unwritten, and not as an ending', () => {
    const loaded = loadStory({ main: fileOf('a.txt', 'START| NEW| Go.\nNEW||') });
    expect(named(graphOf(loaded, []), 'NEW').marks).toEqual(['unwritten']);
  });

  it('takes any name', () => {
    const shown = graph(
      'START| __proto__, toString| Go.\n__proto__| constructor| On.\nconstructor|| End.',
    );
    expect(namesIn(shown)).toEqual(['START', '__proto__', 'constructor', 'toString']);
  });

  it('has the first words of a page, without their formatting', () => {
    const text = `It costs **six**.\n\n${'More. '.repeat(10_000)}`;
    const shown = graph({ $story: { markdown: true }, START: { short: 'Gate', text } });
    expect(shown.nodes[0].text).toMatch(/^Gate · It costs six\. More\..{60,80}…$/);
  });
});

describe('links', () => {
  it('are worded by their labels', () => {
    const shown = graph('START| A, B| Do you a) ring the bell or b) run?\nA| START| x\nB|| y');
    expect(linksOf(shown, 'START').map(({ words }) => words)).toEqual(['ring the bell', 'run']);
  });

  it('in Harlowe are those that its macros make, with their conditions', () => {
    const shown = graph(
      ':: Start\n(set: $n to 1)(if: $n > 0)[(link-goto: "Run", "A")](else:)[(goto: (either: "B", "C"))]\n:: A\n.\n:: B\n.\n:: C\n.',
    );
    expect(linksOf(shown, 'Start')).toMatchObject([
      { to: 'A', words: 'Run', condition: '$n > 0' },
      { to: 'B' },
      { to: 'C' },
    ]);
  });

  it('to one place are merged, and are open if any of them is', () => {
    const verbs = ['shed', 'north', 'kazam'].map((verb) => ({ verb, to: 'SHED' }));
    const shown = graph({
      START: { items: ['key'], adjacent: [...verbs, { verb: 'in', to: 'SHED', if: 'has key' }] },
      SHED: { adjacent: [{ verb: 'south', to: 'START', if: 'not has key' }] },
    });
    expect(linksOf(shown, 'START')).toEqual([{ to: 'SHED', words: 'N +2', entries: [0, 1, 2, 3] }]);
    expect(linksOf(shown, 'SHED')).toMatchObject([{ words: 'S', condition: 'not has key' }]);
  });

  it('keep their own index and condition as typed, past blank and unreadable entries', () => {
    const adjacent = ['', true, { to: 'A', if: 'gold >= 2' }, { to: 'B', if: 'has and' }];
    const shown = graph({ START: { adjacent }, A: { adjacent: ['', 'B'] }, B: { text: '.' } });
    expect(linksOf(shown, 'START')).toMatchObject([
      { to: 'A', condition: 'gold >= 2', entries: [2] },
      { to: 'B', condition: 'has and', entries: [3] },
    ]);
    expect(linksOf(shown, 'A')).toMatchObject([{ entries: [1] }]);
  });

  it('include each action that leads somewhere, from the start if it works anywhere', () => {
    const tie = { verb: ['tie', 'fix'], item: 'rope', target: 'hook', if: 'has rope', to: 'LEDGE' };
    const shown = graph({
      $story: { actions: [{ verb: 'say', topic: ['xyzzy', 'plugh'], to: 'CAVE' }] },
      START: { items: ['rope', 'hook'], actions: [{ verb: 'hum' }, tie] },
      LEDGE: { actions: [{ verb: 'leap', to: 'GONE' }] },
      CAVE: {},
    });
    expect(linksOf(shown, 'START')).toEqual([
      { words: 'tie rope hook', to: 'LEDGE', condition: 'has rope', entries: [] },
      { words: 'say xyzzy', to: 'CAVE', entries: [] },
    ]);
    expect(named(shown, 'GONE').marks).toEqual(['missing']);
  });
});

describe('cells', () => {
  it('of a map include the empty ones beside it, and its exits are not written links', () => {
    const shown = graph({ $map: [['START', 'B']], START: { text: '.' }, B: { text: '.' } });
    expect(shown.kind).toBe('map');
    expect(linksOf(shown, 'START')).toEqual([{ to: 'B', words: '', entries: [] }]);
    const empty = shown.nodes.filter(({ marks }) => marks.includes('empty'));
    expect(
      empty
        .map(({ cell }) => `${cell.x},${cell.y}`)
        .sort()
        .join(' '),
    ).toBe('-1,0 0,-1 0,1 1,-1 1,1 2,0');
  });

  it('follow the compass when that is asked for', () => {
    const rooms = {
      START: { adjacent: [{ verb: 'north', to: 'A' }] },
      A: { adjacent: [{ verb: 'east', to: 'B' }] },
      B: {},
    };
    expect(graph(rooms).nodes.some(({ cell }) => cell)).toBe(false);
    const cells = graph(rooms, { withCompass: true }).nodes.map(({ cell }) => [cell.x, cell.y]);
    expect(cells.join(' ')).toBe('0,0 0,-1 1,-1');
  });
});

describe('a large story', () => {
  it('begins one vertex past the limit', () => {
    expect(graph(ring(MOST_NODES)).focus).toBeNull();
    expect(graph(ring(MOST_NODES + 1), { focus: 'GONE' }).focus).toBe('P0');
  });

  it('is shown around the focus, both ways', () => {
    const shown = graph(ring(6000), { focus: 'P3000' });
    expect(shown).toMatchObject({ focus: 'P3000', vertexCount: 6000 });
    expect(shown.nodes).toHaveLength(MOST_NODES);
    expect(namesIn(shown).slice(0, 3)).toEqual(['P3000', 'P3001', 'P2999']);
  });

  it('keeps its focus unless the selected vertex is out of the part', () => {
    expect(graph(ring(6000), { focus: 'P10', selected: 'P900' }).focus).toBe('P10');
    expect(graph(ring(6000), { focus: 'P10', selected: 'P3000' }).focus).toBe('P3000');
  });

  it('shows a new page that nothing links to beside the rest', () => {
    const shown = graph({ ...ring(6000), NEW: { text: '' } }, { focus: 'P10', selected: 'NEW' });
    expect(shown.focus).toBe('P10');
    expect(namesIn(shown).slice(MOST_NODES)).toEqual(['NEW']);
  });

  it('keeps to the limit around a vertex of 10,000 links', () => {
    const shown = graph(pages(10_001, (n) => (n === 0 ? range(10_001).slice(1) : [0])));
    expect(shown.nodes).toHaveLength(MOST_NODES);
    expect(named(shown, 'P0').links).toHaveLength(MOST_NODES - 1);
  });
});

it('gives the real route to an ending, with its detours and forced moves', () => {
  const loaded = load({
    START: {
      text: 'Hall.',
      adjacent: [
        { verb: 'north', to: 'CHUTE', if: 'has key' },
        { verb: 'east', to: 'SHED' },
      ],
    },
    SHED: { text: 'Shed.', items: ['key'], adjacent: [{ verb: 'west', to: 'START' }] },
    CHUTE: { text: 'Down!', adjacent: [{ verb: 'forced', to: 'END' }] },
    END: { text: 'Out.', ending: 'win' },
  });
  const [ending] = reportOn(loaded).endings;
  expect(verticesOnRoute(loaded.story, ending).join(' ')).toBe('START SHED START CHUTE END');
  expect(verticesOnRoute(loaded.story, { ...ending, commands: null })).toEqual([]);
});

it('does not call a passage an ending if macros that are not run may lead on from it', () => {
  const text = `:: StoryData\n{"format":"SugarCube"}\n\n:: Start\n[[Hall]] [[Home]]\n
:: Hall\n<<link "Go back" "Start">><</link>>\n\n:: Home\nThe end.\n`;
  const shown = graphOf(loadStory({ main: { name: 'tale.twee', bytes: Buffer.from(text) } }), []);
  expect(['Hall', 'Home'].map((name) => named(shown, name).marks)).toEqual([
    ['unsure'],
    ['ending'],
  ]);
});
