<script lang="ts">
  import { countOf } from '../../../shared/util/text/prose';
  import type { EditorController } from './editing.svelte';
  import { matching } from '../matching';

  /** A longer list would be slow to draw, and is better filtered than scrolled. */
  const MOST_LISTED = 300;

  const { editing, noun }: { editing: EditorController; noun: string } = $props();
  const id = $props.id();
  let typed = $state('');
  const words = $derived(editing.writing.analysis?.words?.byVertex);
  const pages = $derived(
    editing.names.outline?.vertices.map((each, at) => ({ ...each, at })) ?? [],
  );
  const matches = $derived(matching(pages, typed, ({ name }) => name, Infinity));
  const found = $derived(matches.slice(0, MOST_LISTED));
  let chosen = $state(0);
  const current = $derived(found[chosen]);

  function go(name: string): void {
    editing.goToVertex(name);
    if (!editing.question) editing.focus();
  }

  function press(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) chosen = (chosen + step + found.length) % (found.length || 1);
    else if (event.key === 'Escape') editing.ask(null);
    // A name that has just been typed is in the text before it is in the list.
    else if (event.key === 'Enter') go(current?.name ?? typed.trim());
    else return;
    event.preventDefault();
  }

  /** Removing the box blurs it too, and state may not change in the middle of that. */
  function closeSoon(): void {
    queueMicrotask(() => {
      if (editing.question?.type === 'go') editing.question = null;
    });
  }
</script>

<div class="go">
  <input
    class="field"
    role="combobox"
    aria-label="Go to {noun}"
    aria-controls={id}
    aria-expanded={found.length > 0}
    aria-activedescendant={current ? `${id}-${chosen}` : undefined}
    placeholder="Go to {noun}…"
    spellcheck="false"
    bind:value={typed}
    oninput={() => (chosen = 0)}
    onkeydown={press}
    onblur={closeSoon}
    {@attach (input: HTMLInputElement) => input.focus()}
  />
  {#if found.length > 0}
    <ul
      {id}
      class="list card"
      role="listbox"
      aria-label="Names"
      tabindex="-1"
      onmousedown={(event: MouseEvent) => event.preventDefault()}
    >
      {#each found as { name, file, line, at }, index (name)}
        <li
          id="{id}-{index}"
          role="option"
          aria-selected={index === chosen}
          onmousedown={() => go(name)}
          {@attach (option: HTMLElement) => {
            if (index === chosen) option.scrollIntoView({ block: 'nearest' });
          }}
        >
          <span class="grow">{name}</span>
          <small class="soft clipped">
            {editing.isOnCanvas ? countOf(words?.[at] ?? 0, 'word') : (file ?? `line ${line}`)}
          </small>
        </li>
      {/each}
      {#if matches.length > MOST_LISTED}
        <li class="soft" aria-hidden="true">
          Type to find the other {countOf(matches.length - MOST_LISTED, noun)}.
        </li>
      {/if}
    </ul>
  {:else}
    <p class="list card soft" role="status">No {noun} has that in its name.</p>
  {/if}
</div>

<style>
  .go {
    position: relative;
    flex: 0 1 22rem;
  }
  input {
    width: 100%;
  }
  .list {
    position: absolute;
    z-index: 2;
    inset: calc(100% + var(--space-1)) 0 auto;
    max-height: min(32rem, 70vh);
    overflow-y: auto;
    border-radius: var(--radius-small);
    box-shadow: var(--shadow);
  }
  li,
  p {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-3);
  }
  small {
    flex: none;
    max-width: 50%;
  }
</style>
