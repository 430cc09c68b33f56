/* eslint-disable svelte/prefer-svelte-reactivity -- Nothing is drawn from a map that is changed in place. */
import type { GraphNode, StoryGraph } from '../../../shared/edit/graph/graph';
import type { Point } from '../../../shared/util/geometry';
import { request } from '../../state/bridge';
import type { EditorController } from '../editor/editing.svelte';
import type { DrawnLink } from './curves';
import { DAGRE_LIMIT, isOnMap, layOut, placeAll, type Positions } from './layout';
import { isPlaceholder } from './marks';

type LinkEnds = Pick<DrawnLink, 'from' | 'to'>;

const NOWHERE: Positions = new Map();

/** What is on the canvas: the story's graph, where each node is, and what is selected. */
export class Board {
  graph = $state.raw<StoryGraph | null>(null);
  /** Where the nodes are, apart from a drag that is going on. */
  settled = $state.raw(NOWHERE);
  dragged = $state.raw(NOWHERE);
  /** Some nodes or one link. It goes back to the editor's page whenever the editor goes to one. */
  private selection: { names: readonly string[]; link?: LinkEnds; since?: number };
  /** The pages on the way to the selected ending, in order. */
  route = $state.raw<readonly string[]>([]);
  dialog = $state<'link' | 'legend' | null>(null);

  readonly byName = $derived(new Map(this.graph?.nodes.map((node) => [node.name, node])));
  /** Positions that Wayfork chose. They last while the canvas is open, so that nothing jumps. */
  private laidOut = new Map<string, Point>();
  /** What the graph was made from: the main process's JSON, and the positions kept outside the file. */
  private shown: { json: string; stored: Positions } | null = null;
  private requests = 0;
  private changesUnderWay = 0;

  constructor(readonly editing: EditorController) {
    this.selection = $derived({
      names: editing.vertex === null ? [] : [editing.vertex],
      since: editing.jumps,
    });
  }

  get selected(): readonly string[] {
    return this.selection.names;
  }

  get link(): LinkEnds | undefined {
    return this.selection.link;
  }

  /** The selected node, if there is just one. */
  get current(): GraphNode | undefined {
    return this.selected.length === 1 ? this.byName.get(this.selected[0] ?? '') : undefined;
  }

  /** Whether the selected page is not shown: it is new, renamed or in another part of a long story. */
  get isElsewhere(): boolean {
    return this.editing.vertex !== null && !this.byName.has(this.editing.vertex);
  }

  /** The selected nodes that the story really has. */
  get selectedPages(): GraphNode[] {
    const nodes = this.selected.flatMap((name) => this.byName.get(name) ?? []);
    return nodes.filter((node) => !isPlaceholder(node));
  }

  positionOf(name: string): Point {
    return this.dragged.get(name) ?? this.settled.get(name) ?? { x: 0, y: 0 };
  }

  isMovable(node: GraphNode): boolean {
    return this.graph !== null && !isPlaceholder(node) && !isOnMap(this.graph, node);
  }

  select(names: readonly string[], link?: LinkEnds): void {
    const node = this.byName.get(link?.from ?? (names.length === 1 ? (names[0] ?? '') : ''));
    if (node && !isPlaceholder(node)) this.editing.goToVertex(node.name);
    this.selection = { names, link };
  }

  deselect(): void {
    this.editing.deselect();
    this.select([]);
  }

  /** Keys that would act on the selected page wait until it is on the canvas. */
  refresh(): Promise<void> {
    const { typeAhead, queue } = this.editing;
    return this.isElsewhere ? typeAhead.during(queue.done.then(() => this.fetch())) : this.fetch();
  }

  /** Fetches the graph. A part of a long story keeps its centre while it holds the selected page. */
  private async fetch(): Promise<void> {
    if (this.changesUnderWay > 0) return;
    const number = ++this.requests;
    const selected = this.editing.vertex;
    const focus = this.graph ? this.graph.focus : selected;
    const json = await request('graph', { focus, selected, withCompass: !this.graph });
    if (json === undefined || number !== this.requests) return;
    const stored = this.editing.writing.positions;
    if (json === this.shown?.json && stored === this.shown.stored) return;
    const fetched = JSON.parse(json) as StoryGraph;
    const nodes = fetched.nodes.map((node) => ({ position: stored.get(node.name), ...node }));
    const graph = { ...fetched, nodes };
    const isNew = graph.focus !== this.graph?.focus;
    const isUnplaced = isNew && !nodes.some(({ position }) => position);
    const laidOut = isUnplaced ? await layOut(graph, DAGRE_LIMIT.opening) : NOWHERE;
    if (number !== this.requests) return;
    if (isNew) this.laidOut = new Map(laidOut);
    else this.followRename(graph);
    this.settled = placeAll(graph, this.laidOut);
    this.suggest(
      this.settled,
      nodes.filter(({ position }) => !position),
    );
    [this.graph, this.shown] = [graph, { json, stored }];
  }

  /** Remembers where these nodes go for as long as they have no position of their own. */
  suggest(positions: Positions, nodes: readonly GraphNode[]): void {
    for (const { name } of nodes) {
      const position = positions.get(name);
      if (position) this.laidOut.set(name, position);
    }
  }

  /** Makes a change to the story. No graph is shown until it is done, since it would be out of date. */
  async during<Result>(change: () => Promise<Result>): Promise<Result> {
    this.changesUnderWay++;
    this.requests++;
    try {
      return await change();
    } finally {
      this.changesUnderWay--;
      // A refused move leaves the graph as it was, and its cards must still go back.
      this.shown = null;
      await this.refresh();
    }
  }

  /** If one name has gone and another has come, the new one takes the old one's place. */
  private followRename({ nodes }: StoryGraph): void {
    const added = nodes.filter(({ name }) => !this.byName.has(name));
    if (added.length !== 1 || nodes.length !== this.byName.size) return;
    const names = new Set(nodes.map(({ name }) => name));
    const position = [...this.settled].find(([name]) => !names.has(name))?.[1];
    if (position && added[0]) this.laidOut.set(added[0].name, position);
  }
}
