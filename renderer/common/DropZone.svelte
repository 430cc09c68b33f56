<script lang="ts">
  /** Entering a child fires before leaving its parent, so the two are counted. */
  let depth = $state(0);

  function hasFiles({ dataTransfer }: DragEvent): boolean {
    return dataTransfer?.types.includes('Files') ?? false;
  }

  function count(event: DragEvent, change: number): void {
    if (hasFiles(event)) depth = Math.max(0, depth + change);
  }

  function allow(event: DragEvent): void {
    if (hasFiles(event)) event.preventDefault();
  }

  function open(event: DragEvent): void {
    allow(event);
    depth = 0;
    const file = event.dataTransfer?.files[0];
    if (file) window.wayfork.openDropped(file);
  }
</script>

<svelte:window
  ondragenter={(event: DragEvent) => count(event, 1)}
  ondragleave={(event: DragEvent) => count(event, -1)}
  ondragover={allow}
  ondrop={open}
/>

{#if depth > 0}
  <p role="status">Drop a story to play it, or a folder to check it</p>
{/if}

<style>
  p {
    position: fixed;
    z-index: 4;
    inset: var(--space-4);
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: var(--radius);
    background: var(--paper);
    opacity: 0.95;
    color: var(--accent);
    font: var(--text-large) var(--font-serif);
    pointer-events: none;
  }
</style>
