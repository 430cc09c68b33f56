<!-- Things, each followed by what is in or on it. A click on one shows what can be done with it. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { ShownThing } from '../../../shared/engine/game/view';
  import { shownName } from '../../../shared/util/text/prose';
  import { request } from '../../state/bridge';
  import type { ReaderState } from '../../state/reading.svelte';
  import { nest } from './sections';

  const { reading, things }: { reading: ReaderState; things: readonly ShownThing[] } = $props();
  /** Things that lie deeper than this are indented no further, to leave room for their names. */
  const DEEPEST = 4;
  /** The row whose offers are showing. Any new turn closes them, since they may no longer hold. */
  let picked = $state.raw<{ at: number; serial: number }>();
  const open = $derived(picked?.serial === reading.latest.serial ? picked.at : null);
  let list: HTMLElement;

  function markFor(name: string, state: string): string {
    if (state === 'closed' && reading.latest.knownLocks.includes(name)) return 'locked';
    // Under a table, a bare "on" would seem to say where the thing is.
    return state === 'on' ? 'switched on' : state;
  }

  function close(): void {
    list.querySelector<HTMLElement>('[aria-expanded=true]')?.focus();
    picked = undefined;
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && close()} />

<ul bind:this={list}>
  {#each nest(things) as { name, states = [], within, depth, key }, at (key)}
    <li class={{ within }} style:--depth={Math.min(depth, DEEPEST)}>
      <button
        class="thing inline tight"
        aria-expanded={at === open}
        disabled={reading.view.status !== 'playing'}
        onclick={() => (picked = at === open ? undefined : { at, serial: reading.latest.serial })}
      >
        <span class="name grow">{shownName(name)}</span>
        {#if within}<span class="unseen">{within.how} {shownName(within.name)}</span>{/if}
        <i class="soft">{states.map((state) => markFor(name, state)).join(', ')}</i>
        <ChevronRight size={14} aria-hidden="true" />
      </button>
      {#if at === open}
        {#await request('offersForThing', name) then offers}
          <div
            class="row tight"
            role="group"
            aria-label="What to do with {shownName(name)}"
            {@attach (group: HTMLElement) => group.scrollIntoView({ block: 'nearest' })}
          >
            {#each offers ?? [] as { label, command } (command)}
              <button
                class="button wraps"
                onclick={() => {
                  reading.click(command);
                  close();
                }}
              >
                {label}
              </button>
            {/each}
          </div>
        {/await}
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    position: relative;
  }
  .within {
    margin-left: calc(var(--depth) * var(--space-3) - var(--space-2));
    padding-left: var(--space-3);
    border-left: 1px solid var(--line-strong);
  }
  .thing :global(svg) {
    color: var(--accent);
  }
  [aria-expanded='true'] :global(svg) {
    rotate: 90deg;
  }
  div {
    padding-block: var(--space-1) var(--space-2);
  }
  .button {
    min-height: var(--touch-target, 1.75rem);
    padding: 0 var(--space-2);
    color: var(--accent);
    white-space: normal;
  }
</style>
