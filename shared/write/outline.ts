import type { FormatId } from '../formats/formats';
import type { LoadedStory } from '../formats/load-story';
import { NameTable } from '../story/name-table';
import { cleanName } from '../text/clean';
import { mapReferences } from './refactor/references';
import { vertexNoun } from '../story/traits';

export interface Mention {
  readonly name: string;
  readonly file: string;
  readonly line: number | null;
}

/** What an editor needs to know of a story: small enough to send after every pause in typing. */
export interface Outline {
  readonly format: FormatId;
  /** What a vertex is called on screen. */
  readonly noun: 'page' | 'place';
  /** In file order. Of two with one name, only the last. */
  readonly vertices: readonly { readonly name: string; readonly line: number }[];
  readonly items: readonly string[];
  /** Flags and counters. */
  readonly variables: readonly string[];
  /** Each place where a link, a condition, the map or the start names a vertex that is not there. */
  readonly missing: readonly Mention[];
}

function missingIn({ story, draft, diagnostics }: LoadedStory): Mention[] {
  const names = new NameTable(story.vertices);
  const missing: Mention[] = [];
  // Conditions are slow to parse, and the loader has already said whether any is at fault.
  const withConditions = diagnostics.some(({ code }) => code === 'missing-vertex');
  mapReferences(draft, withConditions, (written, path) => {
    const name = cleanName(written);
    if (name !== '' && !names.find(name)) {
      const { file, line = null } = draft.locate(path);
      missing.push({ name, file, line });
    }
    return name;
  });
  return missing;
}

export function outlineOf(loaded: LoadedStory): Outline {
  const { story, draft, format } = loaded;
  const lines = new Map(draft.vertices.map(({ name, line }) => [name, line]));
  return {
    format,
    noun: vertexNoun(story),
    vertices: Array.from(lines, ([name, line]) => ({ name, line })).sort((a, b) => a.line - b.line),
    items: story.items.map(({ name }) => name),
    variables: story.variables,
    missing: missingIn(loaded),
  };
}
