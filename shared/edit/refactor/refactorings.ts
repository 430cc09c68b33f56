import { EDITING, isTextOnly, spanReader } from '../../formats/editing';
import type { LoadedStory } from '../../formats/load-story';
import { writtenTargets } from '../../formats/reader';
import { mendLinks, respell } from '../../formats/respell';
import { applyChanges, fileAt, insertion, partAt, partsOf } from '../../formats/texts';
import type { Edits, Part, TextChange, Texts } from '../../formats/texts';
import { nameOf, tokensOf, type Token } from '../../formats/token';
import type { StoryDraft, VertexDraft } from '../../story/draft';
import { NameTable } from '../../story/name-table';
import { vertexOf } from '../../story/story';
import { cleanName } from '../../util/text/clean';
import { occurrences } from '../../util/text/occurrences';
import { countOf, quoted } from '../../util/text/prose';
import { freePosition } from '../free-position';
import { loadEdited } from '../load-texts';
import { READ_ONLY, type EditOutcome, type EditRefusal } from '../story-edit';
import { macroMentions, type PossibleMention } from './macro-mentions';
import { mapReferences } from './references';

/** Why a vertex cannot take this name, if it cannot. `own` is the name that it has now. */
export function checkName(
  { format, story, draft }: LoadedStory,
  name: string,
  own?: string,
): EditRefusal | null {
  if (name === '') return { refused: 'A name cannot be empty.' };
  const broken = EDITING[format].nameRules.find(([isBroken]) => isBroken(name));
  if (broken) return { refused: `${quoted(name)} cannot be a name here: ${broken[1]}.` };
  // Twine keeps only one of two passages with the same name.
  if (draft.twine?.otherNames.includes(name))
    return {
      refused: `The name ${quoted(name)} is already taken, by a passage that is not a page.`,
    };
  // Links match whatever their capitals, so a name that differs only in those is taken too.
  const folded = name.toLowerCase();
  const twin = story.byId.find(
    (each) => each.name !== own && cleanName(each.name).toLowerCase() === folded,
  );
  return twin ? { refused: `The name ${quoted(twin.name)} is already taken.` } : null;
}

/** Finds the name of the page that a link means. In Twine, a link in the wrong case may lead nowhere. */
export function pageFinder({
  story,
  draft,
}: LoadedStory): (written?: string | number | null) => string | undefined {
  const names = new NameTable(story.vertices);
  const find = draft.twine?.findPassage ?? ((name: string) => names.find(nameOf(name))?.name);
  return (written) => find(String(written ?? ''));
}

function refuseAsMarkup(name: string): EditRefusal {
  return {
    refused: `Harlowe would take the signs in ${quoted(name)} for markup, so a link with a label could not lead there. Choose a name without them.`,
  };
}

/**
 * Serialises a draft, apart from its start and with `rename` applied, so that two can be compared.
 * Guessed links to `name` are left out, because a macro's target is only guessed if that page exists.
 */
function serialised(draft: StoryDraft, name: string, rename: (name: string) => string): string {
  const vertices = draft.vertices.map((vertex) => {
    const { fields, staticLinks } = vertex;
    if (!staticLinks) return vertex;
    const adjacent = writtenTargets(vertex).filter(
      (to, at) => !staticLinks.ways[at]?.isGuess || rename(to) !== name,
    );
    return { ...vertex, fields: { ...fields, adjacent } };
  });
  const content = mapReferences({ ...draft, vertices }, true, (each) => rename(cleanName(each)));
  return JSON.stringify([vertices.map((vertex) => rename(vertex.name)), content]);
}

function countLinksTo({ vertices }: StoryDraft, name: string): number {
  return vertices.flatMap(writtenTargets).filter((to) => cleanName(to) === cleanName(name)).length;
}

/** The order of the startup, header and footer passages, which Harlowe sorts by name. */
function framesOf({ script }: StoryDraft): string {
  return JSON.stringify([script?.startup, script?.frames]);
}

/** Collects the changes to each file that has any. Returns `null` if `changesTo` does for any file. */
function editsTo(
  texts: Texts,
  changesTo: (text: string, part: Part) => TextChange[] | null,
): Edits | null {
  const edits: Partial<Record<Part, TextChange[]>> = {};
  for (const [part, text] of partsOf<string>(texts)) {
    const changes = changesTo(text, part);
    if (!changes) return null;
    if (changes.length > 0) edits[part] = changes;
  }
  return edits;
}

/**
 * Adds a blank vertex at the end of the file that first links to it, or else of the main file.
 * `loaded` must be the story that `texts` hold.
 */
export function createVertex(texts: Texts, loaded: LoadedStory, wanted: string): EditOutcome {
  const { draft, format } = loaded;
  const { newVertex } = EDITING[format];
  if (!newVertex) return READ_ONLY;
  const name = nameOf(wanted);
  const fault = checkName(loaded, name);
  if (fault) return fault;

  const mended = (to: string): string => (to.toLowerCase() === name.toLowerCase() ? name : to);
  const linksHere = (vertex: VertexDraft): boolean =>
    writtenTargets(vertex).some((to) => mended(cleanName(to)) === name);
  const { file, name: linker } = (draft.twine && draft.vertices.find(linksHere)) ?? {};
  const part = file === undefined ? 'main' : partAt(file);
  const lastOf = ({ vertices }: StoryDraft): VertexDraft | undefined =>
    vertices.findLast((vertex) => vertex.file === file);

  const text = texts[part] ?? '';
  const last = (lastOf(draft)?.line ?? 1) - 1;
  const position = freePosition(draft.positions, linker);
  const { at, before, after, above } = newVertex(text, name, last, position);
  const mend = (each: string): TextChange[] | null =>
    mendLinks(each, tokensOf(each, spanReader(format), Boolean), [name], draft.twine?.dialect);
  const mends = draft.twine ? editsTo(texts, mend) : {};
  if (!mends) return refuseAsMarkup(name);
  const earlier = [...(mends[part] ?? []), ...(above ? [above] : [])];
  const edits = { ...mends, [part]: [...earlier, insertion(at, before + after)] };

  const result = loadEdited(texts, edits, loaded)?.draft;
  const added = result && lastOf(result);
  if (result && added?.name === name) {
    const others = { ...result, vertices: result.vertices.filter((each) => each !== added) };
    const cursor = at + applyChanges(text, earlier).length - text.length + before.length;
    // Twee needs no comparison: a header cannot change the passage above, and links are meant to change.
    if (draft.twine || serialised(others, name, mended) === serialised(draft, name, mended))
      return { edits, page: name, cursor: [part, cursor] };
  }
  return {
    refused: `${quoted(name)} cannot be added without changing how the rest is read. Mend the end of the file, or try a plainer name.`,
  };
}

/** Whether the renaming would move the start of a story that relies on a default name such as START. */
function needsDeclaredStart({ story, draft }: LoadedStory, from: string, to: string): boolean {
  if (draft.settings.start !== undefined) return false;
  const usual = draft.usualStart ?? 'START';
  const isUsual = (name: string): boolean => name.toLowerCase() === usual.toLowerCase();
  return vertexOf(story, story.start).name === from ? isUsual(from) && to !== usual : isUsual(to);
}

/** Renames a vertex and all that refers to it. `loaded` must be the story that `texts` hold. */
export function renameVertex(
  texts: Texts,
  loaded: LoadedStory,
  from: string,
  to: string,
): EditOutcome {
  const { story, draft, format } = loaded;
  if (isTextOnly(format)) return READ_ONLY;
  const names = new NameTable(story.vertices);
  const vertex = names.find(nameOf(from));
  const name = nameOf(to);
  if (!vertex) return { refused: `Nothing in the story is named ${quoted(from)}.` };
  if (name === vertex.name) return { edits: {} };
  if (draft.vertices.filter((each) => cleanName(each.name) === cleanName(vertex.name)).length > 1) {
    return {
      refused: `${quoted(vertex.name)} is defined twice, so its links could mean either. Change one of the two by hand.`,
    };
  }
  const fault = checkName(loaded, name, vertex.name);
  if (fault) return fault;

  const find = pageFinder(loaded);
  const renamed = (old: string): string => (find(old) === vertex.name ? name : old);
  const isMention = (token: Token): boolean =>
    (token.kind === 'name' || token.kind === 'link') && find(token.name) === vertex.name;

  // The start is declared in the file that has the story's settings.
  const settingsAt = partAt(draft.locate(['$story', 'start']).file);
  const home = settingsAt in texts ? settingsAt : 'main';
  const start = renamed(vertexOf(story, story.start).name);
  const declaration = needsDeclaredStart(loaded, vertex.name, name)
    ? EDITING[format].declareStart(texts[home] ?? '', start)
    : null;
  if (typeof declaration === 'string') return { refused: declaration };

  const [doubts, doubtsAfter]: [PossibleMention[], PossibleMention[]] = [[], []];
  const edits = editsTo(texts, (text, part) => {
    const tokens = tokensOf(text, spanReader(format, part), (each) => !!names.find(each));
    const found = draft.twine && macroMentions(text, tokens, draft, [vertex.name, name]);
    const declared = part === home && declaration ? [declaration] : [];
    const above = occurrences('\n', text.slice(0, declared[0]?.from ?? 0));
    const added = occurrences('\n', declared[0]?.insert ?? '');
    for (const { line, source } of found?.doubts ?? []) {
      doubts.push({ file: fileAt(part), line, source });
      doubtsAfter.push({ file: fileAt(part), line: line > above ? line + added : line, source });
    }
    const mentions = [...tokens.filter(isMention), ...(found?.sure ?? [])];
    const renames = mentions.map((token) => [token, name] as const);
    const changes = respell(text, renames, draft.twine?.dialect);
    return changes && [...changes, ...declared].sort((a, b) => a.from - b.from);
  });
  if (!edits) return refuseAsMarkup(name);
  const after = loadEdited(texts, edits, loaded);
  const swap = `With ${quoted(name)} for ${quoted(vertex.name)}`;
  if (after && framesOf(after.draft) !== framesOf(draft)) {
    return {
      refused: `${swap}, the startup, header or footer passages would run in another order, since Harlowe sorts them by name.`,
    };
  }
  if (
    after?.story.start === story.start &&
    serialised(after.draft, name, String) === serialised(draft, name, renamed) &&
    countLinksTo(after.draft, name) >= countLinksTo(draft, vertex.name)
  ) {
    const files = Object.keys(edits).length;
    const where = files > 1 ? `, in ${countOf(files, 'file')}` : '';
    const message = `Renamed ${quoted(vertex.name)} to ${quoted(name)}${where}.`;
    return { edits, message, doubts: doubtsAfter };
  }
  const advice =
    doubts.length > 0
      ? 'First put the new name by hand where it belongs below.'
      : 'Try a plainer name, or change it by hand.';
  const refused = `${swap}, the story would not read the same, so nothing was changed. ${advice}`;
  return doubts.length > 0 ? { refused, doubts } : { refused };
}
