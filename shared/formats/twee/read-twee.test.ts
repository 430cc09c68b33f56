import { describe, expect, it } from 'vitest';
import { Game } from '../../engine/game/game';
import { textOf } from '../../engine/game/outcome';
import { LIMITS } from '../../util/limits';
import { labelChoices } from '../../story/labels';
import { filesOf, problemsIn, vertexNamed } from '../testing/readers';
import { load } from '../../story/testing/stories';

const problems = (text) => problemsIn(filesOf(text));
const startOf = (text) => new Game(load(text).story).view().at;
function page(body) {
  const vertex = vertexNamed(load(`:: Start\n${body}`).story, 'Start');
  return [
    vertex.text,
    ...labelChoices(vertex, true).map(({ label, link }) => `${label}>${link.target}`),
  ];
}

describe('a Twee passage', () => {
  it.each([
    ['[[Pier]]', ['', 'Pier>Pier']],
    ['[[Walk->Pier]]', ['', 'Walk>Pier']],
    ['[[Pier<-Walk]]', ['', 'Walk>Pier']],
    ['[[ Walk | Pier ]]', ['', 'Walk>Pier']],
    ['[[Walk|Pier][$wet to true]]', ['', 'Walk>Pier']],
    ['[[[Lie] Yes->Hut [2]]]', ['', '[Lie] Yes>Hut [2]']],
    ['[[x->y->A|B]]', ['', 'x->y>A|B']],
    [
      'Try the [[pier->Pier]] or [[Dunes]].',
      ['Try the pier or Dunes.', 'pier>Pier', 'Dunes>Dunes'],
    ],
    ['Fog.\n\n* [[A]]\n2. **[[B]]** | [[C]]\n\nRain.', ['Fog.\n\nRain.', 'A>A', 'B>B', 'C>C']],
    ['Rules: a) no dogs b) no kites.\n[[Fine->A]]', ['Rules: a) no dogs b) no kites.', 'Fine>A']],
    ['[[Tides->https://example.org/t]]', ['Tides (https://example.org/t)']],
    ['(if: $wet)[[[Dry off->A]]]', ['', 'Dry off>A']],
    ['One\ntwo\n\\:: three', ['One\ntwo\n:: three']],
  ])('reads %j', (body, expected) => {
    expect(page(body)).toEqual(expected);
  });

  it('may have an escaped name, tags and metadata, and no space after the colons', () => {
    const { story, diagnostics } = load('::Start\n:: Hut \\[2\\] \\\\ [a b] {"size":"1,1"}\nx');
    expect([...story.vertices.keys()]).toEqual(['Start', 'Hut [2] \\']);
    expect(diagnostics).toEqual([]);
  });
});

describe('a Twee story', () => {
  it('keeps special passages out of its vertices, and reports those that it cannot use', () => {
    const text = `:: StoryTitle\nLow Tide\n:: StoryAuthor\nMo\n:: StorySubtitle\nA walk\n:: Start
:: Code [script]\nx = [[1]] <<y>>\n:: Look [stylesheet]\n\n:: StoryCaption\nHello`;
    const { story, format } = load(text);
    expect(format).toBe('twee');
    expect(story).toMatchObject({ title: 'Low Tide', author: 'Mo', description: 'A walk' });
    expect(story.vertices.size).toBe(1);
    expect(problems(text)).toEqual(['8 unused-passage', '12 unused-passage']);
  });

  it("starts at StoryData's start, else Start, else the first passage", () => {
    expect(startOf(':: Start\n:: B\n:: StoryData\n{"start": "B"}')).toBe('B');
    expect(startOf(':: START\n:: Start')).toBe('Start');
    expect(startOf(':: A\n:: B')).toBe('A');
    expect(problems(':: Start\n:: StoryData\n{"start": "B"}')).toEqual(['2 missing-vertex']);
  });

  it('has each problem reported on its own line', () => {
    const text = '\nNotes\n:: Start [x\n\n[[A]]\n[[Gone]] [[a]]\n[[B]\n::\nlost\n:: A\n:: A';
    expect(problems(text)).toEqual([
      ...['2 stray-text', '3 bad-header', '6 name-case', '6 missing-vertex', '7 bad-link'],
      ...['8 unnamed-vertex', '11 duplicate-vertex'],
    ]);
  });

  it('says that its text has no option markers, unlike pipe text', () => {
    expect([':: Start', 'START||'].map((text) => load(text).story.usesMarkers)).toEqual([
      false,
      true,
    ]);
  });

  it('is told from pipe text by its content', () => {
    expect(load(':: Start\n[[a|A]] [[b|B]]\nx|y|z\nx|y|z\nx|y|z\nx|y|z').format).toBe('twee');
    expect(load(':: Low Tide ::\nGATE|| x').format).toBe('pipe');
    expect(load(':: Low Tide\nSTART|| x').format).toBe('pipe');
  });

  it('is refused with too many passages, or no page', () => {
    expect(problems('::A\n'.repeat(LIMITS.vertices + 1))).toEqual(['200001 too-many-vertices']);
    expect(problems(':: StoryTitle\nLow Tide')).toEqual(['- no-story']);
  });

  it.each(['[[', '[[]]', '<<a ', '(a:', ' ', '\n', '\\', '[if '])('may hold a run of %j', (run) => {
    expect(load(`:: Start\nx${run.repeat(100_000)}x`).story.vertices.size).toBe(1);
  });
});

it('ignores the blank lines at the end of a passage, but not the spaces that end its text', () => {
  const text = ':: Start\nYou see (display: "Thing")on the mat.\n\n:: Thing\na key \n \t\n\n:: End';
  expect(textOf(new Game(load(text).story).opening.paragraphs)).toContain('a key on the mat.');
});

describe('Twee that states no format', () => {
  const isHarlowe = (body) => load(`:: Start\n${body}`).story.twine.dialect === 'harlowe';

  it.each([
    'The till shows (str: visits).',
    '(dropdown: bind $way, "Left", "Right")',
    '(upperfirst: "rain")',
    '(max: 1, 2)',
    '(current-date:)',
    '(icon-undo: )',
    '(textStyle: "bold")',
    '(bg: navy)',
    '(storylet: when $wet)',
    '(for: each _drop, ...$rain)[.]',
    '(set: num-type $n to 1)',
    '(Set: $n to 1)',
    '(print:\n  2 * 3)',
    'Rain.\n:: Bar [header]\nCoins: none',
    'Rain.\n:: Bar [big footer]\nCoins: none',
    'Rain.\n:: Setup [startup]',
  ])('is Harlowe with %j', (body) => {
    expect(isHarlowe(body)).toBe(true);
  });

  it.each([
    '(note: see below) (note: "cheap") (note: see)[1] (note: _very good_)',
    '(size: 10) (range: 5-10) (max: 5 people) (history: 1900-1950) (Source: "The Times")',
    '(a: yes) (link: http://example.org) (text: it was late) (color: red and gold) (after: 3 days)',
    '(Gold: $gold)',
    '<<set $hp to 3>> (max: $hp)',
    '<<set $hp to 3>>\n:: Bar [header]\nHealth',
  ])('is not Harlowe with %j', (body) => {
    expect(isHarlowe(body)).toBe(false);
  });
});

describe('macros', () => {
  it.each([
    '<<set $wet to true>>',
    '<<goto "Start">>',
    '<<back>>',
    '[[Again|Start][$n += 1]]',
    'wet: true\n--\nRain.',
    '[if wet]\nRain.',
    '{back link}',
    '<%= s.wet %>',
  ])('are found in %j, and reported once', (macro) => {
    const text = `:: Start\n\n${macro}\n[[B]]\n:: B\n${macro}`;
    expect(problems(text)).toEqual(['3 uses-macros']);
    expect(textOf(new Game(load(text).story).opening.paragraphs)).toMatch(/uses macros/);
  });

  it.each([
    'It costs $5 (price: $5) or 50% (note: "cheap") (if: you dare) (time: 5).',
    '<<Bonjour>>, << salut >>, <<je ne sais pas>>, 1 << 2 and a {brace}.',
    'Warning: wet paint\n--\nThe council',
    '[if only he had known]\n[sic] (aside: _never_ again)',
  ])('are not found in %j', (prose) => {
    const { story, diagnostics } = load(`:: Start\n${prose}`);
    expect([story.hasMacros, diagnostics]).toEqual([false, []]);
    expect(textOf(new Game(story).opening.paragraphs)).not.toMatch(/macros/);
  });
});
