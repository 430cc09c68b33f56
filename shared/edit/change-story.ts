import { EDITING } from '../formats/editing';
import type { LoadedStory } from '../formats/load-story';
import type { PageChange, Rewritten } from '../formats/rewriter';
import type { Texts } from '../formats/texts';
import type { Point } from '../util/geometry';
import { cleanName } from '../util/text/clean';
import { quoted } from '../util/text/prose';
import { EditedContent } from './apply-edit';
import { contentOf, isBlank, isSameValue, linkFields, linksOf, RefusedEdit } from './content';
import type { PageContent, StorySections } from './content';
import { loadEdited, loadTexts } from './load-texts';
import { createVertex, renameVertex } from './refactor/refactorings';
import { READ_ONLY, UNREADABLE, type EditOutcome, type StoryEdit } from './story-edit';

/** A page without the differences that mean nothing, such as an empty list in place of none. */
function essenceOf(page: PageContent): object {
  const adjacent = linksOf(page).flatMap((entry) => {
    const link = linkFields(entry ?? '');
    return isBlank(entry)
      ? []
      : { ...link, to: link.to === null ? null : cleanName(String(link.to)) };
  });
  return { items: [], ...page, text: page.text?.trim() ?? '', adjacent };
}

/** Some formats drop the spaces round a title, which is often typed with one at its end. */
function trimmed({ $story = {}, ...sections }: StorySections): object {
  const { title = '', author = '', description = '' } = $story;
  const words = { title: title.trim(), author: author.trim(), description: description.trim() };
  return { ...sections, $story: { ...$story, ...words } };
}

const readsAlike = (read: PageContent, after: PageContent): boolean =>
  isSameValue(read, after) || isSameValue(essenceOf(read), essenceOf(after));

function changedPages({ before, pages }: EditedContent, { draft }: LoadedStory): PageChange[] {
  const changes = [...new Set([...before.pages.keys(), ...pages.keys()])]
    .map((name) => ({ name, before: before.pages.get(name), after: pages.get(name) }))
    .filter((page) => page.before !== page.after);
  const lastOf = new Map(draft.vertices.map((vertex) => [vertex.name, vertex]));
  const repeated = draft.vertices.filter((vertex) => lastOf.get(vertex.name) !== vertex);
  const twin = repeated.find(({ name }) => before.pages.get(name) !== pages.get(name));
  if (twin)
    throw new RefusedEdit(
      `${quoted(twin.name)} is in the story twice. Rename or remove one of the two in the text.`,
    );
  return changes;
}

function rewrite(
  texts: Texts,
  loaded: LoadedStory,
  edit: Exclude<StoryEdit, { type: 'rename-page' }>,
): EditOutcome {
  const { draft, format } = loaded;
  const { rewriter } = EDITING[format];
  if (!rewriter && edit.type !== 'move-pages') return READ_ONLY;
  const after = new EditedContent(loaded, edit);
  const { before, added, message } = after;
  const placed =
    edit.type === 'move-pages'
      ? edit.positions
      : 'at' in edit && edit.at && added
        ? { [added]: edit.at }
        : {};
  const wanted = Object.entries(placed)
    .filter(([name]) => after.pages.has(name))
    .map(([name, { x, y }]): [string, Point] => [
      name,
      { x: Math.round(x) || 0, y: Math.round(y) || 0 },
    ]);
  const holdsPositions = rewriter?.holdsPositions?.(draft) ?? false;
  const elsewhere = holdsPositions || wanted.length === 0 ? undefined : Object.fromEntries(wanted);
  if (!rewriter || (edit.type === 'move-pages' && !holdsPositions))
    return { edits: {}, positions: elsewhere };

  const positions = new Map(holdsPositions ? wanted : []);
  const pages = changedPages(after, loaded);
  const written = rewriter.rewrite({ edit, texts, draft, before, after, pages, positions });
  if ('refused' in written) return written;
  const { edits, held, ...told }: Rewritten =
    'held' in written ? written : { edits: written, held: after };

  const result = loadEdited(texts, edits, loaded)?.draft;
  const read = result && contentOf(result);
  const { agrees = readsAlike } = rewriter;
  const isExpected =
    read?.pages.size === held.pages.size &&
    isSameValue(trimmed(read.sections), trimmed(held.sections)) &&
    [...positions].every(([name, point]) => isSameValue(result?.positions?.get(name), point)) &&
    [...held.pages].every(([name, page]) => {
      const found = read.pages.get(name);
      return found && agrees(found, page, before.pages.get(name));
    });
  if (!isExpected)
    return { refused: 'The story would not read back as you meant it, so nothing was changed.' };
  const changed = Object.entries(edits).filter(([, changes]) => changes?.length);
  return {
    edits: Object.fromEntries(changed),
    page: told.page ?? added,
    message: [message, told.message].filter(Boolean).join(' ') || undefined,
    positions: elsewhere,
  };
}

/** Turns an edit into changes to a story's texts, where `file` names the main one. */
export function changeStory(file: string, texts: Texts, edit: StoryEdit): EditOutcome {
  const loaded = loadTexts(file, texts);
  if (!loaded) return UNREADABLE;
  if (edit.type === 'rename-page') return renameVertex(texts, loaded, edit.from, edit.to);
  // Create gives nothing but a name, and works in every format.
  if (edit.type === 'add-page' && edit.name !== undefined && Object.keys(edit).length === 2)
    return createVertex(texts, loaded, edit.name);
  try {
    return rewrite(texts, loaded, edit);
  } catch (error) {
    if (error instanceof RefusedEdit) return { refused: error.message, offer: error.offer };
    throw error;
  }
}
