import { capitalise } from '../util/text/prose';

/** A name that no page has and that is not reserved, in the style of the others: `PAGE_4`, `Page 4`, `page-4` or `4`. */
export function freeName(
  names: readonly string[],
  reserved: readonly string[],
  noun: string,
  copyOf?: string,
): string {
  const most = (pattern: RegExp): boolean =>
    names.filter((name) => pattern.test(name)).length * 2 >= names.length;
  const uses = (sign: string): number => names.filter((name) => name.includes(sign)).length;
  const isInCapitals = most(/^\P{Ll}*\p{Lu}\P{Ll}*$/u);
  const signs = isInCapitals ? ['_', ' ', '-'] : [' ', '_', '-'];
  const [sign = ''] = signs.sort((a, b) => uses(b) - uses(a));
  const word = isInCapitals ? noun.toUpperCase() : most(/^\p{Ll}/u) ? noun : capitalise(noun);
  const stem = most(/^\d+$/) ? '' : (copyOf?.replace(/[ _-]\d+$/, '') ?? word) + sign;
  const taken = new Set([...names, ...reserved].map((name) => name.toLowerCase()));
  let number = copyOf !== undefined && stem !== '' ? 2 : names.length + 1;
  while (taken.has(`${stem}${number}`.toLowerCase())) number++;
  return `${stem}${number}`;
}
