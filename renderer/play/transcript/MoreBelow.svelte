<!-- A sign at the foot of the transcript, for as long as a choice is out of sight below it. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { countOf } from '../../../shared/util/text/prose';
  import type { ReaderState } from '../../state/reading.svelte';
  import { scrollByPages } from './scrolling';

  const { reading, scroller }: { reading: ReaderState; scroller: HTMLElement } = $props();
  let hidden = $state(0);

  $effect(() => {
    if (reading.turns.length === 0) return;
    const buttons = [...scroller.querySelectorAll('.moves button')];
    const count = (): void => {
      const fold = scroller.getBoundingClientRect().bottom;
      const boxes = buttons.map((button) => button.getBoundingClientRect());
      hidden = boxes.filter(({ top, height }) => top + height / 2 > fold).length;
    };
    const observer = new IntersectionObserver(count, { root: scroller, threshold: [0, 0.5, 1] });
    for (const button of buttons) observer.observe(button);
    hidden = 0;
    return () => observer.disconnect();
  });
</script>

<!-- The keyboard and a screen reader reach the choices themselves, so this is only for the eye. -->
<div aria-hidden="true">
  {#if hidden > 0}
    <button class="button small" tabindex="-1" onclick={() => scrollByPages(scroller, 1)}>
      {countOf(hidden, 'choice')} below <ChevronDown size={16} />
    </button>
  {/if}
</div>

<style>
  div {
    position: sticky;
    bottom: 0;
  }
  button {
    position: absolute;
    right: 0;
    bottom: var(--space-1);
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
