import type { CssNode } from 'css-tree';
import parse from 'css-tree/parser';
import type { TwineDraft } from '../../story/draft';
import type { Look, Typeface } from '../../story/look';
import type { TwineDialect } from '../../story/twine';
import { attempt } from '../../util/attempt';
import { BLACK, colourOf, contrast, paintedOver, WHITE } from '../../util/colours';
import type { Colour } from '../../util/colours';

// Reads three colours and a kind of font from a Twine story's stylesheet. No CSS is ever applied.

/** The elements that hold a passage's text in Twine's story formats, outermost first. */
const HOLDERS = ['html', 'body', 'tw-story', '#story', '#passages', '.passage'];
/** Harlowe's links come first, because there an `a` is only a link to the web. */
const LINKS = ['tw-link', '.enchantment-link', '.link-internal', 'a'];
const ELEMENTS = [...HOLDERS, ...LINKS];
const SAME_AS = new Map([
  [':root', 'html'],
  ['tw-passage', '.passage'],
  ['#passage', '.passage'],
  ['a:link', 'a'],
  ['a.link-internal', '.link-internal'],
]);
const SHORTHANDS = new Map([
  ['background-color', 'background'],
  ['font-family', 'font'],
]);

/** The colours that a story format has until the stylesheet changes them. */
const DEFAULTS: Partial<Record<TwineDialect, Record<'background' | 'text', Colour>>> = {
  harlowe: { background: BLACK, text: WHITE },
  sugarcube: { background: '#111111', text: '#eeeeee' },
};

/** Text with this contrast was meant for its background, and is only adjusted a little. */
const LEGIBLE = 3;

const FAMILIES: readonly (readonly [Typeface, RegExp])[] = [
  ['mono', /mono(?!t)|courier|consol|typewriter|\bcode\b/i],
  ['sans', /sans|arial|helvetica|verdana|tahoma|trebuchet|roboto|segoe|system-ui|calibri|lato/i],
  ['serif', /serif|georgia|times|garamond|palatino|baskerville|cambria|merriweather/i],
];

/** Limits on a value's length, and on how many variables may lead one to the next. */
const LONGEST_VALUE = 2000;
const DEEPEST_VARIABLE = 8;
const VARIABLE = /var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)/g;

/** What `!important` adds to a declaration's rank, which is more than any selector gives. */
const IMPORTANT = 1000;

/**
 * The elements that a rule styles on every page, each with the length of the selector that names it,
 * since a longer one wins. A selector with a tag, a class or a state such as `:hover` gives none.
 */
function targetsOf(selectors: string): Map<string, number> {
  const targets = new Map<string, number>();
  for (const selector of withoutComments(selectors).toLowerCase().split(',')) {
    const names = (selector.match(/[^\s>]+/g) ?? []).map((step) => SAME_AS.get(step) ?? step);
    const last = names.at(-1);
    if (selector.trim() === '*') for (const each of ELEMENTS) targets.set(each, 0);
    else if (last && names.every((name) => ELEMENTS.includes(name)))
      targets.set(last, names.length);
  }
  return targets;
}

const childrenOf = (node?: CssNode): CssNode[] =>
  node && 'children' in node ? [...(node.children ?? [])] : [];

/** Finds the value that wins for each element and property, under a key such as `body color`. */
function cascade(css: string): Map<string, string> {
  const [values, ranks] = [new Map<string, string>(), new Map<string, number>()];
  const options = { parseValue: false, parseRulePrelude: false, parseAtrulePrelude: false };
  // Only rules at the top are read, so those inside `@media` are not.
  for (const rule of childrenOf(attempt(() => parse(css, options)))) {
    if (rule.type !== 'Rule' || rule.prelude.type !== 'Raw') continue;
    const targets = targetsOf(rule.prelude.value);
    for (const each of childrenOf(rule.block)) {
      if (each.type !== 'Declaration' || each.value.type !== 'Raw') continue;
      const name = each.property.startsWith('--') ? each.property : each.property.toLowerCase();
      for (const [element, specificity] of targets) {
        const key = `${element} ${SHORTHANDS.get(name) ?? name}`;
        const rank = specificity + (each.important ? IMPORTANT : 0);
        if (rank < (ranks.get(key) ?? 0)) continue;
        ranks.set(key, rank);
        values.set(key, withoutComments(each.value.value));
      }
    }
  }
  return values;
}

const withoutComments = (css: string): string => css.replace(/\/\*[^]*?(?:\*\/|$)/g, ' ');

/** An element's value for a property, with its variables filled in. It is empty if there is none. */
function valueOf(values: ReadonlyMap<string, string>, element: string, property: string): string {
  const variable = (_: string, name: string, fallback = ''): string =>
    HOLDERS.map((holder) => values.get(`${holder} ${name}`)).findLast(Boolean) ?? fallback;
  let value = values.get(`${element} ${property}`) ?? '';
  for (let depth = 0; depth < DEEPEST_VARIABLE; depth++)
    value = value.slice(0, LONGEST_VALUE).replace(VARIABLE, variable);
  return value.slice(0, LONGEST_VALUE);
}

/** The first colour in a value, as it is written. It may stand beside a picture, or in a gradient. */
function colourIn(value: string): string | undefined {
  const words = value.replace(/url\([^)]*\)?/gi, ' ').match(/(?:rgb|hsl)a?\([^()]*\)|[#\w-]+/gi);
  return words?.find((word) => colourOf(word));
}

function typefaceIn(value: string): Typeface | undefined {
  return value.split(',').flatMap((name) => FAMILIES.find(([, is]) => is.test(name))?.[0] ?? [])[0];
}

function lookOf(css: string, dialect: TwineDialect): Look | null {
  const values = cascade(css);
  const all = (elements: readonly string[], property: string): string[] =>
    elements.map((element) => valueOf(values, element, property));
  const coloursOf = (elements: readonly string[], property: string): string[] =>
    all(elements, property).flatMap((value) => colourIn(value) ?? []);
  const usual = DEFAULTS[dialect];
  let background: Colour | null = null;
  for (const layer of coloursOf(HOLDERS, 'background'))
    background = paintedOver(background ?? usual?.background ?? WHITE, layer);
  let text = colourOf(coloursOf(HOLDERS, 'color').at(-1) ?? '');
  const accent = colourOf(coloursOf(LINKS, 'color')[0] ?? '');
  const typeface = all(HOLDERS, 'font').map(typefaceIn).findLast(Boolean) ?? null;
  if (!(background ?? text ?? accent ?? typeface)) return null;

  // The format's own colours fill the gaps, but not where that would hide the text.
  if (usual && (background ?? text ?? accent)) {
    const [paper, ink] = [background ?? usual.background, text ?? usual.text];
    if (contrast(paper, ink) >= LEGIBLE) [background, text] = [paper, ink];
  }
  return { background, text, accent, typeface, fontFile: null, layout: 'scroll', hide: [] };
}

/** A story's own look, with whatever that leaves open taken from its stylesheet. */
export function withStylesheet(own: Look | null, { stylesheet, dialect }: TwineDraft): Look | null {
  const styled = /\S/.test(stylesheet) ? lookOf(stylesheet, dialect) : null;
  if (!own || !styled) return own ?? styled;
  // The stylesheet's text colours were chosen for its own background, so they go when that does.
  const { background, text, accent } = own.background ? own : styled;
  return {
    ...own,
    background,
    text: own.text ?? text,
    accent: own.accent ?? accent,
    typeface: own.fontFile ? null : (own.typeface ?? styled.typeface),
  };
}
