import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { say, sessionOf } from '../../story/testing/stories';
import { Session } from '../session/session';
import { journalLines, readSave, saveOf, snapshotsIn, writeSave, writeTurnLine } from './journal';

const STORY = { title: 'Loop', file: 'loop.txt', fingerprint: 'abc' };

function played(turns: number) {
  const session = sessionOf('START| YARD| A café.\nYARD| START| A yard.');
  say(session, ...Array(turns).fill('a'));
  return session;
}

describe('readSave', () => {
  const session = played(3);
  const text = writeSave(saveOf(STORY, session.history), 'Mine');

  it('gives back what was written', () => {
    const save = { story: STORY, seed: 0, name: 'Mine', turns: session.turns };
    expect(readSave(text)).toEqual({ state: 'whole', save, isTidy: true });
  });

  it('reads a byte order mark, Windows line ends and blank lines as nothing', () => {
    const edited = `\ufeff${text.replaceAll('\n', '\r\n\r\n')}`;
    expect(readSave(edited).save).toEqual(readSave(text).save);
  });

  it('drops a last line that is torn at any point', () => {
    const start = text.lastIndexOf('\n', text.length - 2) + 1;
    for (let cut = start + 1; cut < text.length - 1; cut++) {
      const torn = { state: 'whole', isTidy: false, save: { turns: session.turns.slice(0, 3) } };
      expect(readSave(text.slice(0, cut))).toMatchObject(torn);
    }
  });

  it('lets a line replace the turns from its own on', () => {
    const { save } = readSave(text + writeTurnLine(session.turns[1]));
    expect(save.turns).toEqual(session.turns.slice(0, 2));
  });

  it.each([
    ['not JSON', '{"index":2', '{index:2'],
    ['a gap', '"index":2', '"index":7'],
    ['a negative index', '"index":2', '"index":-2'],
    ['an unknown move', '"target":"START"', '"target":5'],
    ['text that is not text', /(?<="index":2.*"text":)"[^"]*"/, '{}'],
    ['a title that is a number', /(?<="index":2.*)"kind":/, '"title":1,"kind":'],
    ['a title that is null', /(?<="index":2.*)"kind":/, '"title":null,"kind":'],
  ])('keeps the turns before a line with %s', (_fault, from, to) => {
    const damaged = { state: 'damaged', save: { turns: session.turns.slice(0, 2) } };
    expect(readSave(text.replace(from, to))).toMatchObject(damaged);
  });

  it("keeps a paragraph's title", () => {
    const { save } = readSave(text.replace('"kind":', '"title":"Yard","kind":'));
    expect(save.turns[0].paragraphs[0].title).toBe('Yard');
  });

  it.each(['', 'null', '{"wayfork":"settings","version":1}', text.split('\n')[0]])(
    'finds no save in %j',
    (other) => expect(readSave(other)).toEqual({ state: 'damaged', save: null }),
  );

  it('reads nothing of a newer version', () => {
    expect(readSave('{"wayfork":"save","version":2}\n???\n')).toEqual({ state: 'newer' });
  });

  it('gives turns in order, whatever is spliced into the file', () => {
    const splice = fc.tuple(fc.nat(text.length), fc.nat(20), fc.oneof(fc.json(), fc.string()));
    const inOrder = fc.property(splice, ([at, length, insert]) => {
      const { save } = readSave(text.slice(0, at) + insert + text.slice(at + length));
      return (save?.turns ?? []).every(({ index }, position) => index === position);
    });
    fc.assert(inOrder, { seed: 1, numRuns: 500 });
  });
});

describe('snapshots', () => {
  const { history } = played(250);
  const [header] = writeSave(saveOf(STORY, history)).split('\n');
  const text = `${header}\n${journalLines(history.turns, history, 'abc')}`;

  it('hold the state of every hundredth turn', () => {
    const expected = [100, 200].map((index) => ({ index, state: history.knownState(index) }));
    expect(snapshotsIn(readSave(text).save, 'abc')).toEqual(expected);
  });

  it('keep what is in things, where walkers are, and which turn rules are spent', () => {
    const session = sessionOf({
      $story: { everyTurn: [{ do: ['time += 1'] }, { once: true, say: 'A bell rings.' }] },
      $items: {
        box: { container: true, open: true, items: ['coin'] },
        cat: { route: ['START', 'YARD', 'YARD'] },
      },
      START: { text: 'A café.', items: ['coin', 'box', 'pen'], adjacent: ['YARD'] },
      YARD: { text: 'A yard.', adjacent: ['START'] },
    });
    const { story, history: past, game } = session;
    say(session, 'take coin from box', 'put pen in box', 'close box', ...Array(102).fill('wait'));
    const { save } = readSave(`${header}\n${journalLines(past.turns, past, 'abc')}`);
    const snapshots = snapshotsIn(save, 'abc');
    expect(snapshots).toEqual([{ index: 100, state: past.knownState(100) }]);

    const resumed = new Session(story, { resume: { ...save, snapshots } });
    expect(resumed.game.state).toEqual(game.state);
    for (const each of [session, resumed]) say(each, ...Array(104).fill('undo'), 'wait');
    expect(resumed.game.state).toEqual(game.state);
  });

  it('are ignored in another story, or when they have been altered', () => {
    expect(snapshotsIn(readSave(text).save, 'xyz')).toEqual([]);
    expect(snapshotsIn(readSave(text.replaceAll('"at":0', '"at":9')).save, 'abc')).toEqual([]);
  });
});
