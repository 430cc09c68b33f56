<script lang="ts">
  import type { ShownThing } from '../../../shared/engine/game/view';
  import { capitalise, spokenName } from '../../../shared/util/text/prose';
  import type { ReaderState } from '../../state/reading.svelte';
  import ThingTree from './ThingTree.svelte';

  interface Props {
    reading: ReaderState;
    things: readonly ShownThing[];
    verb: 'take' | 'drop';
    empty: string;
  }

  const { reading, things, verb, empty }: Props = $props();
  const verbFor = (isKept?: true): string => (isKept && verb === 'drop' ? 'examine' : verb);
</script>

{#if things.length === 0}
  <p class="soft">{empty}</p>
{:else if reading.view.isScriptInventory}
  <div>
    <ul class="wraps">
      {#each things as { name }, at (at)}<li class="thing name" dir="auto">{name}</li>{/each}
    </ul>
  </div>
{:else if reading.view.hasThingMoves}
  <div><ThingTree {reading} {things} /></div>
{:else}
  <div>
    <ul>
      {#each things as { name, description, isKept }, at (at)}
        <li>
          <button
            class="thing inline"
            title={capitalise(description)}
            disabled={reading.view.status !== 'playing'}
            onclick={() => reading.click(`${verbFor(isKept)} ${name.toLowerCase()}`)}
          >
            <span class="verb">{capitalise(verbFor(isKept))}</span>
            <span class="name grow">{spokenName(name)}</span>
          </button>
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  button {
    flex-direction: row-reverse;
    align-items: baseline;
  }
  /* The rows of `ThingTree` look the same. */
  div :global(.thing) {
    width: calc(100% + 2 * var(--space-2));
    margin: 0 calc(-1 * var(--space-2));
    padding: 0.15rem var(--space-2);
    border-radius: var(--radius-small);
    text-align: start;
  }
  @media (pointer: coarse) {
    div :global(.thing) {
      align-items: center;
      min-height: var(--touch-target);
    }
  }
  div :global(.thing:enabled:hover) {
    background: var(--raised);
  }
  div :global(.name) {
    font: var(--text-normal) / 1.4 var(--name-font);
  }
  .verb {
    color: var(--accent);
    font-weight: 500;
  }
</style>
