const CHARACTER = /\\u[\da-fA-F]{4}|\\.|[^]/g;

/** Text as it is written between JSON's quotes. */
export function escapeJson(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

export function unescapeJson(written: string): string {
  if (!written.includes('\\')) return written;
  try {
    return JSON.parse(`"${written}"`) as string;
  } catch {
    return written;
  }
}

/** A string's text, and where each of its characters starts as written. The end comes last. */
export function unescapeWithPlaces(written: string): { text: string; places: number[] } {
  const characters = [...written.matchAll(CHARACTER)];
  return {
    text: characters.map(([character]) => unescapeJson(character).charAt(0)).join(''),
    places: [...characters.map(({ index }) => index), written.length],
  };
}
