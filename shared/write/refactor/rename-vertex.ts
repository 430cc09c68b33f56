import { EDITING, spanReader } from '../../formats/editing';
import type { LoadedStory } from '../../formats/load-story';
import { NameTable } from '../../story/name-table';
import { vertexOf } from '../../story/story';
import { quoted } from '../../text/prose';
import { mapCompanions, type Part, type TextChange, type Texts } from '../../formats/texts';
import { checkName, contentOf, reread, type Renamed } from './safeguards';
import { nameOf, tokensOf, type Token } from '../../formats/token';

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
    const declaration = EDITING[format].declareStart(
      texts.main,
      tokensIn(texts.main, 'main'),
      start,
    );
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
