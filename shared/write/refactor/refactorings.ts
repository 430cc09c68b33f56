import type { SourceText } from '../../formats/decode';
import { EDITING, spanReader } from '../../formats/editing';
import { detectFormat, FORMATS } from '../../formats/formats';
import type { LoadedStory } from '../../formats/load-story';
import { applyChanges, insertion, mapCompanions } from '../../formats/texts';
import type { Edits, Part, TextChange, Texts } from '../../formats/texts';
import { nameOf, tokensOf, type Token } from '../../formats/token';
import { buildStory } from '../../story/build-story';
import { isFailure } from '../../story/diagnostics';
import type { StoryDraft } from '../../story/draft';
import { NameTable } from '../../story/name-table';
import { vertexOf } from '../../story/story';
import { cleanName, cleanText } from '../../text/clean';
import { quoted } from '../../text/prose';
import { mapReferences } from './references';

export interface Refusal {
  /** Why not, in words for the author. */
  readonly refused: string;
}

export type Renamed = { readonly edits: Edits } | Refusal;

/** `cursor` is where to go on writing, in the main file once the edits are made. */
export type Created = { readonly edits: Edits; readonly cursor: number } | Refusal;

/** Why a vertex cannot take this name, if it cannot. `own` is the name that it has now. */
function checkName({ format, story }: LoadedStory, name: string, own?: string): Refusal | null {
  if (name === '') return { refused: 'A name cannot be empty.' };
  const broken = EDITING[format].nameRules.find(([isBroken]) => isBroken(name));
  if (broken) return { refused: `${quoted(name)} cannot be a name here: ${broken[1]}.` };
  // Links match whatever their capitals, so a name that differs only in those is taken too.
  const folded = name.toLowerCase();
  const twin = story.byId.find((each) => each.name !== own && each.name.toLowerCase() === folded);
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

/** All that a draft says but its start, to compare with another, as if its names were changed. */
function contentOf(draft: StoryDraft, rename = (name: string): string => name): string {
  const content = mapReferences(draft, true, (name) => rename(cleanName(name)));
  return JSON.stringify([draft.vertices.map(({ name }) => rename(name)), content]);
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
  const edits = { main: above ? [above, added] : [added] };

  const result = reread(texts, edits, loaded)?.draft;
  const others = result && { ...result, vertices: result.vertices.slice(0, -1) };
  if (others && result.vertices.at(-1)?.name === name && contentOf(others) === contentOf(draft)) {
    return { edits, cursor: at + (above?.insert.length ?? 0) + before.length };
  }
  return {
    refused: `${quoted(name)} cannot be added without changing how the rest is read. Mend the end of the file, or try a plainer name.`,
  };
}

function respell(text: string, { from, to, spell, isLabel }: Token, name: string): TextChange[] {
  const insert = spell?.(name) ?? name;
  if (text.slice(from, to) === insert) return [];
  return [isLabel ? { from: to, to, insert: `->${insert}` } : { from, to, insert }];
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
  if (draft.vertices.filter((each) => each.name === vertex.name).length > 1) {
    return {
      refused: `${quoted(vertex.name)} is defined twice, so its links could mean either. Change one of the two by hand.`,
    };
  }
  const fault = checkName(loaded, name, vertex.name);
  if (fault) return fault;

  const renamed = (old: string): string => (names.find(old) === vertex ? name : old);
  const isMention = (token: Token): boolean =>
    (token.kind === 'name' || token.kind === 'link') && names.find(token.name ?? '') === vertex;
  const tokensIn = (text: string, part: Part): Token[] =>
    tokensOf(text, spanReader(format, part), (each) => names.find(each) !== undefined);
  const changesTo = (text: string, part: Part): TextChange[] =>
    tokensIn(text, part)
      .filter(isMention)
      .flatMap((token) => respell(text, token, name));
  const main = changesTo(texts.main, 'main');

  if (unsettlesStart(loaded, vertex.name, name)) {
    const start = renamed(vertexOf(story, story.start).name);
    const tokens = tokensIn(texts.main, 'main');
    const declaration = EDITING[format].declareStart(texts.main, tokens, start);
    if (typeof declaration === 'string') return { refused: declaration };
    main.push(declaration);
    main.sort((a, b) => a.from - b.from);
  }

  const beside = Object.entries(mapCompanions(texts, changesTo));
  const edits = { main, ...Object.fromEntries(beside.filter(([, changes]) => changes.length > 0)) };
  const after = reread(texts, edits, loaded);
  if (after?.story.start === story.start && contentOf(after.draft) === contentOf(draft, renamed)) {
    return { edits };
  }
  return {
    refused: `With ${quoted(name)} for ${quoted(vertex.name)}, the story would not read the same, so nothing was changed. Try a plainer name.`,
  };
}
