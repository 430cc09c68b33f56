import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { OpenFiles } from './open-files';
import { StoryNames } from './names';

// The histories are real. Only the view, which needs a page, is left out.
vi.mock('@codemirror/view', async (original) => {
  const { StateEffect } = await import('@codemirror/state');
  const real = await original();
  class EditorView {
    static scrollIntoView = real.EditorView.scrollIntoView;
    scrollSnapshot = () => StateEffect.define().of(null);
    setState = vi.fn();
    dispatch = vi.fn();
    update = vi.fn();
  }
  return { ...real, EditorView };
});

const PARTS = ['main', 'objects', 'synonyms'];

function openWorld() {
  const files = new OpenFiles({ shadowRoot: {} }, [], { edited: vi.fn(), updated: vi.fn() });
  for (const part of PARTS) files.load('', { format: 'rooms', part, names: new StoryNames(null) });
  const textOf = (part) => files.stateOf(part).doc.toString();
  return {
    texts: () => PARTS.map(textOf),
    add(insert, ...parts) {
      const edits = parts.map((part) => [part, [{ from: textOf(part).length, insert }]]);
      files.apply(Object.fromEntries(edits));
    },
    travel(part, direction) {
      files.show(part);
      files.travel(direction);
    },
  };
}

function stateAfterLoading(before, after, anchor = 0) {
  const files = new OpenFiles({ shadowRoot: {} }, [], { edited: vi.fn(), updated: vi.fn() });
  const context = { format: 'pipe', part: 'main', names: new StoryNames(null) };
  files.load(before, context);
  files.update('main', { selection: { anchor } });
  files.load(after, context);
  return files.stateOf('main');
}

test('an outside edit turns any text into any other', () => {
  const text = fc.string({ unit: fc.constantFrom(...'abc🐉🐍\n\n'), size: 'medium' });
  const property = fc.property(text, text, (before, after) => {
    expect(stateAfterLoading(before, after).doc.toString()).toBe(after);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the cursor stays with its text between two outside edits', () => {
  const { selection } = stateAfterLoading('a\nb\nc\nd\ne\n', 'AA\nb\nc\nd\nef\n', 4);
  expect(selection.main.head).toBe(5);
});

test('typing before and after a joint step is undone and redone in order', () => {
  const { texts, add, travel } = openWorld();
  add('a', 'objects');
  add('R', 'main', 'objects');
  add('b', 'objects');
  add('c', 'synonyms');
  const steps = [
    ['main', 'undo', 'R,aR,c'],
    ['main', 'undo', ',a,c'],
    ['objects', 'undo', ',,c'],
    ['main', 'redo', ',a,c'],
    ['main', 'redo', 'R,aR,c'],
    ['objects', 'redo', 'R,aRb,c'],
  ];
  for (const [part, direction, expected] of steps) {
    travel(part, direction);
    expect(texts().join()).toBe(expected);
  }
});

test('whatever is done, a joint step is in all of its files or in none', () => {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const { texts, add, travel } = openWorld();
  const joint = new Map();
  for (let step = 0; step < 1500; step++) {
    const [part, kind] = [PARTS[below(3)], below(10)];
    if (kind < 2) add('x', part);
    else if (kind < 3) {
      joint.set(`<${step}>`, below(3) ? PARTS.filter((other) => other !== part) : PARTS);
      add(`<${step}>`, ...joint.get(`<${step}>`));
    } else travel(part, kind < 7 ? 'undo' : 'redo');
    const now = texts();
    const halves = [...joint].filter(([mark, parts]) => {
      const holders = now.filter((text) => text.includes(mark)).length;
      return holders > 0 && holders < parts.length;
    });
    expect(halves).toEqual([]);
  }
  for (const part of PARTS) for (let step = 0; step < 500; step++) travel(part, 'undo');
  expect(texts()).toEqual(['', '', '']);
});
