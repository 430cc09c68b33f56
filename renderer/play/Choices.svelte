<script lang="ts">
  import { capitalise } from '../../shared/text/prose';
  import type { Reading } from '../state/reading.svelte';

  const { reading }: { reading: Reading } = $props();
  // A question takes the place of the choices until it is answered.
  const { answers } = $derived(reading.latest);
  const offered = $derived(answers.length > 0 ? answers : reading.view.choices);
</script>

{#if offered.length > 0}
  <div role="group" aria-label={answers.length > 0 ? 'Answers' : 'Choices'}>
    {#each offered as { key, label } (key + label)}
      <button onclick={() => reading.click(key)}>
        {#if key !== label.toLowerCase()}<kbd>{key}</kbd>{/if}
        <span dir="auto">{capitalise(label)}</span>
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
    min-height: var(--touch-target, auto);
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
  span {
    flex: 1;
  }
  kbd {
    font-size: 0.85em;
  }
</style>
