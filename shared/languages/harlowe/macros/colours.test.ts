import { describe, expect, it } from 'vitest';
import { isPart, plainText } from '../../../util/text/markup';
import { engineOf } from '../../languages';
import { play, storyOf } from '../testing/stories';

const stylesIn = (markup) =>
  typeof markup === 'string'
    ? []
    : [
        ...(/^(paragraph|link)$/.test(markup.type)
          ? []
          : [`${markup.name ?? markup.type} ${plainText(markup)}`]),
        ...markup.children.flatMap(stylesIn),
      ];

function shown(source, ...moves) {
  const session = play(source);
  for (const move of moves) session.send(move);
  const parts = session.turns.at(-1).paragraphs.flatMap(({ markup }) => markup ?? []);
  expect(parts.every(isPart)).toBe(true);
  return parts.flatMap(stylesIn);
}

describe('coloured and styled words', () => {
  it.each([
    ['(text-colour: red)[a] b', ['#e61919 a']],
    [
      '(color: "red")[a] (colour: #0f0)[b] (text-color: grey)[c]',
      ['#ff0000 a', '#00ff00 b', '#808080 c'],
    ],
    ['(colour: (rgb: 1, 2, 3))[a] (colour: (hsl: 120, 1, 0.5))[b]', ['#010203 a', '#00ff00 b']],
    [
      '(set: $c to navy)(set: $s to (colour: $c) + (text-style: "bold"))$s[a]',
      ['#1919e6 a', 'strong a'],
    ],
    ['(colour: red)[a(colour: white)[b]c]', ['#e61919 a', '#ffffff b', '#e61919 c']],
    ['(colour: "red; top: 0")[a] (colour: transparent)[b] (colour: red + blue)[c]', []],
    [
      '(text-style: "wavy-underline", "strike")[a] (text-style: "blink")[b]',
      ['strike a', 'underline a'],
    ],
    [
      '~~a~~ ^^b^^ <sub>c</sub> (text-style: "mark")[d]',
      ['strike a', 'superscript b', 'subscript c', 'highlight d'],
    ],
    [
      '<span style="background-color: tan; color:red">a<span>b</span>c</span>d</span>',
      ['#ff0000 a', '#ff0000 b', '#ff0000 c'],
    ],
    ['<font color=#123>a</font> [<font color="red">b] c', ['#112233 a', '#ff0000 b']],
  ])('are in the markup of %s', (source, styles) => {
    expect(shown(source)).toEqual(styles);
  });

  it('keep their colour when a link reveals them', () => {
    expect(shown('(colour: red) + (link: "Lift")[a key]', 'a')).toEqual(['#e61919 a key']);
  });

  it('give the explorer one key, whatever the colour', () => {
    const story = storyOf({
      Start: '(link: "r")[(set: $c to red)(goto: "B")] (link: "g")[(set: $c to "no")(goto: "B")]',
      B: '(colour: $c)[See x] (colour: $c) + (link: "y")[z] (click: "x")[w]',
    });
    const engine = engineOf(story);
    const { state } = engine.start(story.start, 1, {}, false);
    const [red, plain] = [0, 1].map((link) => engine.step(state, link, {}).state);
    expect(engine.show(red)).not.toEqual(engine.show(plain));
    expect(engine.key(red)).toBe(engine.key(plain));
  });
});
