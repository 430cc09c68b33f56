import { NameTable } from '../story/name-table';
import { insertion, type TextChange } from './texts';
import { nameOf, type Token } from './token';

/** A token with the spaces round it, if Twine takes those for part of a link's target. */
export function rangeOf({ kind, exact = '', from, to }: Token): { from: number; to: number } {
  const padded = kind === 'link' ? exact : '';
  return {
    from: from - (padded.length - padded.trimStart().length),
    to: to + (padded.length - padded.trimEnd().length),
  };
}

/** Puts another name in a token's place. What the player reads stays as it is. */
export function respell(text: string, token: Token, name: string): TextChange[] {
  const { spell, afterLabel } = token;
  const { from, to } = rangeOf(token);
  const insert = spell?.(name) ?? name;
  if (text.slice(from, to) === insert) return [];
  const keepsLabel = afterLabel !== undefined && token.name !== name;
  return [keepsLabel ? insertion(to, afterLabel + insert) : { from, to, insert }];
}

/** The names of the passages, letter for letter as their headers have them. */
export function exactNames(tokens: readonly Token[]): string[] {
  return tokens.flatMap(({ kind, exact }) => (kind === 'name' && exact) || []);
}

/** Respells the Twine links that miss one of these names only by their spaces or capitals. */
export function mendLinks(
  text: string,
  tokens: readonly Token[],
  names = exactNames(tokens),
): TextChange[] {
  const known = new Set(names);
  const table = new NameTable(new Map(names.map((name) => [nameOf(name), name])));
  return tokens.flatMap((token) => {
    if (token.kind !== 'link' || token.exact === undefined || known.has(token.exact)) return [];
    const meant = table.find(token.name ?? '');
    return meant === undefined ? [] : respell(text, token, meant);
  });
}

/** How a name is written inside this string of Harlowe's, which is given with its quotes. */
export function quotedSpeller(string: string): (name: string) => string {
  return (name) => name.replace(string.startsWith('"') ? /["\\]/g : /['\\]/g, '\\$&');
}
