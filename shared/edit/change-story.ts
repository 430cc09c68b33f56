import type { Texts } from '../formats/texts';
import { countOf, quoted } from '../util/text/prose';
import { loadTexts } from './load-texts';
import { createVertex, renameVertex } from './refactor/refactorings';
import { READ_ONLY, UNREADABLE, type EditOutcome, type StoryEdit } from './story-edit';

/** Turns an edit into changes to a story's texts, where `file` names the main one. */
export function changeStory(file: string, texts: Texts, edit: StoryEdit): EditOutcome {
  const loaded = loadTexts(file, texts);
  if (!loaded) return UNREADABLE;
  if (edit.type === 'rename-page') {
    const result = renameVertex(texts, loaded, edit.from, edit.to);
    const files = 'edits' in result ? Object.keys(result.edits).length : 0;
    const where = files > 1 ? `, in ${countOf(files, 'file')}` : '';
    const message = `Renamed ${quoted(edit.from)} to ${quoted(edit.to.trim())}${where}.`;
    return files > 0 ? { ...result, message } : result;
  }
  if (edit.type !== 'add-page' || edit.name === undefined) return READ_ONLY;
  const result = createVertex(texts, loaded, edit.name);
  return 'edits' in result ? { edits: result.edits, cursor: [result.part, result.cursor] } : result;
}
