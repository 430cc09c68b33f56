import type { DraftPath, StoryDraft } from './draft';

type TextVisitor = (text: string, path: DraftPath) => void;

/** Visits every string in a value, however deeply it is nested. */
export function forEachText(value: unknown, path: DraftPath, visit: TextVisitor): void {
  if (typeof value === 'string') visit(value, path);
  if (typeof value !== 'object' || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    forEachText(part, [...path, Array.isArray(value) ? Number(key) : key], visit);
  }
}

export function forEachTextOf(draft: StoryDraft, visit: TextVisitor): void {
  forEachText(draft.settings, ['$story'], visit);
  for (const [name, item] of draft.items) forEachText(item, ['$items', name], visit);
  for (const { name, fields } of draft.vertices) forEachText(fields, [name], visit);
}
