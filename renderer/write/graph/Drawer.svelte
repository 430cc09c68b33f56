<!-- The panel under the graph, or beside it in a wide pane. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from '../../common/IconButton.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    action?: Snippet;
    children: Snippet;
  }

  const { title, onclose, action, children }: Props = $props();

  const id = $props.id();
  let body: HTMLElement;
  let shownTitle: string | undefined;

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    onclose();
  }

  $effect(() => {
    if (title !== shownTitle) body.scrollTop = 0;
    shownTitle = title;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div class="drawer pane small" role="group" aria-labelledby={id} {onkeydown}>
  <div class="head inline tight">
    <strong class="clipped" {id} {title}>{title}</strong>
    {@render action?.()}
    <IconButton icon={X} label="Close" onclick={onclose} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="body scrolls grow" tabindex="0" data-drawer bind:this={body}>
    {@render children()}
  </div>
</div>

<style>
  .drawer {
    flex: 0 0 min(45%, 15rem);
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  @container (min-aspect-ratio: 3/2) and (min-width: 34rem) {
    .drawer {
      flex-basis: min(45%, 20rem);
      border-top: 0;
      border-left: 1px solid var(--line);
    }
  }

  .head {
    padding: 2px var(--space-1) 0 var(--space-3);
  }

  strong {
    flex: 1;
    font-size: var(--text-normal);
    font-weight: 600;
  }

  .body {
    padding: 0 var(--space-3) var(--space-3);
  }
</style>
