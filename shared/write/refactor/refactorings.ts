import type { SourceText } from '../../formats/decode';
import { EDITING, spanReader } from '../../formats/editing';
import { detectFormat, FORMATS } from '../../formats/formats';
import type { LoadedStory } from '../../formats/load-story';
import { mendLinks, respell } from '../../formats/respell';
import { applyChanges, insertion, mapCompanions } from '../../formats/texts';
import type { Edits, Part, TextChange, Texts } from '../../formats/texts';
import { nameOf, tokensOf, type Token } from '../../formats/token';
import { buildStory } from '../../story/build-story';
import { isFailure } from '../../story/diagnostics';
import type { StoryDraft, VertexDraft } from '../../story/draft';
import { NameTable } from '../../story/name-table';
import { vertexOf } from '../../story/story';
import { cleanName, cleanText } from '../../text/clean';
import { occurrences } from '../../text/occurrences';
import { quoted } from '../../text/prose';
import { macroMentions, type Doubt } from './macro-mentions';
import { mapReferences } from './references';

export interface Refusal {
  /** Why not, in words for the author. */
  readonly refused: string;
  /** The macros that may be in the way. */
  readonly doubts?: readonly Doubt[];
}

export type Renamed = { readonly edits: Edits; readonly doubts?: readonly Doubt[] } | Refusal;

/** `cursor` is where to go on writing, in the main file once the edits are made. */
export type Created = { readonly edits: Edits; readonly cursor: number } | Refusal;

/** Why a vertex cannot take this name, if it cannot. `own` is the name that it has now. */
function checkName({ format, story }: LoadedStory, name: string, own?: string): Refusal | null {
  if (name === '') return { refused: 'A name cannot be empty.' };
  const broken = EDITING[format].nameRules.find(([isBroken]) => isBroken(name));
  if (broken) return { refused: `${quoted(name)} cannot be a name here: ${broken[1]}.` };
  // Links match whatever their capitals, so a name that differs only in those is taken too.
  const folded = name.toLowerCase();
  const twin = story.byId.find(
    (each) => each.name !== own && cleanName(each.name).toLowerCase() === folded,
  );
  return twin ? { refused: `The name ${quoted(twin.name)} is already taken.` } : null;
}

/** The story as it would load after the edits, or `null` if it would not, or as another format. */
function reread(
  texts: Texts,
  edits: Edits,
  { file, format }: LoadedStory,
): Pick<LoadedStory, 'story' | 'draft'> | null {
  const source = (text: string, part: Part): SourceText => ({
    file,
    text: cleanText(applyChanges(text, edits[part] ?? [])),
  });
  const main = source(texts.main, 'main');
  if (detectFormat(main) !== format) return null;
  const reading = FORMATS[format].read({ ...mapCompanions(texts, source), main });
  if (isFailure(reading)) return null;
  return { draft: reading.draft, story: buildStory(reading.draft, file).story };
}

/**
 * All that a draft says but its start, to compare with another, as if its names were changed. Left
 * out are the places from which a macro only may lead to `name`, since those depend on its being there.
 */
function contentOf(draft: StoryDraft, name: string, rename: (name: string) => string): string {
  const vertices = draft.vertices.map((vertex) => {
    const { fields, sketch } = vertex;
    if (!sketch) return vertex;
    const adjacent = targetsOf(vertex).filter(
      (to, at) => !sketch.ways[at]?.isGuess || rename(to) !== name,
    );
    return { ...vertex, fields: { ...fields, adjacent } };
  });
  const content = mapReferences({ ...draft, vertices }, true, (each) => rename(cleanName(each)));
  return JSON.stringify([vertices.map((vertex) => rename(vertex.name)), content]);
}

function targetsOf({ fields }: VertexDraft): string[] {
  return (fields.adjacent ?? []).map((link) => String(typeof link === 'object' ? link.to : link));
}

function countLinksTo({ vertices }: StoryDraft, name: string): number {
  return vertices.flatMap(targetsOf).filter((to) => cleanName(to) === name).length;
}

/** Harlowe shows the passages of each of these tags in the order of their names. */
function framesOf({ twine }: StoryDraft): string {
  return JSON.stringify([
    twine?.program?.startup,
    twine?.program?.headers,
    twine?.program?.footers,
  ]);
}

/** Adds a blank vertex after the others. `loaded` must be the story that `texts` hold. */
export function createVertex(texts: Texts, loaded: LoadedStory, wanted: string): Created {
  const { draft, format } = loaded;
  const name = nameOf(wanted);
  const fault = checkName(loaded, name);
  if (fault) return fault;

  const last = (draft.vertices.at(-1)?.line ?? 1) - 1;
  const { at, before, after, above } = EDITING[format].newVertex(texts.main, name, last);
  const added = insertion(at, before + after);
  const tokens = draft.twine ? tokensOf(texts.main, spanReader(format), () => false) : [];
  const earlier = [...mendLinks(texts.main, tokens, [name]), ...(above ? [above] : [])];
  const edits = { main: [...earlier, added] };

  const result = reread(texts, edits, loaded)?.draft;
  const others = result && { ...result, vertices: result.vertices.slice(0, -1) };
  const mended = (to: string): string => (to.toLowerCase() === name.toLowerCase() ? name : to);
  const isSame = others && contentOf(others, name, mended) === contentOf(draft, name, mended);
  if (isSame && result.vertices.at(-1)?.name === name) {
    const growth = applyChanges(texts.main, earlier).length - texts.main.length;
    return { edits, cursor: at + growth + before.length };
  }
  return {
    refused: `${quoted(name)} cannot be added without changing how the rest is read. Mend the end of the file, or try a plainer name.`,
  };
}

/** Whether the story finds its start by a name that the renaming would take away or give away. */
function unsettlesStart({ story, draft }: LoadedStory, from: string, to: string): boolean {
  if (draft.settings.start !== undefined) return false;
  const usual = draft.usualStart ?? 'START';
  const isUsual = (name: string): boolean => name.toLowerCase() === usual.toLowerCase();
  return vertexOf(story, story.start).name === from ? isUsual(from) && to !== usual : isUsual(to);
}

/** Renames a vertex and all that refers to it. `loaded` must be the story that `texts` hold. */
export function renameVertex(texts: Texts, loaded: LoadedStory, from: string, to: string): Renamed {
  const { story, draft, format } = loaded;
  const names = new NameTable(story.vertices);
  const vertex = names.find(nameOf(from));
  const name = nameOf(to);
  if (!vertex) return { refused: `Nothing in the story is named ${quoted(from)}.` };
  if (name === vertex.name) return { edits: {} };
  if (draft.vertices.filter((each) => cleanName(each.name) === vertex.name).length > 1) {
    return {
      refused: `${quoted(vertex.name)} is defined twice, so its links could mean either. Change one of the two by hand.`,
    };
  }
  const fault = checkName(loaded, name, vertex.name);
  if (fault) return fault;

  // Where capitals count, a link that has others leads nowhere, and is no mention of this vertex.
  const find =
    draft.twine?.findPassage ??
    ((written: string): string | undefined => names.find(written)?.name);
  const renamed = (old: string): string => (find(old) === vertex.name ? name : old);
  const isMention = (token: Token): boolean =>
    (token.kind === 'name' || token.kind === 'link') && find(token.name ?? '') === vertex.name;
  const tokensIn = (text: string, part: Part): Token[] =>
    tokensOf(text, spanReader(format, part), (each) => names.find(each) !== undefined);
  const changesTo = (text: string, tokens: readonly Token[]): TextChange[] =>
    tokens.flatMap((token) => respell(text, token, name));
  const tokens = tokensIn(texts.main, 'main');
  const { sure = [], doubts = [] } = draft.twine
    ? macroMentions(texts.main, tokens, draft.twine, [vertex.name, name])
    : {};
  const main = changesTo(texts.main, [...tokens.filter(isMention), ...sure]);

  let doubtsAfter = doubts;
  if (unsettlesStart(loaded, vertex.name, name)) {
    const start = renamed(vertexOf(story, story.start).name);
    const declaration = EDITING[format].declareStart(texts.main, tokens, start);
    if (typeof declaration === 'string') return { refused: declaration };
    main.push(declaration);
    const above = occurrences('\n', texts.main.slice(0, declaration.from));
    const added = occurrences('\n', declaration.insert);
    doubtsAfter = doubts.map(({ line, source }) => ({
      line: line > above ? line + added : line,
      source,
    }));
  }
  main.sort((a, b) => a.from - b.from);

  const beside = Object.entries(
    mapCompanions(texts, (text, part) => changesTo(text, tokensIn(text, part).filter(isMention))),
  );
  const edits = { main, ...Object.fromEntries(beside.filter(([, changes]) => changes?.length)) };
  const after = reread(texts, edits, loaded);
  const swap = `With ${quoted(name)} for ${quoted(vertex.name)}`;
  if (after && framesOf(after.draft) !== framesOf(draft)) {
    return {
      refused: `${swap}, the startup, header or footer passages would run in another order, since Harlowe sorts them by name.`,
    };
  }
  if (
    after?.story.start === story.start &&
    contentOf(after.draft, name, String) === contentOf(draft, name, renamed) &&
    countLinksTo(after.draft, name) >= countLinksTo(draft, vertex.name)
  ) {
    return { edits, doubts: doubtsAfter };
  }
  const advice =
    doubts.length > 0
      ? 'First put the new name by hand where it belongs below.'
      : 'Try a plainer name, or change it by hand.';
  const refused = `${swap}, the story would not read the same, so nothing was changed. ${advice}`;
  return doubts.length > 0 ? { refused, doubts } : { refused };
}
