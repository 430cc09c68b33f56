import { colourOf, type Colour } from '../../../util/colours';
import { is, type Value } from '../values/values';

/** Harlowe's colour words, which are softer than those of CSS. A name in quotes is the CSS colour. */
const WORDS: Readonly<Record<string, Colour | undefined>> = {
  red: '#e61919',
  orange: '#e68019',
  yellow: '#e5e619',
  lime: '#80e619',
  green: '#19e619',
  cyan: '#19e5e6',
  aqua: '#19e5e6',
  blue: '#197fe6',
  navy: '#1919e6',
  purple: '#7f19e6',
  magenta: '#e619e5',
  fuchsia: '#e619e5',
};

/** The colour that a value stands for, if Wayfork can tell. */
export function colourIn(value?: Value): Colour | undefined {
  if (typeof value === 'string') return colourOf(value) ?? undefined;
  if (!is('colour', value)) return undefined;
  return value.colour ?? WORDS[value.name.toLowerCase()] ?? colourIn(value.name);
}

/** The result of `(rgb:)` or `(hsl:)`. Harlowe gives saturation and lightness as fractions. */
export function mixedColour(model: 'rgb' | 'hsl', values: readonly Value[]): Value {
  const [a = NaN, b = NaN, c = NaN] = values.filter((each) => typeof each === 'number');
  const parts = model === 'rgb' ? [a, b, c] : [a, `${b * 100}%`, `${c * 100}%`];
  return { type: 'colour', name: 'mixed', colour: colourIn(`${model}(${parts.join()})`) };
}
