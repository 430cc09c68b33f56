import { capitalise } from '../util/text/prose';

/** A name that no page has and that is not reserved, in the style of the others: `PAGE 4`, `Page 4`, `page-4` or `4`. */
export function freeName(
  names: readonly string[],
  reserved: readonly string[],
  noun: string,
  copyOf?: string,
): string {
  const most = (pattern: RegExp): boolean =>
    names.filter((name) => pattern.test(name)).length * 2 >= names.length;
  const isInCapitals = most(/^\P{Ll}*\p{Lu}\P{Ll}*$/u);
  const usual = [' ', '_', '-'].find((sign) => names.some((name) => name.includes(sign)));
  // Names such as EndOfRoad or CAVE may be one word each because another program needs them to be.
  const fallback = isInCapitals && noun === 'place' ? '_' : ' ';
  const sign = usual ?? (/\p{Ll}\p{Lu}/u.test(names.join()) ? '' : fallback);
  const word = isInCapitals ? noun.toUpperCase() : most(/^\p{Ll}/u) ? noun : capitalise(noun);
  const stem = most(/^\d+$/) ? '' : (copyOf?.replace(/[ _-]\d+$/, '') ?? word) + sign;
  const taken = new Set([...names, ...reserved].map((name) => name.toLowerCase()));
  let number = copyOf === undefined ? names.length + 1 : 2;
  if (stem === '')
    number = names.reduce((last, name) => Math.max(last, Number(/^\d{1,9}$/.exec(name))), 0) + 1;
  while (taken.has(`${stem}${number}`.toLowerCase())) number++;
  return `${stem}${number}`;
}
