<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Picture } from '../../../shared/story/pictures';

  interface Props {
    picture: Picture | undefined;
    description: string;
    /** Whether Find has a match in the description, which is then shown too. */
    isFound: boolean;
    /** The description, as it is drawn. */
    children: Snippet;
  }

  const { picture, description, isFound, children }: Props = $props();
  let broken = $state<string>();
  const shown = $derived(picture?.url === broken ? undefined : picture);
</script>

{#if shown}
  <img
    src={shown.url}
    alt={description}
    draggable="false"
    style:--width="{shown.width}px"
    style:--ratio={shown.width / shown.height}
    onerror={() => (broken = picture?.url)}
  />
{/if}
{#if !shown || isFound}<em class="soft">{@render children()}</em>{/if}

<style>
  /* The size is fixed before the picture loads: at most the column's width, or half the window. */
  img {
    width: min(var(--width), 100%, 50vh * var(--ratio));
    aspect-ratio: var(--ratio);
    min-height: 0;
    object-fit: contain;
    vertical-align: middle;
    border-radius: 4px;
  }
</style>
