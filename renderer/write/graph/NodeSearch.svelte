<script lang="ts">
  import { matching } from '../matching';

  interface Props {
    names: readonly string[];
    noun: string;
    onfind: (name: string) => void;
  }

  const { names, noun, onfind }: Props = $props();

  const id = $props.id();
  let query = $state('');
  let isOpen = $state(false);
  let active = $state(0);
  const found = $derived(isOpen ? matching(new Set(names), query, String) : []);

  function open(): void {
    isOpen = true;
    active = 0;
  }

  function choose(name: string | undefined): void {
    if (name === undefined) return;
    isOpen = false;
    query = '';
    onfind(name);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && found.length > 0) active = (active + step + found.length) % found.length;
    else if (step) open();
    else if (event.key === 'Enter' && !event.isComposing) choose(found[active]);
    else if (event.key === 'Escape' && isOpen) isOpen = false;
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  $effect(() => {
    if (found.length > 0)
      document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  });
</script>

<div class="search">
  <input
    class="field"
    role="combobox"
    aria-label="Find a {noun}"
    aria-autocomplete="list"
    aria-expanded={found.length > 0}
    aria-controls={id}
    aria-activedescendant={found[active] === undefined ? undefined : `${id}-${active}`}
    placeholder="Find a {noun}"
    bind:value={query}
    oninput={open}
    onclick={open}
    onblur={() => (isOpen = false)}
    {onkeydown}
  />
  <!-- A press must not take the focus from the box, which would close the list under it. -->
  <ul
    {id}
    class="drop card"
    role="listbox"
    aria-label="Matches"
    hidden={found.length === 0}
    onmousedown={(event) => event.preventDefault()}
  >
    {#each found as name, index (name)}
      <!-- svelte-ignore a11y_click_events_have_key_events -->
      <li
        class="clipped"
        id="{id}-{index}"
        role="option"
        aria-selected={index === active}
        onclick={() => choose(name)}
      >
        {name}
      </li>
    {/each}
  </ul>
  <div role="status">
    {#if isOpen && found.length === 0}<p class="clipped drop card soft">
        No {noun} has that name.
      </p>{/if}
  </div>
</div>

<style>
  .search {
    position: relative;
    flex: 1;
    min-width: 0;
    max-width: 18rem;
    margin-right: auto;
  }

  input {
    width: 100%;
    min-height: 2rem;
    padding-inline: var(--space-2);
    outline-offset: -1px;
  }

  .drop {
    position: absolute;
    z-index: 2;
    top: calc(100% + var(--space-1));
    width: max(100%, 14rem);
    max-height: min(18rem, 100cqh - 3.5rem);
    overflow-y: auto;
    border-color: var(--line-strong);
    box-shadow: var(--shadow);
  }

  li,
  p {
    padding: var(--space-1) var(--space-2);
  }

  li[aria-selected='true'] {
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
