import { filesOf, open, worldOf } from '../../../formats/testing/readers';
import { applyChanges, type Edits, type Texts } from '../../../formats/texts';

export function loadTexts({ main, objects, synonyms }: Texts) {
  return open(objects === undefined ? filesOf(main) : worldOf(main, objects, synonyms));
}

export function edited(texts: Texts, result: { edits: Edits } | { refused: string }): Texts {
  if ('refused' in result) throw new Error(result.refused);
  const parts = Object.entries(texts).map(([part, text]) => [
    part,
    applyChanges(text, result.edits[part] ?? []),
  ]);
  return Object.fromEntries(parts);
}
