const MOST_FOUND = 50;

/** The name itself first, then those that start with the words, then those that hold them. */
export function findNames(names: readonly string[], query: string): string[] {
  const fold = (text: string): string => text.toLowerCase().replaceAll('_', ' ');
  const wanted = fold(query).trim();
  const [exact, starting, holding]: [string[], string[], string[]] = [[], [], []];
  for (const name of new Set(names)) {
    const folded = fold(name);
    const at = folded.indexOf(wanted);
    if (at >= 0) (folded === wanted ? exact : at === 0 ? starting : holding).push(name);
  }
  return [...exact, ...starting, ...holding].slice(0, MOST_FOUND);
}
