import { describe, expect, it } from 'vitest';
import { checkFiles } from '../../electron/files/check-files';
import { STORIES_FOLDER } from '../../stories/testing/bundled';

function reportsIn(paths, options = {}) {
  const reports = [];
  checkFiles(paths, options, (event) => event.type === 'report' && reports.push(event.report));
  return reports;
}

describe('the bundled stories', () => {
  it('have no error, and every ending can be reached', () => {
    const reports = reportsIn([STORIES_FOLDER]);
    expect(reports.length).toBeGreaterThanOrEqual(5);
    for (const { file, diagnostics, endings } of reports) {
      const errors = diagnostics.filter(({ severity }) => severity === 'error');
      const answers = [...new Set(endings.map(({ reachable }) => reachable))];
      expect({ file, errors, answers }).toEqual({ file, errors: [], answers: ['yes'] });
    }
  });
});
