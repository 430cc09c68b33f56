import { NameTable } from '../story/name-table';
import type { TwineDialect } from '../story/twine';
import { insertion, type TextChange } from './texts';
import { nameOf, type Token } from './token';
import { asHarloweTarget } from './twee/write-twee';

/** A token's range. For a Twine link it includes the spaces round the target, which Twine counts. */
export function rangeOf({ kind, exact = '', from, to }: Token): { from: number; to: number } {
  const padded = kind === 'link' ? exact : '';
  return {
    from: from - (padded.length - padded.trimStart().length),
    to: to + (padded.length - padded.trimEnd().length),
  };
}

/**
 * Puts a new name in each token's place, and keeps the words that the player reads: `[[Old]]` becomes
 * `[[Old->New]]`. Returns `null` if Harlowe would take a name for markup. Such a name could only be
 * written with entities, and Twine's map cannot follow those.
 */
export function respell(
  text: string,
  renames: readonly (readonly [token: Token, name: string])[],
  dialect?: TwineDialect,
): TextChange[] | null {
  const changes: TextChange[] = [];
  for (const [token, name] of renames) {
    const { spell = String, afterLabel, isMarkup, exact = '' } = token;
    const { from, to } = rangeOf(token);
    const keepsLabel = afterLabel !== undefined && token.name !== nameOf(name);
    // Harlowe parses a link's target as markup only if the link also has a label.
    const isParsed = isMarkup && dialect === 'harlowe' && (keepsLabel || afterLabel === undefined);
    const target = isParsed ? asHarloweTarget(name) : name;
    if (text.slice(from, to) === spell(target)) continue;
    if (target !== name) return null;
    const label = isParsed && keepsLabel ? asHarloweTarget(exact) : exact;
    if (!keepsLabel) changes.push({ from, to, insert: spell(name) });
    else if (label === exact) changes.push(insertion(to, afterLabel + spell(name)));
    else changes.push({ from, to, insert: spell(label) + afterLabel + spell(name) });
  }
  return changes;
}

export function exactNames(tokens: readonly Token[]): string[] {
  return tokens.flatMap(({ kind, exact }) => (kind === 'name' && exact) || []);
}

/** Corrects the Twine links that differ from one of `names` only in spaces, capitals or markup. */
export function mendLinks(
  text: string,
  tokens: readonly Token[],
  names = exactNames(tokens),
  dialect?: TwineDialect,
): TextChange[] | null {
  const known = new Set(names);
  const table = new NameTable(new Map(names.map((name) => [nameOf(name), name])));
  const renames = tokens.flatMap((token): [Token, string][] => {
    if (token.kind !== 'link' || token.exact === undefined) return [];
    if (known.has(token.exact) && dialect !== 'harlowe') return [];
    const meant = known.has(token.exact) ? token.exact : table.find(token.name ?? '');
    return meant === undefined ? [] : [[token, meant]];
  });
  return respell(text, renames, dialect);
}

/** Makes a function that escapes a name to go in this Harlowe string, which is given with its quotes. */
export function quotedSpeller(string: string): (name: string) => string {
  return (name) => name.replace(string.startsWith('"') ? /["\\]/g : /['\\]/g, '\\$&');
}
