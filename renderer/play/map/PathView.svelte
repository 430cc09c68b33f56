<!-- The pages read so far, the choice made at each, and the branches left. -->
<script lang="ts">
  import type { PathChart } from '../../../shared/play/map/chart';
  import { capitalise, countOf, directionOf } from '../../../shared/util/text/prose';

  const { chart, compact }: { chart: PathChart; compact: boolean } = $props();

  const PAGES_IN_PANEL = 12;
  const pages = $derived(compact ? chart.pages.slice(-PAGES_IN_PANEL) : chart.pages);
  const omitted = $derived(chart.omitted + chart.pages.length - pages.length);
  const lastStep = $derived(pages.at(-1)?.step);
  let scroller: HTMLElement | undefined = $state();

  $effect(() => {
    if (lastStep !== undefined) scroller?.scrollTo({ top: scroller.scrollHeight });
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div
  class={['path scrolls grow', { compact }]}
  role="group"
  aria-label="Path taken"
  tabindex="0"
  bind:this={scroller}
>
  {#if omitted > 0}<p class="omitted soft">{countOf(omitted, 'earlier page')} not shown.</p>{/if}
  <ol start={omitted + 1}>
    {#each pages as { step, title, taken, untried, isRevisit } (step)}
      {const isHere = $derived(step === lastStep)}
      <li class={['page', { here: isHere }]} aria-current={isHere ? 'step' : undefined}>
        <p class="title">
          <bdi dir={directionOf(title)}>{title}</bdi>
          {#if isHere}
            <span class="aside">{chart.isOver ? 'The end' : 'You are here'}</span>
          {:else if isRevisit}
            <span class="aside">Again</span>
          {/if}
        </p>
        {#if untried.length > 0}
          <ul aria-label="Not yet tried">
            {#each untried as label, index (index)}<li class="untried">
                {capitalise(label)}
              </li>{/each}
          </ul>
        {/if}
        {#if taken !== null}<p class="taken">
            <span class="unseen">You chose:</span>
            {capitalise(taken)}
          </p>{/if}
      </li>
    {/each}
  </ol>
</div>
{#if !compact}
  <p class="legend row" aria-hidden="true">
    <span class="taken">The choice you made</span><span class="untried">Not yet tried</span>
  </p>
{/if}

<style>
  .path {
    --gap: var(--space-2);

    position: relative;
    min-height: 0;
    padding: var(--space-4);
    border-radius: var(--radius-small);
    background: var(--paper);
    font: var(--text-normal) / 1.4 var(--font-sans);
  }

  .compact {
    --gap: var(--space-1);

    padding: var(--space-2);
    font-size: var(--text-small);
  }

  ol,
  .omitted {
    max-width: 40em;
    margin-inline: auto;
  }

  .omitted {
    margin-bottom: var(--gap);
  }

  .page {
    position: relative;
    padding: 0 0 calc(2 * var(--gap)) 1.5em;
  }

  /* The page's stop on the path, and the line on to the next. */
  .page::before,
  .page::after {
    content: '';
    position: absolute;
  }

  .page::before {
    top: 0.7em;
    bottom: -0.7em;
    left: calc(0.45em - 1px);
    border-left: 2px solid var(--accent);
  }

  .page::after {
    top: 0.25em;
    left: 0;
    width: 0.9em;
    height: 0.9em;
    border: 2px solid var(--accent);
    border-radius: 50%;
    background: var(--paper);
  }

  .here {
    padding-bottom: 0;
  }

  .here::before {
    content: none;
  }

  .here::after {
    background: var(--accent);
    box-shadow: 0 0 8px var(--accent);
  }

  .title {
    font-family: var(--name-font);
  }

  .here .title {
    font-weight: 600;
  }

  .aside {
    padding: 0.1em 0.5em;
    border-radius: 1em;
    background: var(--panel);
    color: var(--ink-soft);
    font: 600 0.75rem var(--font-sans);
    white-space: nowrap;
  }

  .here .aside {
    background: var(--accent);
    color: var(--on-accent);
  }

  .taken,
  .untried {
    position: relative;
    margin-top: var(--gap);
    padding-left: 1.2em;
  }

  .taken {
    color: var(--accent);
    font-weight: 600;
  }

  .untried {
    color: var(--good);
  }

  .taken::before,
  .untried::before {
    content: '';
    position: absolute;
    top: 0.4em;
    left: 0;
    width: 0.65em;
    height: 0.65em;
    background: currentcolor;
  }

  .taken::before {
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }

  .untried::before {
    border-radius: 50%;
  }

  /* The branch off the path. */
  .page:not(.here) .untried::after {
    content: '';
    position: absolute;
    top: 0;
    left: -1em;
    width: 1em;
    height: 0.68em;
    border-bottom: 1.5px dotted currentcolor;
    border-bottom-left-radius: 0.7em;
  }

  .legend {
    gap: 0 var(--space-4);
    justify-content: center;
    padding: var(--space-2);
    font: var(--text-small) / 1.4 var(--font-sans);
  }
</style>
