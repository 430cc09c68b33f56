<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount, type Snippet } from 'svelte';
  import { notices } from '../state/notices.svelte';
  import { focusQuietly } from './focus';
  import IconButton from './IconButton.svelte';
  import Notices from './Notices.svelte';

  interface Props {
    title: string;
    isWide?: boolean;
    /** Whether it takes nearly the whole window. */
    isFull?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  const { title, isWide = false, isFull = false, onclose, children }: Props = $props();
  const id = $props.id();

  onMount(() => notices.showIn(id));

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    // A dialog that is taken away, rather than closed, does not hand the focus back itself.
    return () => {
      if (opener instanceof HTMLElement) focusQuietly(opener);
    };
  }
</script>

<dialog
  {@attach open}
  {onclose}
  aria-labelledby={id}
  class={['wraps', { wide: isWide, full: isFull }]}
>
  <h2 {id}>{title}</h2>
  <div class="stack loose">{@render children()}</div>
  <!-- Last, so that the focus starts on what the dialog is for. -->
  <div class="close"><IconButton icon={X} label="Close" onclick={onclose} /></div>
  <Notices dialog={id} />
</dialog>

<style>
  dialog {
    width: min(28rem, 100vw - 2rem);
    padding: var(--space-5);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    color: inherit;
    box-shadow: var(--shadow);
  }
  .wide {
    width: min(42rem, 100vw - 2rem);
  }
  .full {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    width: min(90rem, 100vw - 1.5rem);
    max-width: none;
    height: min(60rem, 100vh - 1.5rem);
    max-height: none;
    padding: var(--space-4);
  }
  /* In the older browsers that play an exported page, a backdrop inherits no custom properties. */
  dialog::backdrop {
    background: var(--backdrop, rgb(20 16 12 / 45%));
  }
  h2 {
    margin: 0 var(--space-6) var(--space-4) 0;
    font: 600 var(--text-large) / 1.3 var(--font-serif);
  }
  .close {
    position: absolute;
    top: var(--space-4);
    right: var(--space-4);
  }
</style>
