<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Where the way out leads. */
    back: string;
    onback: () => void;
    children?: Snippet;
  }

  const { title, back, onback, children }: Props = $props();
</script>

<header>
  <button class="button quiet" onclick={onback}><ChevronLeft size={18} /> {back}</button>
  <h1>{title}</h1>
  {@render children?.()}
</header>

<style>
  header {
    grid-column: 1 / -1;
    display: flex;
    align-items: center;
    gap: 2px;
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  h1 {
    flex: 1;
    margin: 0 var(--space-3);
    overflow: hidden;
    font: 600 1rem / 1.5 var(--font-serif);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
