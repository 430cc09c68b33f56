import { findMacro } from '../../languages/twine/macros';
import type { Cell } from '../../play/map/chart';
import type { Diagnostic } from '../../story/diagnostics';
import { proseAt } from '../../story/labels';
import { isEnding, MISSING, type Story, type Vertex } from '../../story/story';
import { vertexNoun } from '../../story/traits';
import type { Point } from '../../util/geometry';
import { groupBy } from '../../util/group-by';
import { clip } from '../../util/text/prose';
import { compassCells, emptyCellsBeside, mapCells } from './cells';
import { actionLinks, bundleOf, turnLinks, writtenLinks } from './links';
import type { GraphDraft, LabelledLink, LinkBundle } from './links';

/** Of a story with more pages than this, the canvas shows only the part round one of them. */
export const MOST_NODES = 2500;
/** Each part also has this many of the pages that no link joins to it, since a new page is one. */
const MOST_LOOSE = 100;
const LONGEST_TEXT = 100;

type EndingMark = 'win' | 'lose' | 'ending' | 'unsure';
type ProblemMark = 'missing' | 'unwritten' | 'unreachable' | 'trap' | 'error';
export type NodeMark = 'start' | EndingMark | ProblemMark | 'monster' | 'empty';

const MARKS_BY_CODE = new Map<string, NodeMark>([
  ['unreachable-vertex', 'unreachable'],
  ['never-reached', 'unreachable'],
  ['ending-out-of-reach', 'unreachable'],
  ['trap', 'trap'],
  ['harlowe-error', 'error'],
  ['ink-error', 'error'],
]);

/** `to` is an index in the graph's `nodes`. */
export type GraphLink = LinkBundle & { readonly to: number };

/** A vertex, a name that is linked to but is `missing`, or an `empty` cell of the map. */
export interface GraphNode {
  readonly name: string;
  /** The vertex's short title, if it has one, and its first words. */
  readonly text: string;
  readonly marks: readonly NodeMark[];
  readonly links: readonly GraphLink[];
  /** Where the author put it, in Twine's units. `graphOf` knows only those that the file holds. */
  readonly position?: Point;
  /** Its cell on the story's map, or else where the compass puts it. */
  readonly cell?: Cell;
}

/** What the canvas draws, as plain data. */
export interface StoryGraph {
  readonly title: string;
  /** What a vertex is called on screen. */
  readonly noun: 'page' | 'place';
  /** Whether vertices are joined by plain links, by directions or by lying side by side on a map. */
  readonly kind: 'links' | 'compass' | 'map';
  readonly vertexCount: number;
  /** The vertex that the graph is centred on, or `null` if it has the whole story. */
  readonly focus: string | null;
  /** The start or the focus comes first, and the others follow in breadth-first order. */
  readonly nodes: readonly GraphNode[];
}

export interface GraphOptions {
  readonly focus?: string | null;
  /** A vertex that must be drawn. It becomes the focus if the part round `focus` lacks it. */
  readonly selected?: string | null;
  /** Whether to lay a story out by its compass, which is too slow to do after every edit. */
  readonly withCompass?: boolean;
}

/** The vertices to draw: all of them, or those that are the fewest links from `centre`. */
function idsAround(story: Story, centre: number): number[] {
  const isWhole = story.byId.length <= MOST_NODES;
  const near = story.byId.map(({ adjacent, actions }) =>
    [...adjacent, ...actions].map(({ to }) => to),
  );
  for (const { to } of [...story.actions, ...story.everyTurn]) near[story.start]?.push(to);
  if (!isWhole) {
    for (const { id, adjacent } of story.byId) for (const { to } of adjacent) near[to]?.push(id);
  }
  const found = new Set<number>();
  const [joined = [], ...loose] = [centre, ...near.keys()].map((root) => {
    const queue = found.has(root) ? [] : [root];
    found.add(root);
    for (const id of queue) {
      for (const to of near[id] ?? []) {
        if (to < 0 || found.has(to)) continue;
        found.add(to);
        queue.push(to);
      }
    }
    return queue;
  });
  return isWhole
    ? [...found]
    : [...joined.slice(0, MOST_NODES), ...loose.flat().slice(-MOST_LOOSE)];
}

function firstWords(vertex: Readonly<Vertex>): string {
  const { short, text } = vertex;
  const opening = proseAt(vertex, text.slice(0, 2 * LONGEST_TEXT))
    .replace(/\s+/g, ' ')
    .trim();
  const parts = short && !opening.startsWith(short) ? [short, opening] : [opening];
  return clip(parts.filter(Boolean).join(' · '), LONGEST_TEXT);
}

/** The space in front keeps the node's name apart from any that a vertex can have. */
function emptyNode(cell: Cell): GraphNode {
  const name = ` Row ${cell.y + 1}, column ${cell.x + 1}`;
  return { name, text: '', marks: ['empty'], links: [], cell };
}

export function graphOf(
  { story, draft }: { readonly story: Story; readonly draft: GraphDraft },
  diagnostics: readonly Diagnostic[],
  { focus, selected, withCompass = false }: GraphOptions = {},
): StoryGraph {
  const isWhole = story.byId.length <= MOST_NODES;
  const [centre = story.start, wanted] = [focus, selected].map((name) =>
    isWhole ? undefined : story.vertices.get(name ?? '')?.id,
  );
  const usual = idsAround(story, centre);
  const ids = wanted === undefined || usual.includes(wanted) ? usual : idsAround(story, wanted);
  const vertices = ids.flatMap((id) => story.byId[id] ?? []);
  const indexes = new Map(vertices.map(({ name }, index) => [name, index]));
  const drafts = new Map(draft.vertices.map((each) => [each.name, each]));
  const found = groupBy(diagnostics, ({ vertex }) => vertex);
  const noun = vertexNoun(story);
  const kind = story.map ? 'map' : noun === 'place' ? 'compass' : 'links';
  const cells = kind === 'compass' && withCompass ? compassCells(story, ids) : mapCells(story);
  const missing: GraphNode[] = [];

  /** The node that a link leads to, or -1 if it ends the game or leaves the part that is drawn. */
  function endOf({ link: { to, target } }: LabelledLink): number {
    const name = to === MISSING ? target : story.byId[to]?.name;
    if (!name) return -1;
    if (to === MISSING && !indexes.has(name) && missing.length < MOST_NODES) {
      indexes.set(name, indexes.size);
      missing.push({ name, text: '', marks: ['missing'], links: [] });
    }
    return indexes.get(name) ?? -1;
  }

  function nodeOf(vertex: Readonly<Vertex>): GraphNode {
    const { id, name } = vertex;
    const written = drafts.get(name);
    const links = [
      ...writtenLinks(story, vertex, written),
      ...actionLinks(story, vertex.actions, written?.fields.actions),
      // A way that works anywhere is drawn from the start.
      ...(id === story.start ? actionLinks(story, story.actions, draft.settings.actions) : []),
      ...(id === story.start ? turnLinks(story, draft) : []),
    ];
    const marks = new Set<NodeMark>(id === story.start ? ['start'] : []);
    // A macro that Wayfork does not run, such as SugarCube's <<goto>>, may lead on from here.
    const mayLeadOn = (): boolean =>
      story.hasMacros && !story.script && findMacro(vertex.source ?? '') >= 0;
    if (isEnding(vertex)) marks.add(mayLeadOn() ? 'unsure' : (vertex.ending ?? 'ending'));
    if (vertex.monsters.length > 0) marks.add('monster');
    if (vertex.isUnwritten) marks.add('unwritten');
    for (const { code } of found.get(name) ?? []) {
      const mark = MARKS_BY_CODE.get(code);
      if (mark) marks.add(mark);
    }
    return {
      name,
      text: firstWords(vertex),
      marks: [...marks],
      links: [...groupBy(links, endOf)].flatMap(([to, all]) =>
        to < 0 ? [] : { to, ...bundleOf(all) },
      ),
      position: draft.positions?.get(name),
      cell: cells.get(id),
    };
  }

  const nodes = vertices.map(nodeOf);
  const filled = kind === 'map' ? nodes.flatMap(({ cell }) => cell ?? []) : [];
  return {
    title: clip(story.title, LONGEST_TEXT),
    noun,
    kind,
    vertexCount: story.byId.length,
    focus: isWhole ? null : (nodes[0]?.name ?? null),
    nodes: [...nodes, ...missing, ...emptyCellsBeside(story, filled).map(emptyNode)],
  };
}
