import type { SettingsDraft } from '../story/draft';
import { reflow, type Line } from './reader';

/** Underlining and the like. */
export function isDecoration(text: string): boolean {
  return /^[-–—=_*~# ]*$/.test(text);
}

/** The lines above a story: its title, then an introduction. */
export function readHeading(lines: readonly Line[]): Pick<SettingsDraft, 'title' | 'description'> {
  const [title, ...rest] = lines.filter(({ text }) => !isDecoration(text));
  return { title: title?.text.replace(/^(#+|\/\/) /, ''), description: reflow(rest) };
}
