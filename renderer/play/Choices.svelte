<script lang="ts">
  import { capitalise } from '../../shared/text/prose';
  import type { Reading } from '../state/reading.svelte';

  const { reading }: { reading: Reading } = $props();

  /** The second click of a double click was aimed at the page before. */
  function choose({ detail }: MouseEvent, key: string): void {
    if (detail !== 2) reading.click(key);
  }
</script>

{#if reading.view.choices.length > 0}
  <div role="group" aria-label="Choices">
    {#each reading.view.choices as { key, label } (key + label)}
      <button onclick={(event) => choose(event, key)}>
        <kbd>{key}</kbd>
        <span>{capitalise(label)}</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: var(--space-2);
    margin-top: 1.1em;
  }
  button {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
    padding: 0.55em var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    line-height: 1.4;
    text-align: start;
  }
  button:hover {
    border-color: var(--accent);
  }
  kbd {
    font-size: 0.85em;
  }
</style>
