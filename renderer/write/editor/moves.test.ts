import { history, redo, undo } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import { expect, it } from 'vitest';
import { movePages, movesFor, undoableMoves } from './moves';

const [here, there] = [
  { x: 1, y: 2 },
  { x: 30, y: 40 },
];
const kept = new Map([['A', here]]);

it('undoes and redoes a move that changes no text', () => {
  let state = EditorState.create({ extensions: [history(), undoableMoves] });
  const seen = [];
  const dispatch = (step) => {
    state = step.state;
    seen.push(step.effects[0].value[0].after);
  };
  dispatch(state.update({ effects: movePages.of([{ name: 'A', before: here, after: there }]) }));
  for (const command of [undo, redo, undo]) command({ state, dispatch });
  expect(seen).toEqual([there, here, there, here]);
});

it('gives a renamed page its position, and leaves that of a deleted one', () => {
  expect(movesFor({ type: 'rename-page', from: 'A', to: ' B' }, { edits: {} }, kept)).toEqual([
    { name: 'B', before: undefined, after: here },
  ]);
  expect(movesFor({ type: 'delete-pages', names: ['A'] }, { edits: {} }, kept)).toEqual([]);
});

it('does not put a new page where a deleted one of its name was', () => {
  expect(movesFor({ type: 'add-page' }, { edits: {}, page: 'A' }, kept)).toEqual([
    { name: 'A', before: here, after: undefined },
  ]);
});

it('makes no step of a move that goes nowhere', () => {
  const positions = { A: { ...here } };
  expect(movesFor({ type: 'move-pages', positions }, { edits: {}, positions }, kept)).toEqual([]);
});

it('moves positions with the pages that an edit renamed', () => {
  const edit = { type: 'set-field', path: ['$story', 'start'], value: 'A' };
  const renamed = [
    ['A', 'START'],
    ['START', 'OLD_START'],
  ];
  expect(movesFor(edit, { edits: {}, renamed }, new Map([...kept, ['START', there]]))).toEqual([
    { name: 'START', before: there, after: here },
    { name: 'OLD_START', before: undefined, after: there },
  ]);
});
