<!-- What the pane shows when it has no graph. -->
<script lang="ts">
  import Waypoints from '@lucide/svelte/icons/waypoints';
  import type { Scenes } from './scenes.svelte';

  const { status, onretry }: { status: Scenes['status']; onretry: () => void } = $props();
</script>

<div class="placeholder soft" role="status">
  <Waypoints size={32} strokeWidth={1.5} />
  {#if status === 'failed'}
    <p>The graph could not be drawn. Your writing is not affected.</p>
    <button class="button" onclick={onretry}>Try again</button>
  {:else if status === 'empty'}
    <p>Nothing to draw yet. The graph appears as soon as the story can be read.</p>
  {:else}
    <p>Drawing the graph…</p>
  {/if}
</div>

<style>
  .placeholder {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: var(--space-3);
    padding: var(--space-4);
    text-align: center;
  }

  p {
    max-width: 20rem;
  }
</style>
