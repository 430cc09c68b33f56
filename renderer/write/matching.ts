const MOST_MATCHES = 50;

const fold = (text: string): string => text.toLowerCase().replaceAll('_', ' ');

/** The entry with that very name, then those that start with it, then those that hold it. */
export function matching<T>(
  entries: Iterable<T>,
  typed: string,
  nameOf: (entry: T) => string,
  most = MOST_MATCHES,
): T[] {
  const wanted = fold(typed).trim();
  const [exact, starting, holding]: [T[], T[], T[]] = [[], [], []];
  for (const entry of entries) {
    const name = fold(nameOf(entry));
    const at = name.indexOf(wanted);
    if (at >= 0) (name === wanted ? exact : at === 0 ? starting : holding).push(entry);
  }
  return [...exact, ...starting, ...holding].slice(0, most);
}
