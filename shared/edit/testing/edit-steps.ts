import { applyChanges } from '../../formats/texts';
import { changeStory } from '../change-story';

export const set = (path, value?) => ({ type: 'set-field', path, value });

/** Makes the edits in turn. Gives the texts with the last outcome, and stops at a refusal. */
export function afterEdits(file, texts, ...edits) {
  let outcome;
  for (const edit of edits) {
    outcome = changeStory(file, texts, edit);
    if ('refused' in outcome) break;
    const parts = Object.keys(texts).map((part) => [
      part,
      applyChanges(texts[part], outcome.edits[part] ?? []),
    ]);
    texts = Object.fromEntries(parts);
  }
  return { ...outcome, ...texts };
}
