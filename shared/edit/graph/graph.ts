import type { Cell } from '../../play/map/chart';
import type { Diagnostic } from '../../story/diagnostics';
import { endsPlay, EXIT, type Story } from '../../story/story';
import { clip } from '../../util/text/prose';
import { cellsOf } from './cells';
import { actionLinks, courseOf, happenings, writtenLinks } from './links';
import type { LinkBundle, GraphDraft, LabelledLink } from './links';
import { neighbourhoodOf, Network, wholeOf } from './network';
import { vertexNoun } from '../../story/traits';

const LONGEST = { name: 500, text: 2000, phrase: 200, message: 400 } as const;
const MOST = { links: 40, sources: 12, effects: 5, happenings: 5, problems: 3 } as const;

export type NodeMark = 'start' | 'win' | 'lose' | 'ending' | 'missing' | 'unreachable' | 'trap';

export interface GraphLink extends Omit<LabelledLink, 'link' | 'words'> {
  /** `null` where it ends the game. */
  readonly to: string | null;
  readonly isBroken: boolean;
}

export interface GraphNode {
  readonly name: string;
  readonly title: string | null;
  readonly text: string;
  readonly marks: readonly NodeMark[];
  readonly problems: readonly string[];
  /** Effects that belong to no link, each list with the words for when it runs. */
  readonly happenings: readonly string[];
  /** The first of `linkCount`. */
  readonly links: readonly GraphLink[];
  readonly linkCount: number;
  /** The first of the `sourceCount` vertices that link here. */
  readonly sources: readonly string[];
  readonly sourceCount: number;
  readonly linksToItself: boolean;
  /** How many of its neighbours have no edge to it in this graph. */
  readonly beyond: number;
}

/** Every link between two nodes, which are given by their place in `nodes`. */
export interface GraphEdge {
  readonly from: number;
  readonly to: number;
  readonly forth: LinkBundle | null;
  readonly back: LinkBundle | null;
}

/** Plain data, of a size that does not grow with the story. */
export interface StoryGraph {
  readonly title: string;
  /** What a vertex is called on screen. */
  readonly noun: 'page' | 'place';
  readonly vertexCount: number;
  /** The vertex whose neighbourhood this is, or `null` when the story is shown whole. */
  readonly focus: string | null;
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
  /** Where each node lies, in a story with a map or a compass. */
  readonly cells: readonly Cell[] | null;
}

function marksOf(story: Story, id: number, found: readonly Diagnostic[]): NodeMark[] {
  const vertex = story.byId[id];
  if (!vertex) return ['missing'];
  const codes = new Set<string>(found.map(({ code }) => code));
  const marks: NodeMark[] = id === story.start ? ['start'] : [];
  if (endsPlay(vertex) || vertex.playsAgain || vertex.adjacent.some(({ to }) => to === EXIT)) {
    marks.push(vertex.ending ?? 'ending');
  }
  if (codes.has('unreachable-vertex')) marks.push('unreachable');
  if (codes.has('trap')) marks.push('trap');
  return marks;
}

function phrase(text: string | null): string | null {
  return text === null ? null : clip(text, LONGEST.phrase);
}

function phrases(effects: readonly string[]): string[] {
  return effects.slice(0, MOST.effects).flatMap((each) => clip(each, LONGEST.phrase));
}

/** A small story whole; of a large one, the neighbourhood of `focus`, or else of the start. */
export function graphOf(
  { story, draft }: { readonly story: Story; readonly draft: GraphDraft },
  diagnostics: readonly Diagnostic[],
  focus: string | null,
): StoryGraph {
  const ofActions = actionLinks(story, draft);
  const network = new Network(story, ofActions);
  const centre = (focus === null ? null : story.vertices.get(focus)?.id) ?? story.start;
  const whole = wholeOf(network);
  const { ids, pairs } = whole ?? neighbourhoodOf(network, centre);

  const shown = new Set(ids.map((id) => network.names[id]));
  const reported = diagnostics.filter(({ vertex }) => vertex !== null && shown.has(vertex));
  const drafts = new Map(
    draft.vertices.filter(({ name }) => shown.has(name)).map((each) => [each.name, each]),
  );
  const links = new Map(
    ids.map((id) => {
      const vertex = story.byId[id];
      const own = vertex ? writtenLinks(vertex, drafts.get(vertex.name)) : [];
      return [id, own.concat(ofActions.get(id) ?? [])];
    }),
  );

  const nameOf = (id: number): string => {
    const name = network.names[id] ?? '';
    // The number keeps apart two names that are cut to the same words.
    return name.length > LONGEST.name ? `${clip(name, LONGEST.name)}${id}` : name;
  };
  const course = (from: number, to: number): LinkBundle | null =>
    courseOf(links.get(from)?.filter(({ link }) => network.endOf(link) === to) ?? []);

  const linkOf = ({ link, ...written }: LabelledLink): GraphLink => {
    const end = network.endOf(link);
    return {
      way: clip(written.way, LONGEST.phrase),
      label: phrase(written.label),
      condition: phrase(written.condition),
      effects: phrases(written.effects),
      isFallback: written.isFallback,
      isIntended: written.isIntended,
      to: end === null ? null : nameOf(end),
      isBroken: link.to < 0 && link.to !== EXIT,
    };
  };

  const nodeOf = (id: number): GraphNode => {
    const vertex = story.byId[id];
    const found = reported.filter((each) => each.vertex === vertex?.name);
    const own = links.get(id) ?? [];
    const sources = network.previous[id] ?? [];
    return {
      name: nameOf(id),
      title: phrase(vertex?.short ?? null),
      text: clip(vertex?.text ?? '', LONGEST.text),
      marks: marksOf(story, id, found),
      problems: found.slice(0, MOST.problems).map(({ message }) => clip(message, LONGEST.message)),
      happenings: happenings(drafts.get(vertex?.name ?? ''))
        .slice(0, MOST.happenings)
        .map(
          ({ when, effects }) => `${clip(when, LONGEST.phrase)}: ${phrases(effects).join(', ')}`,
        ),
      links: own.slice(0, MOST.links).map(linkOf),
      linkCount: own.length,
      sources: sources.slice(0, MOST.sources).map(nameOf),
      sourceCount: sources.length,
      linksToItself: own.some(({ link }) => link.to === id),
      beyond: network.neighboursOf(id).length - pairs.filter((pair) => pair.includes(id)).length,
    };
  };

  return {
    title: clip(story.title, LONGEST.phrase),
    noun: vertexNoun(story),
    vertexCount: story.byId.length,
    focus: whole ? null : nameOf(centre),
    nodes: ids.map(nodeOf),
    edges: pairs.map(([a, b]) => ({
      from: ids.indexOf(a),
      to: ids.indexOf(b),
      forth: course(a, b),
      back: course(b, a),
    })),
    cells: cellsOf(story, { ids, pairs }, whole ? story.start : centre),
  };
}
