<!-- The first screen of an exported page: the story's cover, title and author, and the way in. -->
<script lang="ts">
  import { directionOf } from '../../shared/util/text/prose';
  import Confirm from '../common/Confirm.svelte';
  import { focusQuietly } from '../common/focus';
  import { request } from '../state/bridge';
  import type { ReaderState } from '../state/reading.svelte';

  const { reading, onbegin }: { reading: ReaderState; onbegin: () => void } = $props();
  const { title, author, description, pictures, published } = $derived(reading.story);
  const cover = $derived(pictures?.find(([name]) => name === published?.cover)?.[1]);
  const isUnderWay = $derived(reading.lastIndex > 0);
  let isAsking = $state(false);
</script>

<main class="scrolls wraps">
  <div class="sheet">
    {#if cover}
      <img src={cover.url} alt="" draggable="false" style:--ratio={cover.width / cover.height} />
    {/if}
    <h1 dir={directionOf(title)}>{title}</h1>
    {#if author}<p class="author">by {author}</p>{/if}
    <hr />
    {#if description}<p class="blurb soft" dir={directionOf(description)}>{description}</p>{/if}
    <button class="button primary" onclick={onbegin} {@attach focusQuietly}>
      {isUnderWay ? 'Continue' : 'Begin'}
    </button>
    {#if isUnderWay}
      <button class="button quiet" onclick={() => (isAsking = true)}>Start again</button>
    {/if}
  </div>
</main>

{#if isAsking}
  <Confirm
    title="Start again?"
    text="The story goes back to its beginning. The game so far is kept in Saves."
    action="Start again"
    onconfirm={() => request('restart').then(onbegin)}
    onclose={() => (isAsking = false)}
  />
{/if}

<style>
  main {
    display: flex;
    height: 100%;
    padding: var(--space-5);
    background: radial-gradient(90% 70% at 50% 0, var(--raised), transparent);
    font: var(--story-size) / 1.5 var(--story-font);
    text-align: center;
  }
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: var(--space-2);
    width: min(40em, 100%);
    margin: auto;
  }
  /* The picture gives up height, so that the button is in view in a small frame too. */
  img {
    width: min(100%, clamp(5rem, 100vh - 23em, 46vh) * var(--ratio));
    aspect-ratio: var(--ratio);
    margin-bottom: var(--space-4);
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }
  h1 {
    font-size: clamp(1.8em, min(9vw, 8vh), 3.2em);
    font-weight: 600;
    line-height: 1.1;
    text-wrap: balance;
  }
  hr {
    width: 3em;
    margin: var(--space-2) 0;
    border: 0;
    border-top: 2px solid var(--accent);
  }
  .blurb {
    max-width: 30em;
    font-size: 0.9em;
    font-style: italic;
    white-space: pre-line;
    text-wrap: balance;
  }
  .primary {
    min-width: 10em;
    margin-top: var(--space-4);
    padding-block: 0.5em;
    font-weight: 600;
  }
  .quiet {
    font-size: 0.85em;
  }
</style>
