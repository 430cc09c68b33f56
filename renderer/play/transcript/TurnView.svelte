<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import { commandRows } from '../../../shared/engine/game/outcome';
  import type { Picture } from '../../../shared/story/pictures';
  import { withMatches, type MarkupPart } from '../../../shared/util/text/markup';
  import { directionOf } from '../../../shared/util/text/prose';
  import type { ShownTurn } from '../../../shared/play/transcript/shown-turn';
  import IconButton from '../../common/IconButton.svelte';
  import MarkupView from './MarkupView.svelte';

  interface Props {
    turn: ShownTurn;
    isPast?: boolean;
    isFound?: boolean;
    pattern?: RegExp | null;
    pictures?: ReadonlyMap<string, Picture>;
    actionOf?: (link: MarkupPart) => (() => void) | undefined;
    /** Left out for the last turn, where there is nothing to take back. */
    onrewind?: () => void;
  }

  const { turn, isPast, isFound, pattern, pictures, actionOf, onrewind }: Props = $props();
</script>

<!-- The pattern captures, so every second piece is a match. -->
{#snippet marked(text: string)}
  {#each pattern ? text.split(pattern) : [text] as piece, at (at)}
    {#if at % 2 === 1}<mark>{piece}</mark>{:else}{piece}{/if}
  {/each}
{/snippet}

<article data-turn={turn.index} class={{ past: isPast, found: isFound }}>
  {#if turn.said !== null}<p class="said" dir={directionOf(turn.said)}>
      {@render marked(turn.said)}
    </p>{/if}
  {#each turn.paragraphs as paragraph, at (at)}
    {#if paragraph.kind === 'commands'}
      <dl>
        {#each commandRows(paragraph) as [command, meaning], row (row)}
          <dt>{@render marked(command)}</dt>
          <dd>{@render marked(meaning)}</dd>
        {/each}
      </dl>
    {:else if paragraph.kind === 'heading'}
      <h2 dir={directionOf(paragraph.text)}>{@render marked(paragraph.text)}</h2>
    {:else if paragraph.markup}
      <div class="styled">
        <MarkupView
          {pictures}
          {actionOf}
          part={pattern ? withMatches(paragraph.markup, pattern) : paragraph.markup}
        />
      </div>
    {:else}
      <p
        class={[paragraph.kind, { code: paragraph.text.includes('\n ') }]}
        dir={directionOf(paragraph.text)}
      >
        {@render marked(paragraph.text)}
      </p>
    {/if}
  {/each}
  {#if onrewind}
    <div class="rewind">
      <IconButton icon={History} label="Rewind to turn {turn.index}" onclick={onrewind} />
    </div>
  {/if}
</article>

<style>
  article {
    position: relative;
    padding-top: 1.1em;
  }
  .past {
    color: var(--ink-soft);
  }
  .found {
    color: var(--ink);
  }
  .found :global(mark) {
    outline: 2px solid var(--accent);
  }
  p {
    white-space: pre-line;
  }
  :is(p, dl, h2, .styled) + :is(p, dl, h2, .styled) {
    margin-top: 0.65em;
  }
  h2 {
    font-size: 1.1em;
    font-weight: 600;
    line-height: 1.4;
  }
  article > h2 + p {
    margin-top: 0.15em;
  }
  .said {
    margin-bottom: -0.35em;
    color: var(--accent);
    font: 500 0.85em / 1.5 var(--font-sans);
  }
  .said::before {
    content: '› ' / '';
  }
  .code {
    white-space: pre-wrap;
  }
  .note {
    font-style: italic;
  }
  .combat {
    padding-left: var(--space-3);
    border-left: 2px solid var(--danger);
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    gap: 0.15em 1.5em;
    font: 0.8em / 1.5 var(--font-sans);
  }
  dt {
    font-weight: 600;
  }
  .rewind {
    display: var(--rewind-display, block);
    position: absolute;
    top: 0.7em;
    left: -2.5rem;
    bottom: 0;
    width: 2.5rem;
    opacity: 0;
  }
  article:hover .rewind,
  .rewind:focus-within {
    opacity: 1;
  }
  /* With no hover or no margin, the button stands beside the first command that it takes back. */
  @media (pointer: coarse), (max-width: 599px) {
    .rewind {
      z-index: 1;
      inset: calc(100% + 0.45em) -0.5rem auto auto;
      width: auto;
      opacity: 1;
    }
    :global(article) + article > :first-child {
      padding-right: 2.5rem;
    }
  }
</style>
