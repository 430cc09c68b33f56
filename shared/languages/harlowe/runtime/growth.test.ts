import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { textOf } from '../../../engine/game/outcome';
import {
  journalLines,
  readSave,
  saveOf,
  snapshotsIn,
  writeSave,
} from '../../../play/saves/journal';
import { Session } from '../../../play/session/session';
import { load } from '../../../story/testing/stories';
import { GROWING_STORIES } from '../testing/growing-stories';
import { play } from '../testing/stories';

const STORY = { title: 'Growing', file: 'growing.twee', fingerprint: 'abc' };

const told = (session, line = 'a') => textOf(session.send(line).turns.at(-1).paragraphs);

/** Takes the first choice some times, and gives what the last turn told. */
const click = (session, times) => Array.from({ length: times }, () => told(session)).at(-1);

describe.each(GROWING_STORIES)('a story that grows $what', ({ twee }) => {
  it('has an autosave that keeps in step with its turns, and resumes to the same page', () => {
    const { story } = load(twee, 'growing.twee');
    const session = new Session(story);
    const { history } = session;
    const [header] = writeSave(saveOf(STORY, history)).split('\n');
    const [short, long] = [100, 900].map((turns) => {
      click(session, turns);
      return `${header}\n${journalLines(history.turns, history, 'abc')}`;
    });
    expect(long.length / short.length).toBeLessThanOrEqual(12);
    expect(long.length).toBeLessThan(600_000);

    const { save } = readSave(long);
    const resumed = new Session(story, {
      resume: { ...save, snapshots: snapshotsIn(save, 'abc') },
    });
    for (const line of ['look', 'a', 'undo']) expect(told(resumed, line)).toBe(told(session, line));
    for (const each of [session, resumed]) each.rewind(750);
    expect(told(resumed, 'look')).toBe(told(session, 'look'));
  });
});

describe('a page that grows', () => {
  const COUNT = '(set: $n to it + 1)';

  it.each([
    ['a sentence', `(link-repeat: "Dig")[${COUNT}You dig hole $n. ]`, 'Dig … You dig hole 200.'],
    ['the same sentence', '(link-repeat: "Dig")[You dig. ]', 'Dig … You dig.'],
    ['the same paragraph', '(link-repeat: "Dig")[\n\nYou dig.]', 'You dig.'],
    ['a line', `(link-repeat: "Dig")[${COUNT}\nHole $n]`, 'Hole 200'],
    ['a numbered item', `(link-repeat: "Dig")[${COUNT}\n0. Hole $n]`, '200. Hole 200'],
    [
      'a sentence at its top',
      `|log>[]\n\n(link-repeat: "Dig")[${COUNT}(prepend: ?log)[Hole $n is dug. ]]`,
      'Hole 200 is dug. …',
    ],
  ])('by %s tells only that', (_name, body, news) => {
    expect(click(play(body), 200).replace(/^…\s/, '')).toBe(news);
  });

  it('tells a change at each end of a long paragraph', () => {
    const body = `Holes: |n>[0]. |log>[]\n\n(link-repeat: "Dig")[${COUNT}(replace: ?n)[$n](append: ?log)[You find worm $n. ]]`;
    expect(click(play(body), 200)).toMatch(/^Holes: 200\. … You find worm 200\.$/);
  });

  it('tells the whole of a long hook that is shown again', () => {
    const long = Array.from({ length: 300 }, (_, at) => `Line ${at}.`).join(' ');
    const session = play(
      `|a>[${long}]\n\n(link-repeat: "On")[(show: ?a)]\n(link-repeat: "Off")[(hide: ?a)]`,
    );
    session.send('b');
    expect(told(session)).toBe(long);
  });

  it('looks the same whether or not its old text is packed', () => {
    const signs = [
      'word ',
      'A stop. ',
      '$n',
      '\n',
      '\n\n',
      '//aslant// ',
      '<b>',
      '</b>',
      '{ a\nb }',
      '[in]',
      '\n* item',
      '\n0. item',
      '<br>',
      '😀',
    ];
    const added = fc.array(fc.constantFrom(...signs), { minLength: 3, maxLength: 12 });
    const wrapper = fc.constantFrom('', '(append: ?log)', '(prepend: ?log)');
    const isAlike = fc.property(added, wrapper, (parts, how) => {
      const body = `(link-repeat: "Go")[${COUNT}${how}[ ${parts.join('')} ]] |log>[] The end.`;
      // Nothing is packed in a passage that may search its own words.
      const [packedText, open] = [body, `${body}(replace: "absent")[]`].map((each) => {
        const session = play(each);
        click(session, 60);
        const { paragraphs } = session.send('look').turns.at(-1);
        return paragraphs.map(({ text, markup }) => [text, markup?.type]);
      });
      expect(packedText).toEqual(open);
    });
    fc.assert(isAlike, { seed: 1, numRuns: 25 });
  });
});

it('keeps long lists, datamaps and the history right as they change and are undone', () => {
  const session = play({
    'Setup [startup]': '(set: $list to (a:), $map to (dm:), $set to (ds:))',
    Start: `{(set: $n to it + 1)(set: $before to $list)(set: $list to it + (a: $n % 3))
      (set: $list's 1st to 9, $map's ("k" + (str: ($n * 7) % 40)) to $n, $set to it + (ds: $n % 25))
      (count: $list, 0) (count: $before, 0) (count: $list, 9) (print: $map's k7)
      (print: $set's length)
      (count: (history:), "Start") (print: (history: where its name is "B")'s length)}
      [[Start]] [[B]]`,
    B: '[[Start]]',
  });
  expect(click(session, 59)).toBe('20 19 1 41 25 59 0');
  for (const line of ['undo', 'undo', 'b', 'a']) session.send(line);
  expect(told(session)).toBe('20 19 1 41 25 59 1');
});
