<script lang="ts">
  import { countOf } from '../../../shared/util/text/prose';
  import type { EditorController } from './editing.svelte';

  /** `panel` is the id of the element that shows the file. */
  const { editing, panel }: { editing: EditorController; panel: string } = $props();
  const { writing, part: shown } = $derived(editing);

  function move(event: KeyboardEvent, from: number): void {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : writing.files.at(to % writing.files.length);
    if (!tab) return;
    event.preventDefault();
    editing.files.show(tab.part);
    document.getElementById(`${panel}-${tab.part}`)?.focus();
  }
</script>

<div class={['strip small', { many: writing.files.length > 3 }]} role="tablist" aria-label="Files">
  {#each writing.files as { part, name }, index (part)}
    {const problems = $derived(writing.problems.filter(({ file }) => file === name).length)}
    <button
      class="inline"
      role="tab"
      id="{panel}-{part}"
      aria-selected={part === shown}
      aria-controls={panel}
      tabindex={part === shown ? 0 : -1}
      title={name}
      onclick={() => editing.files.show(part)}
      onkeydown={(event: KeyboardEvent) => move(event, index)}
      {@attach (tab: HTMLElement) => {
        if (part === shown) tab.scrollIntoView({ block: 'nearest', inline: 'center' });
      }}
    >
      <span class="clipped">{name}</span>
      {#if problems > 0}
        <span class="badge" role="img" aria-label={countOf(problems, 'problem')}>{problems}</span>
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    padding: 0 var(--space-2);
    overflow-x: auto;
    scrollbar-color: var(--ink-soft) transparent;
    scrollbar-width: thin;
  }
  button {
    min-width: 0;
    padding: var(--space-2) var(--space-3);
    color: var(--ink-soft);
    font-weight: 500;
    outline-offset: -2px;
  }
  /* A few tabs shrink to fit. Many keep their names, and scroll. */
  .many button {
    flex: none;
    max-width: 70%;
  }
  button:hover {
    color: var(--accent);
  }
  [aria-selected='true'] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--ink);
  }
</style>
