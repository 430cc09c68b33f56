<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { cleanName } from '../../../shared/util/text/clean';
  import { plainText, type MarkupPart } from '../../../shared/util/text/markup';
  import { countOf, directionOf } from '../../../shared/util/text/prose';
  import { patternFor, type TranscriptSearch } from '../../../shared/play/transcript/find';
  import Confirm from '../../common/Confirm.svelte';
  import { focusQuietly } from '../../common/focus';
  import { offers, request } from '../../state/bridge';
  import type { ReaderState } from '../../state/reading.svelte';
  import MoreBelow from './MoreBelow.svelte';
  import { showFound, showNewText, turnPage } from './scrolling';
  import TurnView from './TurnView.svelte';

  interface Props {
    reading: ReaderState;
    search: TranscriptSearch | null;
    /** What follows the last turn. */
    children: Snippet;
  }

  const { reading, search, children }: Props = $props();
  const { title, author, description } = $derived(reading.story);
  const pictures = $derived(new Map(reading.story.pictures));
  const pattern = $derived(search && patternFor(search.query));
  const kept = offers('listSaves') ? ' The game as it stands is kept in Saves.' : '';
  let movesHeight = $state(0);
  let scroller = $state<HTMLElement>();
  let column = $state<HTMLElement>();
  let rewindingTo = $state<number | null>(null);

  // Find looks through the whole game, so a match is shown in the whole transcript.
  const page = $derived(typeof search?.turn === 'number' ? undefined : reading.latest.page);
  /** The first turn to show. A line of several commands is shown whole, even if it left a page. */
  const first = $derived(page ? Math.min(page.start, reading.firstNew) : 0);
  const turns = $derived(
    reading.turns.flatMap((turn) => {
      if (turn.index !== page?.start) return turn.index < first ? [] : turn;
      const said = turn.index === first ? null : turn.said;
      return { ...turn, said, paragraphs: page.whole ?? turn.paragraphs };
    }),
  );
  const canRewind = $derived(!reading.hides('undo'));

  const pageOnShow = $derived(
    !reading.hasLater &&
      turns.filter(({ paragraphs }) => paragraphs.some(({ kind }) => kind === 'story')).at(-1),
  );

  /** A link works only while its words match its choice, which can change with no new text. */
  function actionOf(link: MarkupPart): (() => void) | undefined {
    const words = cleanName(plainText(link));
    const choice = reading.view.choices.find(({ key }) => key === link.name);
    const isLive =
      choice && (words === '' || words === choice.label) && reading.latest.answers.length === 0;
    return isLive ? () => reading.click(choice.key) : undefined;
  }

  function showNews(): void {
    // A page that changes in place stays where the reader has it.
    if (page?.whole && page.start === reading.firstNew) return;
    if (scroller && !search) showNewText(scroller, reading.firstNew, first);
    else if (scroller && typeof search?.turn === 'number') showFound(scroller, search.turn);
  }

  /** Holds the text still while more is put in above it. */
  async function showEarlier(): Promise<void> {
    const held = scroller;
    if (!held) return;
    const fromEnd = held.scrollHeight - held.scrollTop;
    await reading.showEarlier().then(tick);
    held.scrollTop = held.scrollHeight - fromEnd;
  }

  $effect(() => {
    if (reading.latest.turns.length > 0) void tick().then(showNews);
  });

  $effect(() => {
    if (scroller && typeof search?.turn === 'number') showFound(scroller, search.turn);
  });

  // Find may have left the current page's turns off the screen.
  $effect(() => {
    if (page && reading.hasLater)
      void reading.showTurn(reading.lastIndex).then(tick).then(showNews);
  });

  // With no command box to take the focus from a choice that is gone, the new text takes it.
  $effect(() => {
    if (reading.latest.turns.length === 0 || reading.hasCommandBox) return;
    void tick().then(() => {
      if (column && document.activeElement === document.body) focusQuietly(column);
    });
  });

  // The text moves when a font arrives, or when the map or the window changes the room for it.
  $effect(() => on(document.fonts, 'loadingdone', showNews));
  $effect(() => {
    const observer = new ResizeObserver(showNews);
    if (scroller) observer.observe(scroller);
    return () => observer.disconnect();
  });
</script>

<svelte:window onkeydown={(event: KeyboardEvent) => scroller && turnPage(scroller, event)} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section
  bind:this={scroller}
  aria-label="Transcript"
  tabindex="0"
  style:--moves-height="{reading.view.status === 'playing' ? movesHeight : 0}px"
>
  <div
    bind:this={column}
    class={['column wraps', { paged: page }]}
    tabindex={reading.hasCommandBox ? undefined : -1}
  >
    {#if reading.firstShown > first}
      <button class="button more" onclick={showEarlier}>Show earlier turns</button>
    {:else if !page || (first === 0 && !reading.story.published)}
      <div class="heading">
        <p class="title" dir={directionOf(title)}>{title}</p>
        {#if author}<p class="soft">by {author}</p>{/if}
        {#if description}<p class="soft blurb" dir={directionOf(description)}>{description}</p>{/if}
      </div>
    {/if}
    {#each turns as turn (page ? turn.index : turn)}
      <TurnView
        {turn}
        {pattern}
        {pictures}
        actionOf={turn === pageOnShow ? actionOf : undefined}
        isPast={!page && turn.index < reading.firstNew}
        isFound={turn.index === search?.turn}
        onrewind={canRewind && turn.index < reading.lastIndex
          ? () => (rewindingTo = turn.index)
          : undefined}
      />
    {/each}
    {#if reading.hasLater}
      <button class="button more" onclick={() => reading.showLater()}>Show later turns</button>
    {:else}
      <div class="moves" bind:clientHeight={movesHeight}>{@render children()}</div>
    {/if}
  </div>
  {#if scroller}<MoreBelow {reading} {scroller} />{/if}
</section>

{#if rewindingTo !== null}
  {const turn = $derived(rewindingTo)}
  <Confirm
    title="Rewind to here?"
    text="This takes back the {countOf(reading.lastIndex - turn, 'turn')} after it.{kept}"
    action="Rewind"
    onconfirm={() => request('rewind', { turn, serial: reading.latest.serial })}
    onclose={() => (rewindingTo = null)}
  />
{/if}

<style>
  section {
    position: relative;
    flex: 1 1 0;
    /* Under a map, there is room for the choices and for the lines that lead up to them. */
    min-height: min(6rem + var(--moves-height), var(--transcript-share, 55%));
    padding: 0 var(--story-margin);
    overflow: hidden scroll;
    overflow-anchor: none;
    outline-offset: -2px;
  }
  .column {
    max-width: var(--story-width);
    margin: 0 auto;
    padding: var(--space-5) 0;
    outline: 0;
    font: var(--story-size) / var(--story-leading) var(--story-font);
  }
  .paged {
    padding-top: min(var(--story-margin), 6vh);
  }
  .moves {
    display: flow-root;
    container-type: inline-size;
  }
  .heading {
    padding: var(--space-2) 0 var(--space-4);
    border-bottom: 1px solid var(--line);
  }
  .title {
    font-size: 1.75em;
    font-weight: 600;
    line-height: 1.25;
  }
  .blurb {
    margin-top: var(--space-1);
    font-style: italic;
    white-space: pre-line;
  }
  .more {
    display: flex;
    margin: var(--space-4) auto 0;
    font: var(--text-normal) var(--font-sans);
  }
</style>
