<!-- Things that can only be examined. They share lines, so that a dozen leave the inventory in view. -->
<script lang="ts">
  import { shownName } from '../../../shared/util/text/prose';
  import type { ReaderState } from '../../state/reading.svelte';
  import { thingsIn } from './sections';

  const { reading }: { reading: ReaderState } = $props();
</script>

<ul class="row tight">
  {#each thingsIn(reading.view).Nearby as { name }, at (at)}
    {const label = $derived(`Examine ${shownName(name)}`)}
    <li>
      <button
        aria-label={label}
        title={label}
        disabled={reading.view.status !== 'playing'}
        onclick={() => reading.click(`examine ${name.toLowerCase()}`)}
      >
        {shownName(name)}
      </button>
    </li>
  {/each}
</ul>

<style>
  button {
    min-width: var(--touch-target, auto);
    min-height: var(--touch-target, auto);
    padding: 0.1rem var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    font: var(--text-normal) / 1.4 var(--name-font);
    overflow-wrap: anywhere;
  }
  button:enabled:hover {
    border-color: var(--accent);
    background: var(--raised);
  }
</style>
