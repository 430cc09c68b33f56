import { describe, expect, it } from 'vitest';
import { checkStory } from '../check/check-story';
import { spanReader } from '../formats/editing';
import { tokensOf } from '../formats/token';
import GANNET from '../story/testing/gannet-light.json';
import { load } from '../story/testing/stories';
import { convert } from './convert/convert';
import { graphOf } from './graph/graph';
import { editorDataOf, outlineOf } from './outline';
import { Preview } from './preview';
import { afterEdits, set } from './testing/edit-steps';

const nested = (depth, entry) => (depth === 0 ? entry : { do: [nested(depth - 1, entry)] });
const DEEP = { if: 'keeper at HALL', say: 'HALL', do: ['put mug at HALL'] };
const STORY = structuredClone(GANNET);
STORY.$story.everyTurn.push({ do: [nested(3, DEEP)] });
STORY.HALL.adjacent[2].if = 'has lamp';

function after(...edits) {
  const outcome = afterEdits('tale.json', { main: JSON.stringify(STORY, null, 2) }, ...edits);
  expect(outcome.refused).toBeUndefined();
  return { ...JSON.parse(outcome.main), message: outcome.message };
}

describe('a page that a route, a turn rule or a conditional entry names', () => {
  it('is renamed in each', () => {
    const rename = (from, to) => ({ type: 'rename-page', from, to });
    const { $story, $items } = after(rename('HALL', 'LOBBY'), rename('WRECK', 'ROCKS'));
    expect($items.keeper.route).toEqual(['YARD', 'LOBBY', 'KITCHEN', 'LOBBY']);
    expect($story.everyTurn[4].to).toBe('ROCKS');
    const renamed = { if: 'keeper at LOBBY', say: 'HALL', do: ['put mug at LOBBY'] };
    expect($story.everyTurn[5].do).toEqual([nested(3, renamed)]);
  });

  it('is deleted from routes and turn rules, and the author is told of the rest', () => {
    const { $story, $items, message } = after({ type: 'delete-pages', names: ['HALL', 'WRECK'] });
    expect($items.keeper.route).toEqual(['YARD', 'KITCHEN']);
    expect($story.everyTurn[4]).toEqual({ if: 'clock == 60' });
    expect(message).toMatch(/off the route of keeper\. Rules in the story still name them/);
  });
});

it('the rules of a conditional entry are highlighted at any depth', () => {
  const entry = { if: 'lamp is on and key in chest', do: ['switch lamp off'] };
  const text = JSON.stringify({ $story: { everyTurn: [{ do: [nested(3, entry)] }] } });
  const words = tokensOf(text, spanReader('json'), () => false)
    .filter(({ kind }) => kind !== 'punctuation' && kind !== 'field')
    .map(({ kind, from, to }) => (kind === 'keyword' ? text.slice(from, to) : `<${kind}>`));
  expect(words.join(' ')).toBe('<item> is on and <item> in <item> switch <item> off');
});

it('a conditional entry is edited field by field', () => {
  const path = ['SHED', 'do'];
  const edits = [
    set(path, [{}]),
    set([...path, 0, 'if'], 'has key'),
    set([...path, 0, 'do'], ['lock door']),
  ];
  expect(after(...edits).SHED.do).toEqual([{ if: 'has key', do: ['lock door'] }]);
});

it("the canvas shows doors, the author's own conditions, and where a turn rule leads", () => {
  const loaded = load(STORY);
  const { nodes } = graphOf({ ...loaded, draft: editorDataOf(loaded).draft }, checkStory(loaded));
  const node = (name) => nodes.find((each) => each.name === name);
  const link = (from, end) => node(from).links.find(({ to }) => nodes[to].name === end);
  expect(link('HALL', 'STAIR')).toMatchObject({ door: 'door', condition: 'has lamp' });
  expect(link('STAIR', 'HALL')).toMatchObject({ door: 'door', condition: undefined });
  expect(link('JETTY', 'WRECK')).toMatchObject({ condition: 'clock == 60' });
  expect(node('WRECK').marks).toEqual(['lose']);
});

it('hidden counters show only as the states of things', () => {
  const loaded = load(GANNET);
  const { counters, variables, itemsThatCan } = outlineOf(loaded);
  const preview = new Preview(loaded.story);
  expect(counters).toEqual(['clock', 'oil', 'score']);
  expect(variables).toEqual([...counters, 'trimmed']);
  expect(preview.variables.map(([name]) => name)).toEqual(variables);
  expect(itemsThatCan).toMatchObject({ hold: ['chest', 'table'], locked: ['door'] });
  expect(preview.things).toEqual([
    'chest (closed, holds key)',
    'coat (not worn)',
    'table (holds lamp and mug)',
    'lamp (off)',
    'door (closed, locked)',
    'keeper (at YARD)',
  ]);
});

describe('conversion', () => {
  it('to JSON keeps every field, even of a story with a fault in its things', () => {
    const faulty = structuredClone(STORY);
    faulty.SHED.do = ['open mug', 'put key in coat'];
    faulty.$items.chest.items.push('chest', 'lamp');
    for (const story of [STORY, faulty])
      expect(JSON.parse(convert(load(story), 'json').text)).toMatchObject(story);
  });

  it.each(['pipe', 'twee'])('to %s names what it cannot hold', (format) => {
    const refused = convert(load(GANNET), format).refused.join('\n');
    expect(refused).toMatch(/^The story has items, .*rules that run every turn/);
    expect(refused).toMatch(/"HALL" has .*a link through a door/);
    expect(refused).not.toContain('the field');
  });
});
