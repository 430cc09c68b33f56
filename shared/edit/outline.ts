import { checkStory } from '../check/check-story';
import { notesOn } from '../check/left-out';
import type { FormatId } from '../formats/formats';
import type { LoadedStory } from '../formats/load-story';
import type { Diagnostic } from '../story/diagnostics';
import { DIRECTIONS } from '../story/directions';
import type { VertexDraft } from '../story/draft';
import { NameTable } from '../story/name-table';
import { HERO_VARIABLES } from '../story/rule-linker';
import { ITEM_STATES } from '../story/rules/syntax-tree';
import { ownCounters, ownVariables } from '../story/story';
import { vertexNoun } from '../story/traits';
import type { TwineDialect } from '../story/twine';
import { cleanName } from '../util/text/clean';
import type { GraphDraft } from './graph/links';
import { mapReferences } from './refactor/references';
import { wordCountsOf, type WordCounts } from './word-count';

export interface MissingReference {
  readonly name: string;
  readonly file: string;
  readonly line: number | null;
}

/** What an editor needs to know of a story: small enough to send after every pause in typing. */
export interface Outline {
  readonly format: FormatId;
  /** What a vertex is called on screen. */
  readonly noun: 'page' | 'place';
  /** The vertices in file order. If two have the same name, only the last is listed. */
  readonly vertices: readonly Pick<VertexDraft, 'name' | 'file' | 'line'>[];
  readonly items: readonly string[];
  /** The items that can be in each state, and those that can hold others. */
  readonly itemsThatCan: Readonly<Record<string, readonly string[]>>;
  /** Directions, and the verbs that the story has so far. */
  readonly verbs: readonly string[];
  /** Flags and counters. */
  readonly variables: readonly string[];
  /** The counters declared in `$counters`, which a text can show as `{name}`. */
  readonly counters: readonly string[];
  /** The names by which rules refer to the hero's numbers, if there is a hero. */
  readonly heroValues: readonly string[];
  /** Each place where a link, a condition, the map or the start names a vertex that is not there. */
  readonly missing: readonly MissingReference[];
  /** What the author is told beside the problems, although nothing is wrong. */
  readonly notes: readonly Diagnostic[];
  readonly isMarkdown?: true;
  /** `codeWords` are the variables and macros that the passages use, such as `$gold` and `(if:`. */
  readonly twine?: { readonly dialect: TwineDialect; readonly codeWords: readonly string[] };
}

function codeWordsIn({ draft }: LoadedStory): string[] {
  const pattern = /\$[a-z_]\w*|\([a-z][\w-]*:|<<[a-z]\w*/gi;
  return [...new Set(draft.vertices.flatMap(({ source }) => source?.match(pattern) ?? []))].sort();
}

function missingIn({ story, draft, diagnostics }: LoadedStory): MissingReference[] {
  const names = new NameTable(story.vertices);
  const missing: MissingReference[] = [];
  // Conditions are slow to parse, so they are searched only if the loader found a missing vertex.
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
  const places = new Map(
    draft.vertices.map(({ name, file, line }) => [name, { name, file, line }]),
  );
  return {
    format,
    noun: vertexNoun(story),
    vertices: [...places.values()].sort(({ file: a = '', line }, { file: b = '', line: other }) =>
      a === b ? line - other : a.localeCompare(b),
    ),
    items: story.items.map(({ name }) => name),
    itemsThatCan: Object.fromEntries(
      ['hold', ...ITEM_STATES].map((can) => {
        const fitting = story.items.filter(({ holds, flags }) =>
          can === 'hold' ? holds : can in flags,
        );
        return [can, fitting.map(({ name }) => name)];
      }),
    ),
    verbs: [...new Set([...story.uses.actionVerbs, ...story.uses.passageVerbs, ...DIRECTIONS])],
    variables: ownVariables(story),
    counters: ownCounters(story).map(({ name }) => name),
    heroValues: story.hero ? [...HERO_VARIABLES.keys()] : [],
    missing: missingIn(loaded),
    notes: notesOn(loaded),
    isMarkdown: story.isMarkdown || undefined,
    twine: story.twine
      ? { dialect: story.twine.dialect, codeWords: codeWordsIn(loaded) }
      : undefined,
  };
}

/** All that the Write screen needs of a story besides the `Story` itself, as plain data. */
export interface EditorData {
  readonly diagnostics: readonly Diagnostic[];
  /** The `Outline` as JSON. A string is much faster to compare and to send than thousands of objects. */
  readonly outline: string;
  readonly words: WordCounts;
  /** What the graph needs of the draft: the vertices whose links the story alone cannot describe. */
  readonly draft: GraphDraft;
}

function hasRules({ fields }: VertexDraft): boolean {
  const { adjacent, actions } = fields;
  const isRuled = adjacent?.some((link) =>
    typeof link === 'object' ? link.if : cleanName(String(link)) === '',
  );
  return isRuled === true || (actions?.some(({ to }) => to !== undefined) ?? false);
}

export function editorDataOf(loaded: LoadedStory): EditorData {
  const { vertices, settings, positions, map } = loaded.draft;
  const lastByName = new Map(vertices.map((vertex) => [vertex.name, vertex]));
  const outline = outlineOf(loaded);
  const names = outline.vertices.map(({ name }) => name);
  return {
    diagnostics: checkStory(loaded),
    outline: JSON.stringify(outline),
    words: wordCountsOf(loaded, names),
    draft: {
      settings,
      positions,
      vertices: [...lastByName.values()].filter((each) => map ?? hasRules(each)),
    },
  };
}
