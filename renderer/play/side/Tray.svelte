<!-- The side panel on a phone: it lies under the story, and shows one section at a time. -->
<script lang="ts">
  import type { ReaderState } from '../../state/reading.svelte';
  import SectionContents from './SectionContents.svelte';
  import { sectionsOf, thingsIn, type Section } from './sections';

  const { reading }: { reading: ReaderState } = $props();
  // An ending needs the room more than a compass that leads nowhere.
  const isOver = $derived(reading.view.status !== 'playing');
  const sections = $derived(sectionsOf(reading.view).filter((name) => name !== 'Exits' || !isOver));
  const counts: Partial<Record<Section, number>> = $derived({
    Here: thingsIn(reading.view).Here.length,
    Inventory: reading.view.inventory.length,
  });
  let wanted = $state<Section | null>('Exits');
  const open = $derived(sections.find((section) => section === wanted));
</script>

{#if sections.length > 0}
  <aside class="small" aria-label="Where you stand">
    {#if open}
      <section aria-label={open} class={open === 'Exits' ? 'paired inline spaced' : 'stack'}>
        <SectionContents {reading} section={open} />
      </section>
    {/if}
    <div class="tabs">
      {#each sections as section (section)}
        <button
          class="button quiet tight"
          aria-pressed={section === open}
          onclick={() => (wanted = section === open ? null : section)}
        >
          {section}
          {#if counts[section]}<span class="count">{counts[section]}</span>{/if}
        </button>
      {/each}
    </div>
  </aside>
{/if}

<style>
  aside {
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  section {
    max-height: 32vh;
    padding: var(--space-2) var(--space-4);
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
  }
  .paired {
    padding-inline: var(--space-2);
  }
  .paired > :global(*) {
    flex: 1 1 5rem;
  }
  .paired > :global(:first-child) {
    flex-basis: 8rem;
  }
  .tabs {
    display: flex;
  }
  .tabs button {
    flex: 1 1 auto;
    border-radius: 0;
  }
  .count {
    min-width: 1.5em;
    border: 1px solid;
    border-radius: 1em;
    line-height: 1.35;
  }
</style>
