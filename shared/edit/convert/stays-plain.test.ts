import { describe, expect, it } from 'vitest';
import { loaderFaults } from '../../check/report/course-loader';
import { filesOf, open } from '../../formats/testing/readers';
import { afterEdits } from '../testing/edit-steps';
import { templateTexts } from '../testing/templates';
import { convertToPlain } from './plain';

const { main } = templateTexts('assignment');
const set = (path, value) => ({ type: 'set-field', path, value });

describe.each([
  ['story.txt', 'pipe', main],
  ['story.json', 'json', convertToPlain(open(filesOf(main)), 'json').text],
])("the assignment's %s", (file, format, text) => {
  it.each([
    [{ type: 'add-page' }],
    [{ type: 'add-page', name: 'NEW' }],
    [{ type: 'add-page', from: { page: 'GRAB' }, at: { x: 5, y: 5 } }],
    [{ type: 'add-page', copyOf: 'ROOF' }],
    [{ type: 'add-link', page: 'GRAB', to: 'START' }],
    [{ type: 'move-link', page: 'START', index: 0, toIndex: 1 }],
    [
      { type: 'remove-link', page: 'ROOF', index: 0 },
      { type: 'remove-link', page: 'ROOF', index: 0 },
    ],
    [{ type: 'delete-pages', names: ['TRADE', 'GRAB'] }],
    [{ type: 'rename-page', from: 'ROOF', to: 'Up on the roof' }],
    [{ type: 'move-pages', positions: { ROOF: { x: 9, y: 9 } } }],
    [set(['GRAB', 'text'], `One | two.\n\n${'A long line. '.repeat(40)}`)],
    [set(['GRAB', 'text'], '')],
  ])('is still taken by the loader after %j', (...edits) => {
    const after = afterEdits(file, { main: text }, ...edits);
    expect(after.refused).toBeUndefined();
    expect(loaderFaults(Buffer.from(after.main), format)).toEqual([]);
  });
});
