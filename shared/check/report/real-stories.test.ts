import { describe, expect, it } from 'vitest';
import { checkFiles } from '../../../node/class-set/check-files';
import { STORIES_FOLDER } from '../../../stories/testing/bundled';
import { TEMPLATES } from '../../edit/templates';

function reportsIn(paths, options = {}) {
  const reports = [];
  checkFiles(paths, options, (event) => event.type === 'report' && reports.push(event.report));
  return reports;
}

describe('the bundled stories', () => {
  it('have no error, and every ending can be reached', () => {
    const reports = reportsIn([STORIES_FOLDER]);
    expect(reports.length).toBeGreaterThanOrEqual(5 + Object.keys(TEMPLATES).length);
    for (const { file, diagnostics, endings } of reports) {
      const errors = diagnostics.filter(({ severity }) => severity === 'error');
      const answers = [...new Set(endings.map(({ reachable }) => reachable))];
      expect({ file, errors, answers }).toEqual({ file, errors: [], answers: ['yes'] });
    }
  });
});

// Other people's stories are not ours to ship, so they are read where they lie.
const corpus = process.env.WAYFORK_CORPUS;

describe.skipIf(!corpus)('the corpus that WAYFORK_CORPUS names', () => {
  it('gets these diagnostics and no others, each of them checked against its file', () => {
    const found = reportsIn([corpus]).map(({ file, diagnostics }) => [
      file.replaceAll('\\', '/'),
      diagnostics.map(({ line, code }) => `${line} ${code}`),
    ]);
    expect(Object.fromEntries(found)).toEqual({
      'pipe/alarm.txt': [],
      'pipe/house.txt': ['21 unreachable-vertex'],
      'pipe/mall.txt': ['8 missing-vertex'],
      'pipe/no-extension': [],
      'pipe/soccer.txt': [],
      'pipe/troll.txt': [],
      // The lamp is left behind, and the only way back needs it.
      'rooms/named/CrowtherRooms.txt': ['492 trap'],
      'rooms/numbered/CrowtherRooms.txt': ['496 trap'],
      'rooms/named/SmallRooms.txt': [],
      'rooms/named/TinyRooms.txt': ['1 no-ending'],
      // The keys are left under the grate that they open.
      'rooms/numbered/SmallRooms.txt': ['75 trap'],
      'rooms/spaced/SmallRooms.txt': ['76 trap'],
      'twee/knight.twee': [
        ...['18 unreachable-vertex', '21 name-case', '23 unreachable-vertex', '26 name-case'],
        ...['28 unreachable-vertex', '31 name-case', '41 name-case'],
      ],
      'twee/with-macros.twee': ['2 uses-macros'],
    });
  });
});
