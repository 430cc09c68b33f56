import type { LoadedStory } from '../formats/load-story';
import type { PageChange } from './rewrite/rewriter';
import type { Texts } from '../formats/texts';
import type { Point } from '../util/geometry';
import { cleanName } from '../util/text/clean';
import { quoted } from '../util/text/prose';
import { EditedContent } from './apply-edit';
import { contentOf, isBlank, isSameValue, linkFields, linksOf, RefusedEdit } from './content';
import type { PageContent, StorySections } from './content';
import { loadEdited, loadTexts } from './load-texts';
import { createVertex, renameVertex } from './refactor/refactorings';
import { REWRITERS } from './rewrite/rewriters';
import { READ_ONLY, UNREADABLE, type EditOutcome, type StoryEdit } from './story-edit';

/** A page without the differences that mean nothing, such as an empty list in place of none. */
function essenceOf(page: PageContent): object {
  const adjacent = linksOf(page).flatMap((entry) => {
    const link = linkFields(entry);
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

/** The positions that an edit asks for, in whole numbers. */
function placesIn(edit: StoryEdit, { pages, added }: EditedContent): Map<string, Point> {
  const asked = Object.entries(edit.type === 'move-pages' ? edit.positions : {});
  if (edit.type === 'add-page' && edit.at && added) asked.push([added, edit.at]);
  return new Map(
    asked
      .filter(([name]) => pages.has(name))
      .map(([name, { x, y }]) => [name, { x: Math.round(x) || 0, y: Math.round(y) || 0 }]),
  );
}

function rewrite(
  texts: Texts,
  loaded: LoadedStory,
  edit: Exclude<StoryEdit, { type: 'rename-page' }>,
): EditOutcome {
  const { draft, format } = loaded;
  const rewriter = REWRITERS[format];
  if (!rewriter && edit.type !== 'move-pages') return READ_ONLY;
  const after = new EditedContent(loaded, edit);
  const { before } = after;
  const places = placesIn(edit, after);
  const elsewhere = rewriter && draft.positions ? undefined : Object.fromEntries(places);
  if (!rewriter || (edit.type === 'move-pages' && elsewhere))
    return { edits: {}, positions: elsewhere };

  const positions = new Map(elsewhere ? [] : places);
  const pages = changedPages(after, loaded);
  const change = { edit, texts, draft, before, after, pages, positions };
  const { edits, held = after, ...told } = rewriter.rewrite(change);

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
  return {
    page: after.added,
    ...told,
    edits: Object.fromEntries(Object.entries(edits).filter(([, changes]) => changes?.length)),
    message: [after.message, told.message].filter(Boolean).join(' ') || undefined,
    offer: told.offer ?? after.offer,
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
