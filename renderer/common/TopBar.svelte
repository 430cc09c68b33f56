<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Where the way out leads, if there is one. */
    back: string | null;
    onback: () => void;
    children?: Snippet;
  }

  const { title, back, onback, children }: Props = $props();
</script>

<header class="inline">
  {#if back !== null}<button class="button quiet" onclick={onback}>
      <ChevronLeft size={18} />
      {back}
    </button>{/if}
  <h1 class="clipped">{title}</h1>
  {@render children?.()}
</header>

<style>
  header {
    grid-column: 1 / -1;
    gap: 2px;
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  h1 {
    flex: 1;
    margin: 0 var(--space-3);
    font: 600 1rem / 1.5 var(--name-font);
  }
  /* A phone has no room for the title beside five buttons or more. */
  @media (max-width: 599px) {
    header {
      justify-content: space-between;
      padding-block: 0;
    }
    header:has(> button:nth-of-type(5)) h1 {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }
</style>
