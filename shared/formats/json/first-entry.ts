import { insertion, type TextChange } from '../texts';

/** Makes `entry` the first of the JSON object that opens at `brace`, laid out like the next. */
export function firstEntry(text: string, brace: number, entry: string): TextChange {
  const [, gap = '', next] = /^(\s*)(.?)/.exec(text.slice(brace + 1)) ?? [];
  if (next === '}') return insertion(brace + 1, gap === '' ? ` ${entry} ` : ` ${entry}`);
  return insertion(brace + 1, `${gap.slice(Math.max(gap.lastIndexOf('\n'), 0))}${entry},`);
}
