<script lang="ts" module>
  /** Where the reader is. The manual reopens there. */
  const place = $state({ page: app.writing ? 'writing' : 'playing', top: 0 });
</script>

<script lang="ts">
  import { onMount, tick } from 'svelte';
  import manual from 'virtual:manual';
  import Modal from '../common/Modal.svelte';
  import { app } from '../state/app.svelte';
  import { patternsFor, search, snippetOf, type ManualNode, type ManualSection } from './manual';
  import './manual.css';

  let query = $state('');
  let field: HTMLElement;
  let sheet: HTMLElement;
  const words = $derived(patternsFor(query));
  const anyWord = $derived(new RegExp(`(${words.map(({ source }) => source).join('|')})`, 'iu'));
  const found = $derived(words.length > 0 ? search(manual, words) : null);
  const contents = $derived(manual.filter(({ id, page }) => page === id || page === place.page));

  async function open(section: ManualSection | undefined): Promise<void> {
    if (!section) return;
    place.page = section.page;
    await tick();
    const element = document.getElementById(section.id);
    element?.focus({ preventScroll: true });
    element?.scrollIntoView();
    element?.querySelector('mark')?.scrollIntoView({ block: 'nearest' });
  }

  function follow(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (link) event.preventDefault();
    void open(manual.find(({ id }) => `#/${id}` === link?.hash));
  }

  function onkeydown(event: KeyboardEvent): void {
    // The screen underneath has keys of its own, such as Escape for the map and Delete for a page.
    event.stopPropagation();
    if (event.key === 'Enter' && event.target === field) void open(found?.[0]);
    else if (event.key === 'f' && (event.ctrlKey || event.metaKey)) field.focus();
  }

  onMount(() => {
    sheet.scrollTo(0, place.top);
    void open(manual.find(({ id }) => id === app.manualSection));
    app.manualSection = null;
  });
</script>

<svelte:body {onkeydown} onclick={follow} />

{#snippet draw(nodes: ManualNode[])}
  {#each nodes as node, index (index)}
    {#if typeof node === 'string'}
      {#each found ? node.split(anyWord) : [node] as part, at (at)}
        {#if at % 2 === 1}<mark>{part}</mark>{:else}{part}{/if}
      {/each}
    {:else}
      {const { tag, attributes, children } = $derived(node)}
      <svelte:element this={tag} {...attributes}>{@render draw(children)}</svelte:element>
    {/if}
  {/each}
{/snippet}

<Modal title="Manual" onclose={() => (app.isManualOpen = false)}>
  <div class="manual">
    <input class="field" placeholder="Search the manual" bind:this={field} bind:value={query} />
    <nav class="scrolls wraps">
      <p class="caption" role="status">{found ? `${found.length} found` : 'Contents'}</p>
      {#each found ?? contents as section (section.id)}
        {const { id, page, title } = $derived(section)}
        <a href="#/{id}" class={{ small: !found && id !== page }} aria-current={id === place.page}>
          {#if found && id !== page}{manual.find((top) => top.id === page)?.title} ›{/if}
          {title}
          {#if found}<p class="small soft">{@render draw([snippetOf(section, words)])}</p>{/if}
        </a>
      {/each}
    </nav>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (The keyboard scrolls the page.) -->
    <article tabindex="0" bind:this={sheet} onscroll={() => (place.top = sheet.scrollTop)}>
      {#each manual.filter(({ page }) => page === place.page) as { id, nodes } (id)}
        <section {id} tabindex="-1">{@render draw(nodes)}</section>
      {/each}
    </article>
  </div>
</Modal>
