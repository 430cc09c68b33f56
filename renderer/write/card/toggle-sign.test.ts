import { EditorState } from '@codemirror/state';
import { expect, it } from 'vitest';
import { toggleSign } from './toggle-sign';

/** `^` is the cursor, or each end of the selection. */
it.each([
  ['a ^big ^door', '*', 'a *^big^* door'],
  ['a b^ig door', '**', 'a **b^ig** door'],
  ['a ^', '*', 'a *^*'],
  ['a *^*', '*', 'a ^'],
  ['a *big!^*', '*', 'a *big!*^'],
  ['*^big^*', '*', '^big^'],
  ['**^big^**', '*', '***^big^***'],
  ['***^big^***', '**', '*^big^*'],
  ['//b^ig//', '//', 'b^ig'],
  ['^one\n\ntwo^', '*', '*^one*\n\n*two^*'],
])('turns %j by %s into %j', (before, sign, after) => {
  const [first, middle = ''] = before.split('^');
  const head = first.length + (before.split('^').length === 3 ? middle.length : 0);
  const doc = before.replaceAll('^', '');
  const start = EditorState.create({ doc, selection: { anchor: first.length, head } });
  const { state } = start.update(toggleSign(start, sign));
  const { from, to, empty } = state.selection.main;
  const selected = empty ? [] : [state.sliceDoc(from, to)];
  expect([state.sliceDoc(0, from), ...selected, state.sliceDoc(to)].join('^')).toBe(after);
});
