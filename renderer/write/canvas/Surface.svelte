<script lang="ts">
  import { Background, ConnectionLineType, ConnectionMode, SelectionMode } from '@xyflow/svelte';
  import { SvelteFlow, type NodeChangeset, type OnConnectEnd } from '@xyflow/svelte';
  import '@xyflow/svelte/base.css';
  import type { GraphNode, StoryGraph } from '../../../shared/edit/graph/graph';
  import type { Point } from '../../../shared/util/geometry';
  import { flowEdges, flowNodes, idOf, reusing } from './elements';
  import type { FlowEdge, FlowNode } from './elements';
  import LinkEdge from './LinkEdge.svelte';
  import { isPlaceholder } from './marks';
  import PageNode from './PageNode.svelte';
  import { areaAround, CARD, cardAt, grown, overlaps, SNAP, type Area } from './space';
  import { getCanvas, pressKey } from './tools';
  import { ZOOM } from './view.svelte';
  import { partIn } from './visible-part';

  // Svelte Flow reports gestures here, but keeps no state of its own: it draws what the board says.

  /** How far past the edges of the screen nodes are made ready, in steps of this size. */
  const TILE = 400;

  const { graph }: { graph: StoryGraph } = $props();
  const parts = getCanvas();
  const { board, commands, view } = parts;
  let surface: HTMLElement;

  // The area is a string on the way, so that most frames of a pan leave it unchanged.
  const tiles = $derived(
    JSON.stringify(view.area, (_, value: unknown) =>
      typeof value === 'number' ? Math.round(value / TILE) * TILE : value,
    ),
  );
  const part = $derived(partIn(graph, board.settled, grown(JSON.parse(tiles) as Area, TILE)));
  const namesById = $derived(new Map(part.nodes.map(({ name }) => [idOf(name), name])));
  const [reuseNodes, reuseEdges] = [reusing<FlowNode>(), reusing<FlowEdge>()];
  const nodes = $derived(reuseNodes(flowNodes(board, part.nodes)));
  const edges = $derived(reuseEdges(flowEdges(board, part.links)));

  function pointOf(event: MouseEvent | TouchEvent): Point {
    const { clientX = 0, clientY = 0 } =
      ('touches' in event ? event.changedTouches[0] : event) ?? {};
    const { left, top } = surface.getBoundingClientRect();
    return view.toCanvas({ x: clientX - left, y: clientY - top });
  }

  function nodeAt(point: Point): GraphNode | undefined {
    const reach = areaAround(point, { width: 2 * SNAP, height: 2 * SNAP });
    return part.nodes.findLast(({ name }) => overlaps(cardAt(board.positionOf(name)), reach));
  }

  function onnodeschange(changes: NodeChangeset<FlowNode>): void {
    let { selected, dragged } = board;
    for (const change of changes) {
      const name = namesById.get(change.id);
      if (name === undefined) continue;
      if (change.type === 'select')
        selected = selected.filter((other) => other !== name).concat(change.selected ? name : []);
      else if (change.type === 'position' && change.dragging && change.position)
        dragged = new Map([...dragged, [name, change.position]]);
    }
    board.dragged = dragged;
    if (selected === board.selected) return;
    // Svelte Flow cannot deselect a page that is too far off screen to have been given to it.
    const names = selected.filter((name) => namesById.has(idOf(name)));
    board.select(names);
  }

  function onnodedragstop(): void {
    void commands.move(board.dragged);
    board.dragged = new Map();
  }

  const onconnectend: OnConnectEnd = (event, { fromNode, fromHandle }) => {
    const [page, point] = [namesById.get(fromNode?.id ?? ''), pointOf(event)];
    const [target, verb] = [nodeAt(point), fromHandle?.id ?? undefined];
    if (page === undefined || target?.name === page) return;
    if (!overlaps(areaAround(point, { width: 1, height: 1 }), view.area)) return;
    if (!target) void commands.addLinked(page, verb, areaAround(point, CARD));
    else if (target.marks.includes('empty')) void commands.fill(target);
    else void commands.link(page, target.name, verb);
  };

  function ondblclick(event: MouseEvent): void {
    const point = pointOf(event);
    if (nodeAt(point)) board.editing.showCard();
    else if (event.target instanceof Element && event.target.matches('.svelte-flow__pane'))
      void commands.add({}, areaAround(point, CARD));
  }
</script>

<div class={['pane', { isFar: view.isFar }]} bind:this={surface}>
  <SvelteFlow
    aria-label="Canvas"
    tabindex={0}
    bind:nodes={() => nodes, () => undefined}
    bind:edges={() => edges, () => undefined}
    bind:viewport={view.viewport}
    nodeTypes={{ page: PageNode }}
    edgeTypes={{ link: LinkEdge }}
    onlyRenderVisibleElements
    minZoom={view.leastZoom}
    maxZoom={ZOOM.most}
    zoomOnDoubleClick={false}
    panOnScroll
    panOnScrollSpeed={1}
    snapGrid={[SNAP, SNAP]}
    nodeExtent={[
      [commands.least, commands.least],
      [Infinity, Infinity],
    ]}
    nodesConnectable={board.editing.canEdit}
    connectionMode={ConnectionMode.Loose}
    connectionLineType={ConnectionLineType.Straight}
    connectionRadius={0}
    connectionDragThreshold={4}
    isValidConnection={() => false}
    clickConnect={false}
    multiSelectionKey={['Shift', 'Control', 'Meta']}
    selectionMode={SelectionMode.Partial}
    deleteKey={null}
    panActivationKey={null}
    disableKeyboardA11y
    nodesFocusable={false}
    edgesFocusable={false}
    proOptions={{ hideAttribution: true }}
    {onnodeschange}
    onedgeclick={({ edge }: { edge: FlowEdge }) => board.select([], edge.data?.link)}
    {onnodedragstop}
    {onconnectend}
    {ondblclick}
    onnodeclick={({ node }) => isPlaceholder(node.data.node) && commands.fill(node.data.node)}
    onpaneclick={() => board.deselect()}
    onpointerdowncapture={({ currentTarget }) => currentTarget.focus()}
    onkeydown={(event) => pressKey(parts, event) && event.preventDefault()}
  >
    <Background gap={2 * SNAP} patternColor="var(--line)" size={2} />
  </SvelteFlow>
</div>

<style>
  .isFar {
    --link-width: 3;
  }
  div :global(.svelte-flow) {
    --xy-background-color: var(--paper);
    --xy-connectionline-stroke: var(--accent);
    --xy-connectionline-stroke-width: 2;
    position: absolute;
    color-scheme: inherit;
    outline-offset: -2px;
  }
</style>
