import { describe, expect, it } from 'vitest';
import { convert } from '../../edit/convert/convert';
import { load } from '../../story/testing/stories';

const styled = (css, format = 'Harlowe', more = '') =>
  load(
    `:: StoryData\n{ "format": "${format}" }\n:: Style [stylesheet]\n${css}\n${more}:: Start\nHello.`,
    't.twee',
  );
const lookOf = (...given) => styled(...given).story.look;

describe("the look in a Twine story's stylesheet", () => {
  it.each([
    [
      'tw-story { background-color: Navy; COLOR: #fed }',
      { background: '#000080', text: '#ffeedd' },
    ],
    ['body { background: url(red.png) #123 no-repeat }', { background: '#112233' }],
    [
      'html, body { background: linear-gradient(to top, rgb(1, 2, 3), red) }',
      { background: '#010203' },
    ],
    [
      'tw-story { background: #111 } tw-story { background-color: #222 }',
      { background: '#222222' },
    ],
    [
      'tw-story { background: #111 !important } tw-story { background: #222 }',
      { background: '#111111' },
    ],
    ['tw-passage { background: #111 } body { background: #222 }', { background: '#111111' }],
    ['tw-passage { background: transparent } body { background: #222 }', { background: '#222222' }],
    [
      ':root { --Sea: #024; --a: var(--Sea) } tw-story { background: var(--a) }',
      { background: '#002244' },
    ],
    ['tw-story { color: var(--none, rgb(255, 255, 0)) }', { text: '#ffff00' }],
    [
      'tw-link, .enchantment-link { color: gold } a { color: red } tw-link:hover { color: tan }',
      { accent: '#ffd700' },
    ],
    ['#passages .passage > a { color: tan } a { color: red }', { accent: '#d2b48c' }],
    [
      '/* { */ tw-story /* a */ { color: /* red */ tan; oops; background: #111',
      { text: '#d2b48c', background: '#111111' },
    ],
    [
      '@import url(//fonts.example/a;b); tw-story { font: 1em "Fancy", Georgia, sans-serif }',
      { typeface: 'serif', background: null },
    ],
    [
      'body { font-family: serif } tw-passage { font-family: "Noto Sans Mono" }',
      { typeface: 'mono' },
    ],
    ['* { font-family: Fancy, sans-serif }', { typeface: 'sans' }],
  ])('is read from %s', (css, look) => {
    expect(lookOf(css)).toMatchObject(look);
  });

  it.each([
    '@media (min-width: 1px) { tw-story { color: red } }',
    'tw-story[tags~="night"] { color: red } body.night { color: red } .box a { color: red }',
    'tw-story { font-size: 2em; color: blak; background: url(a.png) }',
    ':root { --a: var(--a) var(--a) var(--a) } body { color: var(--a) }',
    '{'.repeat(50_000),
  ])('is none for stylesheet %#', (css) => {
    expect(lookOf(css)).toBeNull();
  });

  it.each([
    ['Harlowe', 'tw-story { color: #eee }', '#000000', '#eeeeee'],
    ['Harlowe', 'tw-link { color: pink }', '#000000', '#ffffff'],
    ['Harlowe', 'tw-story { background: ivory }', '#fffff0', null],
    ['Harlowe', 'tw-story { color: #222; background: url(a.png) }', null, '#222222'],
    ['SugarCube', 'body { background: #003 }', '#000033', '#eeeeee'],
    ['Snowman', 'body { color: #222 }', null, '#222222'],
  ])("fills in %s's colours around %s, if they can be read", (format, css, background, text) => {
    expect(lookOf(css, format)).toMatchObject({ background, text });
  });

  it('lays a nearly clear background over the one behind it', () => {
    const { background } = lookOf('tw-passage { background: rgba(255, 255, 255, 0.05) }');
    expect(background).toMatch(/^#[01]/);
  });

  it('fills in only what StoryWayfork leaves open', () => {
    const css = 'tw-story { background: #111; color: tan; font-family: monospace }';
    const under = (look) => lookOf(css, 'Harlowe', `:: StoryWayfork\n{ "look": ${look} }\n`);
    expect(under('{ "layout": "pages" }')).toMatchObject({ text: '#d2b48c', layout: 'pages' });
    expect(under('{ "background": "white" }')).toMatchObject({ text: null, typeface: 'mono' });
    expect(under('{ "font": "a.ttf" }')).toMatchObject({ typeface: null, fontFile: 'a.ttf' });
  });

  it('raises no problem, goes into JSON, and does not stop other conversions', () => {
    const loaded = styled('tw-story { background: #111; color: #333 }');
    expect(loaded.diagnostics).toEqual([]);
    expect(load(convert(loaded, 'json').text).story.look).toEqual(loaded.story.look);
    expect(convert(loaded, 'pipe').refused).toBeUndefined();
  });
});
