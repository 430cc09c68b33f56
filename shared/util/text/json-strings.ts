import { attempt } from '../attempt';

const ESCAPE = /\\u[\da-fA-F]{4}|\\./g;

/** Escapes text so that it can stand between JSON's quotes. */
export function escapeJson(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

export function unescapeJson(written: string): string {
  if (!written.includes('\\')) return written;
  return attempt(() => JSON.parse(`"${written}"`) as string) ?? written;
}

/** Unescapes a JSON string. `placeOf` maps an offset in the result back to an offset in `written`. */
export function unescapeWithPlaces(written: string): {
  text: string;
  placeOf: (at: number) => number;
} {
  const escapes = [...written.matchAll(ESCAPE)];
  return {
    text: written.replace(ESCAPE, (escape) => unescapeJson(escape).charAt(0)),
    placeOf: (at) =>
      escapes.reduce(
        (place, { 0: escape, index }) => (index < place ? place + escape.length - 1 : place),
        at,
      ),
  };
}
