<svelte:options namespace="svg" />

<script lang="ts">
  import type { SvgShape } from './shape';
  import Shapes from './Shapes.svelte';

  const { shapes }: { shapes: readonly SvgShape[] } = $props();
</script>

{#each shapes as { tag, attributes, content }, index (index)}
  <svelte:element this={tag} {...attributes}>
    {#if typeof content === 'string'}
      {content}
    {:else if content.length > 0}
      <Shapes shapes={content} />
    {/if}
  </svelte:element>
{/each}
