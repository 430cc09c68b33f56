import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { matching } from '../matching';
import { linesOf } from './story-lines';

/** The usual macros of Harlowe that Wayfork runs. Its own table would bring all of Harlowe along. */
export const HARLOWE_MACROS = `set if else-if else unless print display go-to link link-goto
  link-reveal link-repeat link-undo click click-replace cycling-link dropdown checkbox input-box
  prompt alert replace append prepend show hide hidden rerun either random history visited passage
  for put move a dm ds str num after live event stop undo restart text-style text-colour`.split(
  /\s+/,
);

/** In a Twee passage, offers the story's own variables and macros, and Harlowe's usual macros. */
export function completeMacros({
  state,
  pos,
  explicit,
}: CompletionContext): CompletionResult | null {
  const { dialect, codeWords = [] } = linesOf(state).context.names.outline?.twine ?? {};
  const before = state.sliceDoc(Math.max(pos - 60, 0), pos);
  const typed = /(?:\$(?!\d)\w*|(?:\(|<<)[\w-]*)$/.exec(before)?.[0];
  // A bracket alone is more likely to open an aside.
  if (!dialect || !typed || (typed === '(' && !explicit)) return null;
  const usual = dialect === 'harlowe' || dialect === 'common' ? HARLOWE_MACROS : [];
  const words = new Set([...usual.map((name) => `(${name}:`), ...codeWords]);
  // The word being typed is one of the story's own as soon as the story has been read again.
  words.delete(typed);
  const options = matching(words, typed, (word) => word).map((label) => ({ label }));
  return { from: pos - typed.length, options, filter: false };
}
