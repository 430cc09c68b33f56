import { foldedName } from '../../twine/parse-markup';
import { describe, is, type Value } from '../values/values';

// Wayfork shows few styles, but Harlowe shows an error for one that it does not know.

const oneOf =
  (names: string) =>
  (text: string): boolean =>
    new RegExp(`^(${names})$`).test(foldedName(text));

const MOVES =
  'dissolve|blur|rumble|shudder|pulse|zoom|flicker|fade|(slide|fade)(left|right|up|down)';
const BORDERS = 'none|dotted|dashed|solid|double|groove|ridge|inset|outset';
const TEXT_STYLES =
  'none|bold|italic|(double|wavy)?(underline|strike)|(super|sub)script|blink|shudder|mark|condense|expand|outline|shadow|emboss|smear|blur|blurrier|mirror|upsidedown|tall|flat|fadeinout|rumble|sway|buoy|fidget';

/** A drawing of a box's width, such as `=XX=`. */
export const isWidth = (text: string): boolean => /^=*([^=])\1*=*$/.test(text);
/** Beside an `=`, a `box` takes any mix of signs for its width, as in `==><=`. */
const isBoxWidth = (text: string): boolean => /^(=+[^=]+=*|[^=]+=+|([^=])\2*)$/u.test(text);
const isArrow = (text: string): boolean => /^(==+>|<=+|=+><=+|<==+>)$/.test(text);

type TextRule = readonly [macros: RegExp, wanted: string, fits: (text: string) => boolean];

const TEXTS: readonly TextRule[] = [
  [/^textstyle$/, 'a style, such as "bold"', oneOf(TEXT_STYLES)],
  [/^(transition|t8n)(depart|arrive)?$/, 'a transition, such as "fade"', oneOf(`instant|${MOVES}`)],
  [/^animate$/, 'a transition, such as "fade"', oneOf(MOVES)],
  [/^(border|b4r)$/, 'a border, such as "solid"', oneOf(BORDERS)],
  [/^action$/, 'an action, such as "mouseover"', oneOf('(double)?click|mouse(over|out)')],
  [/^align$/, 'an arrow, such as "==>"', isArrow],
  [/^(box|floatbox|button)$/, 'a width, such as "=XX="', isBoxWidth],
];

const TAKES_A_STYLE = /^(link|click|mouse|enchant|change$)|style$/;

/** Why a macro cannot take a value that is of the right type, as a clause. */
export function styleErrorIn(name: string, values: readonly (Value | undefined)[]): string | null {
  const acts = (value?: Value): boolean =>
    is('changer', value) &&
    Boolean(value.click ?? value.revisions ?? (value.links && !/^(enchant|change)/.test(name)));
  if (values.some(acts) && TAKES_A_STYLE.test(name))
    return 'its changer may only style the text, and not make a link or change other text';
  const texts = values.filter((value) => typeof value === 'string');
  const [, wanted, fits] = (texts.length > 0 && TEXTS.find(([macros]) => macros.test(name))) || [];
  const wrong = fits && texts.find((text) => !fits(text));
  return wrong === undefined ? null : `it needs ${wanted ?? ''}, and gets ${describe(wrong)}`;
}
