import { placesOfLinks, type DraftPath, type StoryDraft } from '../story/draft';
import { endsPlay, ignoresLinks, vertexOf, waysFrom } from '../story/story';
import type { Action, Link, Story, TurnRule, Vertex } from '../story/story';
import { remembered } from '../util/text/remembered';
import { weaklyRemembered } from '../util/weakly-remembered';

/**
 * A graph in compressed sparse row form: node `v` links to the nodes in `ends` from index
 * `starts[v]` up to `starts[v + 1]`. The nodes are the vertices, plus a last one that holds the
 * actions which work anywhere and the `everyTurn` rules, so that those are not repeated for every vertex.
 */
export interface LinkGraph {
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

/** Play stops at a vertex marked as an ending, so nobody takes its links. */
export function isInPlay(_way: Link | Action | TurnRule, from: Readonly<Vertex>): boolean {
  return !ignoresLinks(from);
}

export function linkGraph(story: Story, isOpen = isInPlay): LinkGraph {
  const { byId } = story;
  const start = vertexOf(story, story.start);
  const anywhere = [...story.actions, ...story.everyTurn].filter(
    (way) => way.to >= 0 && isOpen(way, start),
  );
  const starts = new Int32Array(byId.length + 2);
  const ends = new Int32Array(
    byId.reduce(
      (sum, each) => sum + each.adjacent.length + each.actions.length + 1,
      anywhere.length,
    ),
  );
  let count = 0;
  for (const vertex of byId) {
    for (const way of waysFrom(vertex)) {
      if (way.to >= 0 && isOpen(way, vertex)) ends[count++] = way.to;
    }
    if (anywhere.length > 0 && !endsPlay(vertex)) ends[count++] = byId.length;
    starts[vertex.id + 1] = count;
  }
  for (const { to } of anywhere) ends[count++] = to;
  starts[byId.length + 1] = count;
  return { starts, ends: ends.subarray(0, count) };
}

export function marksFor({ starts }: LinkGraph): Uint8Array {
  return new Uint8Array(starts.length - 1);
}

export function reversed(graph: LinkGraph): LinkGraph {
  const starts = new Int32Array(graph.starts.length);
  const ends = new Int32Array(graph.ends.length);
  for (const to of graph.ends) starts[to] = (starts[to] ?? 0) + 1;
  for (let id = 1; id < starts.length; id++) starts[id] = (starts[id] ?? 0) + (starts[id - 1] ?? 0);
  // Each node's range is filled backwards, which leaves `starts` pointing at the range's beginning.
  for (let from = 0, at = 0; at < ends.length; at++) {
    while (at >= (graph.starts[from + 1] ?? Infinity)) from++;
    const to = graph.ends[at] ?? 0;
    const place = (starts[to] ?? 0) - 1;
    starts[to] = place;
    ends[place] = from;
  }
  return { starts, ends };
}

/** Flood fill: marks and lists the unmarked nodes that the roots lead to, roots first. */
export function flood(graph: LinkGraph, roots: readonly number[], marks: Uint8Array): number[] {
  const found = roots.filter((id) => !marks[id]);
  for (const id of found) marks[id] = 1;
  for (const id of found) {
    for (let at = graph.starts[id] ?? 0, end = graph.starts[id + 1] ?? 0; at < end; at++) {
      const next = graph.ends[at] ?? 0;
      if (marks[next]) continue;
      marks[next] = 1;
      found.push(next);
    }
  }
  return found;
}

/** Marks each vertex that the open links lead to from the start. */
export function reachedIn(story: Story, isOpen = isInPlay): Uint8Array {
  const graph = linkGraph(story, isOpen);
  const marks = marksFor(graph);
  flood(graph, [story.start], marks);
  return marks;
}

const linkPlacesIn = weaklyRemembered(({ vertices }: StoryDraft) => {
  const fieldsByName = new Map(vertices.map(({ name, fields }) => [name, fields]));
  return remembered((vertex) => placesOfLinks(fieldsByName.get(vertex) ?? {}));
});

/** Finds where a vertex's link was written, from its index in the adjacency list. */
export function pathOfLink(draft: StoryDraft, vertex: string, index: number): DraftPath {
  return [vertex, 'adjacent', linkPlacesIn(draft)(vertex)[index] ?? index];
}
