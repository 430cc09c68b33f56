import { describe, expect, it } from 'vitest';
import { loadStory } from '../formats/load-story';
import { recordOf } from '../play/saves/library-record';
import { orThrow } from '../story/diagnostics';
import { goalOf } from '../story/goal';
import { fileOf } from '../story/testing/stories';
import { reportOn } from './report/report';

// The usual helpers treat empty pages as written, so these stories are loaded without them.
const load = (source) => orThrow(loadStory({ main: fileOf('test.story', source) }));

function findings(source) {
  const { diagnostics, endings } = reportOn(load(source));
  return {
    problems: diagnostics.map(({ code, vertex }) => `${code} ${vertex}`),
    endings: endings.map(({ vertex }) => vertex),
  };
}

describe('an empty page', () => {
  it.each([
    ['pipe text', 'START| MID, END| a) On b) Stop\nMID| NEW| On.\nNEW||\nEND|| Fin.'],
    ['Twee', ':: Start\n[[NEW]] [[END]]\n\n:: NEW\n\n:: END\nFin.'],
    ['Harlowe', ':: Start\n(set: $a to 1)[[NEW]] [[END]]\n\n:: NEW\n\n:: END\n(if: $a is 1)[Fin.]'],
  ])('in %s is reported once, and is no ending', (_format, source) => {
    expect(findings(source)).toEqual({ problems: ['unwritten-page NEW'], endings: ['END'] });
  });

  it.each([
    [{ START: { text: '' } }, 'START'],
    [{ START: { text: 'Go.', adjacent: ['NEW'] }, NEW: {} }, 'NEW'],
    [':: Start\n(set: $a to 1)$a [[NEW]]\n\n:: NEW\n', 'NEW'],
  ])('explains why a story has no ending yet', (source, page) => {
    expect(findings(source)).toEqual({ problems: [`unwritten-page ${page}`], endings: [] });
  });

  it('is still unwritten once it has a link', () => {
    const source = { START: { adjacent: ['END'] }, END: { text: 'Fin.' } };
    expect(findings(source)).toEqual({ problems: ['unwritten-page START'], endings: ['END'] });
  });

  it('needs no text if it is marked as an ending, or only passed through', () => {
    const source = { START: { adjacent: [{ verb: 'forced', to: 'END' }] }, END: { ending: 'win' } };
    expect(findings(source)).toEqual({ problems: [], endings: ['END'] });
  });

  it('is neither a goal for hints nor an ending in the library', () => {
    const { story } = load('START| NEW, END| a) On b) Stop\nNEW||\nEND|| Fin.');
    expect(goalOf(story).map((id) => story.byId[id].name)).toEqual(['END']);
    expect(recordOf(story, { path: '', isBundled: false, fingerprint: '' }).endingCount).toBe(1);
  });
});
