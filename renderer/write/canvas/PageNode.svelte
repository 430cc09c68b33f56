<script lang="ts">
  import { Handle, useUpdateNodeInternals, type NodeProps } from '@xyflow/svelte';
  import { handlesFor, type FlowNode } from './elements';
  import Mark from './Mark.svelte';
  import { isEndingNode, isPlaceholder } from './marks';
  import { getCanvas } from './tools';

  const { data, selected, isConnectable }: NodeProps<FlowNode> = $props();
  const { board, commands, view } = getCanvas();
  const { node } = $derived(data);
  const isLit = $derived(board.route.includes(node.name));
  const isGhost = $derived(isPlaceholder(node));

  // From afar there are hundreds of cards, so each gets its compass points only once it is in use.
  // Its links need one handle meanwhile.
  const measure = useUpdateNodeInternals();
  let hasAllHandles = $state(!view.isFar);
  const handles = $derived(handlesFor(board.graph?.kind).slice(0, hasAllHandles ? undefined : 1));

  function addHandles(): void {
    if (!hasAllHandles) measure();
    hasAllHandles = true;
  }

  $effect(() => {
    if (selected || !view.isFar) addHandles();
  });
</script>

<div
  class={['card page', node.marks, { selected, isLit, isGhost, isEnding: isEndingNode(node) }]}
  data-vertex={node.name}
  role="presentation"
  onpointerenter={addHandles}
>
  {#if !node.marks.includes('empty')}
    <b class="clipped wraps" dir="auto">{node.name}</b>
    <p class="soft grow" dir="auto">
      {isGhost && isConnectable ? 'Click to create it.' : node.text}
    </p>
  {/if}
  {#if node.marks.length > 0}
    <div class="marks row">
      {#each node.marks as mark (mark)}<Mark {mark} />{/each}
    </div>
  {/if}
</div>
<!-- The handles are for the pointer. The toolbar does the same things for the keyboard. -->
{#each handles as { id, position, x, y } (id)}
  <Handle
    {id}
    {position}
    type="source"
    style="left: {x}px; top: {y}px"
    class={{ selected, isOffered: isConnectable && !isGhost }}
    title="Drag to link{id ? ` ${id}` : ''}, or click to add"
    aria-hidden="true"
    tabindex={undefined}
    onclick={(event: MouseEvent) => {
      event.stopPropagation();
      void commands.addLinked(node.name, id ?? undefined);
    }}
  />
{/each}

<style>
  .page {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: var(--space-1) var(--space-2);
    overflow: hidden;
    border-color: var(--line-strong);
  }
  b {
    flex: none;
  }
  p {
    overflow: hidden;
    font: var(--text-small) / 1.25 var(--font-serif);
    mask: linear-gradient(black round(down, 100%, 1lh), transparent 0);
  }
  :global(.isFar) b {
    max-height: 2lh;
    font: 600 1.625rem / 1.1 var(--font-sans);
    white-space: normal;
  }
  :global(.isFar) p {
    visibility: hidden;
  }
  .marks {
    row-gap: 0;
    font-size: 0.75rem;
  }
  .start {
    border: 2px solid var(--accent);
  }
  .isEnding {
    border: 4px double var(--ink-soft);
  }
  .unreachable,
  .isGhost {
    border-style: dashed;
    border-width: 1px;
    background: var(--paper);
  }
  .empty {
    align-items: center;
    justify-content: center;
    border-color: var(--line);
    background: none;
  }
  .isGhost:hover {
    border-color: var(--accent);
  }
  .isLit {
    box-shadow: 0 0 0 7px var(--highlight);
  }
  .selected {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }

  :global(.svelte-flow .svelte-flow__handle) {
    display: grid;
    width: 24px;
    height: 24px;
    place-content: center;
    transform: translate(-50%, -50%);
    visibility: hidden;
    background: none;

    &::after {
      content: '+';
      width: 16px;
      border-radius: 50%;
      background: var(--accent);
      color: var(--on-accent);
      font: 600 13px / 16px var(--font-sans);
      text-align: center;
    }
  }
  :global(.svelte-flow__handle.isOffered:is(.selected, :hover > *)) {
    visibility: visible;
  }
</style>
