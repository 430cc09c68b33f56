<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Point } from '../../../shared/util/geometry';
  import { countOf, quoted } from '../../../shared/util/text/prose';
  import IconButton from '../../common/IconButton.svelte';
  import { request } from '../../state/bridge';
  import type { EditorController } from '../editor/editing.svelte';
  import { Board } from './board.svelte';
  import { CanvasCommands } from './commands';
  import Legend from './Legend.svelte';
  import LinkDialog from './LinkDialog.svelte';
  import { captionOf, isEndingNode, spokenNode } from './marks';
  import Overview from './Overview.svelte';
  import { cardAt } from './space';
  import Surface from './Surface.svelte';
  import { setCanvas, toolsOf } from './tools';
  import { CanvasView, ZOOM } from './view.svelte';

  const PAUSE_MS_PER_NODE = 0.15;
  /** The hint is for a story that has just been begun. In a larger one it would lie over cards. */
  const MOST_PAGES_WITH_HINT = 5;
  const HINTS = {
    links: 'Double-click to add a page. Drag from a page’s + to link it.',
    compass: 'Double-click to add a place. Drag from a compass point to link it.',
    map: 'Click an empty cell to add a scene.',
  };

  const { editing }: { editing: EditorController } = $props();
  const board = untrack(() => new Board(editing));
  const view = new CanvasView(board);
  const parts = setCanvas({ board, view, commands: new CanvasCommands(board) });
  let isFramed = $state(false);
  let pane: HTMLElement;

  const { graph, current, link, route, isElsewhere } = $derived(board);
  const { analysis } = $derived(editing.writing);
  const tools = $derived(toolsOf(parts));
  const focus = $derived(graph?.focus);
  const currentName = $derived(current?.name);
  const { x, y } = $derived<Partial<Point>>((current && board.settled.get(current.name)) ?? {});
  const ending = $derived(current && isEndingNode(current) ? current.name : null);

  const status = $derived.by(() => {
    if (!graph) return '';
    if (ending !== null && route.at(-1) === ending)
      return `The way to ${quoted(ending)} is lit: ${countOf(new Set(route).size, graph.noun)}.`;
    if (graph.focus !== null) return `${captionOf(graph)}.`;
    return editing.canEdit && graph.vertexCount <= MOST_PAGES_WITH_HINT ? HINTS[graph.kind] : '';
  });

  $effect(() => {
    if (!analysis) return;
    // Each key that is typed on the card brings an analysis, so a long story waits for a pause.
    const pause = untrack(() => graph?.nodes.length ?? 0) * PAUSE_MS_PER_NODE;
    const timer = setTimeout(() => void board.refresh(), pause);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    const inputs = [editing.writing.positions, isElsewhere && editing.vertex];
    if (inputs[0]) untrack(() => graph && void board.refresh());
  });

  $effect(() => {
    const wanted = ending;
    if (wanted === null) board.route = [];
    else if (analysis?.endings)
      void request('route', wanted).then(
        (names = []) => wanted === ending && (board.route = names),
      );
  });

  $effect(() => {
    if (isFramed || !graph || view.width === 0) return;
    untrack(() => view.fit(ZOOM.readable));
    isFramed = true;
    // The canvas is loaded late, so the editor could not give it the keyboard.
    if (!document.activeElement?.closest('aside, input, dialog'))
      void tick().then(() => editing.focus());
  });

  $effect(() => {
    // Deleting the page at the centre of a long story's part brings another part, laid out afresh.
    if (focus) untrack(() => isFramed && !current && view.fit(ZOOM.readable));
  });

  $effect(() => {
    // A card that is being pressed must stay under the pointer.
    if (!isFramed || currentName === undefined || pane.matches(':active')) return;
    untrack(() => view.reveal(cardAt(board.positionOf(currentName))));
  });

  $effect(() => {
    // Undoing Tidy may carry the selected page out of sight.
    if (!isFramed || x === undefined || y === undefined) return;
    const card = cardAt({ x, y });
    untrack(() => view.shows(card) || view.reveal(card));
  });
</script>

<div class="pane">
  <div class="tools row spread" role="group" aria-label="Canvas tools">
    {#each tools as group, index (index)}
      <div>
        {#each group as tool (tool.icon)}<IconButton {...tool} />{/each}
      </div>
    {/each}
  </div>
  {#if graph && !editing.canEdit}
    <p class="strip note small warning-ink" role="status">
      {analysis?.isReadable ? '' : 'This is the last version that could be read.'}
      {editing.whyReadOnly}
      {editing.isTextOnly ? 'Double-click a page to go to its text.' : ''}
    </p>
  {/if}
  <div
    class="surface pane"
    bind:this={pane}
    bind:contentRect={null, (size: DOMRectReadOnly) => view.resize(size)}
  >
    {#if graph && isFramed}
      <Surface {graph} />
      <p class="hint small soft" role="status">{status}</p>
      <Overview />
    {:else if analysis?.isReadable === false}
      <p class="note soft">{editing.whyReadOnly}</p>
    {/if}
  </div>
  <p class="unseen" aria-live="polite">
    {link ? `Link from ${link.from} to ${link.to}` : current && spokenNode(current)}
  </p>
</div>

{#if board.dialog}
  {const Dialog = $derived(board.dialog === 'link' ? LinkDialog : Legend)}
  <Dialog onclose={() => (board.dialog = null)} />
{/if}

<style>
  .tools {
    gap: 0;
    padding: 0 var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  .tools div {
    display: flex;
  }
  @media (max-width: 799px) {
    .tools :global(.button.quiet) {
      min-width: 1.75rem;
      padding-inline: 0;
    }
  }
  .surface {
    position: relative;
    user-select: none;
  }
  .note {
    padding: var(--space-1) var(--space-3);
  }
  .hint {
    position: absolute;
    inset: auto auto var(--space-1) var(--space-2);
    max-width: 72%;
    padding-inline: var(--space-1);
    border-radius: var(--radius-small);
    background: var(--paper);
    pointer-events: none;
  }
</style>
