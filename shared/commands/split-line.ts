const THEN = /(?<=^|[\s,.;])(?:and\s+)?then(?=$|[\s,.;])/gi;
const isFiller = (character: string): boolean => /[\s,.;]/.test(character);

function trimmed(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && isFiller(text.charAt(start))) start++;
  while (end > start && isFiller(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** The commands of a line that joins them with `then`. */
export function splitLine(line: string): string[] {
  const parts = line.split(THEN);
  return parts.length === 1 ? [line] : parts.map(trimmed).filter((part) => part !== '');
}

export function lastCommandStart(line: string): number {
  const last = [...line.matchAll(THEN)].at(-1);
  return last ? last.index + last[0].length : 0;
}
