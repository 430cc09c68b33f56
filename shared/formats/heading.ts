import type { SettingsDraft } from '../story/draft';
import { reflow, type Line } from './reader';

const RULE = /^[-–—=_*~# ]+$/;

/** The lines above a story: its title, then an introduction. Underlining is only decoration. */
export function readHeading(lines: readonly Line[]): Pick<SettingsDraft, 'title' | 'description'> {
  const [title, ...rest] = lines.filter(({ text }) => !RULE.test(text));
  return { title: title?.text.replace(/^(#+|\/\/) /, ''), description: reflow(rest) };
}
