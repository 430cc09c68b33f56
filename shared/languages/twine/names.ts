import { cleanName } from '../../util/text/clean';

/**
 * Twine matches a link to a passage letter for letter. Twee trims the names in its headers, so there
 * `spaces` do not count, and in a story that names no format nor does `case`.
 */
export type Leniency = 'none' | 'spaces' | 'case';

/** The numbers of a story's passages, by every spelling that finds them. */
export interface PassageNames {
  readonly leniency: Leniency;
  readonly exact: ReadonlyMap<string, number>;
  readonly loose: ReadonlyMap<string, number>;
}

function loosened(name: string, leniency: Leniency): string {
  return leniency === 'case' ? cleanName(name).toLowerCase() : cleanName(name);
}

function numbered(names: readonly string[]): Map<string, number> {
  const ids = new Map<string, number>();
  names.forEach((name, id) => ids.set(name, id));
  return ids;
}

export function passageNames(names: readonly string[], leniency: Leniency): PassageNames {
  const loose = leniency === 'none' ? [] : names.map((name) => loosened(name, leniency));
  return { leniency, exact: numbered(names), loose: numbered(loose) };
}

export function findPassage(names: PassageNames, name: string): number | undefined {
  const { exact, loose, leniency } = names;
  if (leniency === 'none') return exact.get(name);
  return exact.get(name) ?? exact.get(cleanName(name)) ?? loose.get(loosened(name, leniency));
}
