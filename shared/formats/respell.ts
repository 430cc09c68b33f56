import { NameTable } from '../story/name-table';
import type { TwineDialect } from '../story/twine';
import { insertion, type TextChange } from './texts';
import { nameOf, type Token } from './token';
import { asHarloweTarget } from './twee/write-twee';

/** A token with the spaces round it, if Twine takes those for part of a link's target. */
export function rangeOf({ kind, exact = '', from, to }: Token): { from: number; to: number } {
  const padded = kind === 'link' ? exact : '';
  return {
    from: from - (padded.length - padded.trimStart().length),
    to: to + (padded.length - padded.trimEnd().length),
  };
}

/** Puts another name in a token's place. What the player reads stays as it is. */
export function respell(
  text: string,
  token: Token,
  name: string,
  dialect?: TwineDialect,
): TextChange[] {
  const { spell, afterLabel, isMarkup, exact = '' } = token;
  const { from, to } = rangeOf(token);
  const keepsLabel = afterLabel !== undefined && token.name !== nameOf(name);
  // Harlowe takes a link with no label of its own as it is typed.
  const isRead = isMarkup && dialect === 'harlowe' && (keepsLabel || afterLabel === undefined);
  const target = isRead ? asHarloweTarget(name) : name;
  const insert = spell?.(target) ?? target;
  if (text.slice(from, to) === insert) return [];
  if (!keepsLabel) return [{ from, to, insert }];
  const label = isRead ? asHarloweTarget(exact) : exact;
  if (label === exact) return [insertion(to, afterLabel + insert)];
  return [{ from, to, insert: (spell?.(label) ?? label) + afterLabel + insert }];
}

/** Whether `respell` had to write a name with entities, to keep Harlowe from reading it as markup. */
export function spellsWithEntities(changes: readonly TextChange[], name: string): boolean {
  const spelt = asHarloweTarget(name);
  return spelt !== name && changes.some(({ insert }) => insert.includes(spelt));
}

/** The names of the passages, letter for letter as their headers have them. */
export function exactNames(tokens: readonly Token[]): string[] {
  return tokens.flatMap(({ kind, exact }) => (kind === 'name' && exact) || []);
}

/** Respells the Twine links that miss one of these names only by their spaces, capitals or markup. */
export function mendLinks(
  text: string,
  tokens: readonly Token[],
  names = exactNames(tokens),
  dialect?: TwineDialect,
): TextChange[] {
  const known = new Set(names);
  const table = new NameTable(new Map(names.map((name) => [nameOf(name), name])));
  return tokens.flatMap((token) => {
    if (token.kind !== 'link' || token.exact === undefined) return [];
    if (known.has(token.exact) && dialect !== 'harlowe') return [];
    const meant = known.has(token.exact) ? token.exact : table.find(token.name ?? '');
    return meant === undefined ? [] : respell(text, token, meant, dialect);
  });
}

/** How a name is written inside this string of Harlowe's, which is given with its quotes. */
export function quotedSpeller(string: string): (name: string) => string {
  return (name) => name.replace(string.startsWith('"') ? /["\\]/g : /['\\]/g, '\\$&');
}
