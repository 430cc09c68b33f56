/** At most `most` UTF-16 units, with an ellipsis if any were cut, and no half of a pair left behind. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text
    .slice(0, most - 1)
    .replace(/[\ud800-\udbff]$/, '')
    .trimEnd()}…`;
}
