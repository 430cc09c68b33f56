import type { SettingsDraft } from '../story/draft';
import { reflow, type Line } from './reader';

/** Underlining is only decoration. */
export function isHeadingText({ text }: Pick<Line, 'text'>): boolean {
  return !/^[-–—=_*~# ]*$/.test(text);
}

/** The lines above a story: its title, then an introduction. */
export function readHeading(lines: readonly Line[]): Pick<SettingsDraft, 'title' | 'description'> {
  const [title, ...rest] = lines.filter(isHeadingText);
  return { title: title?.text.replace(/^(#+|\/\/) /, ''), description: reflow(rest) };
}
