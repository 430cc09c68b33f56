<!-- What follows the last turn: a fight, the choices, or the ending. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { endingLine } from '../../shared/engine/game/ending-line';
  import { capitalise, directionOf } from '../../shared/util/text/prose';
  import { listedChoices, type ListedChoice } from '../../shared/play/transcript/listed-choices';
  import { offers, request } from '../state/bridge';
  import type { ReaderState } from '../state/reading.svelte';
  import Fight from './Fight.svelte';

  const { reading, onrestart }: { reading: ReaderState; onrestart: () => void } = $props();
  // A question takes the place of the choices until it is answered.
  const { answers } = $derived(reading.latest);
  const offered: readonly ListedChoice[] = $derived(
    answers.length > 0 ? answers : listedChoices(reading.view),
  );
  const dir = $derived(directionOf(offered.map(({ label }) => label).join(' ')));
</script>

{#if reading.view.status === 'playing'}<Fight {reading} />{/if}
{#if offered.length > 0}
  <div class="choices stack" role="group" aria-label={answers.length > 0 ? 'Answers' : 'Choices'}>
    {#each offered as { key, sign, label, why } (key + label)}
      <!-- A locked choice is not `disabled`, so that the keyboard can press it and be told why. -->
      <button
        class="choice card inline spaced"
        {dir}
        aria-disabled={why ? true : undefined}
        onclick={() => reading.click(key)}
      >
        {#if reading.hasCommandBox && key !== label.toLowerCase()}<kbd>
            {sign ?? key}
          </kbd>{/if}
        <span class="grow">
          {capitalise(label)}{#if why}<span class="why">
              <span class="unseen">, locked:</span>
              {why}
            </span>{/if}
        </span>
        {#if why}<Lock size={15} aria-hidden="true" />{/if}
      </button>
    {/each}
  </div>
{/if}
{#if reading.view.status !== 'playing'}
  <div class="ending stack loose">
    <h2 class="inline loose">{endingLine(reading.view)}</h2>
    <div class="row">
      {#if reading.latest.canUndo}
        <button class="button" onclick={() => reading.click('undo')}>
          Take back the last move
        </button>
      {/if}
      <!-- This button is second, since in a small window the first lands where Fight was. -->
      <button class="button primary" onclick={onrestart}>Play again</button>
      {#if offers('showLibrary')}
        <button class="button" onclick={() => request('showLibrary')}>Another story</button>
      {/if}
    </div>
  </div>
{/if}

<style>
  .choices {
    margin-top: 1.1em;
  }
  .choice {
    align-items: baseline;
    min-height: var(--touch-target, auto);
    padding: 0.55em var(--space-3);
    line-height: 1.4;
    text-align: start;
  }
  .choice:hover {
    border-color: var(--accent);
  }
  .choice[aria-disabled] {
    border-color: var(--line-strong);
    border-style: dashed;
    background: none;
    color: var(--ink-soft);
    cursor: default;
  }
  [aria-disabled] kbd {
    background: var(--panel);
    color: inherit;
  }
  .why {
    display: block;
    font-size: 0.85em;
    font-style: italic;
  }
  kbd {
    font-size: 0.85em;
  }
  .ending {
    /* The last move's button was at the foot of the text, and the pointer is still there. */
    margin: var(--space-6) 0 calc(var(--touch-target, 2.25rem) + var(--space-5));
  }
  h2 {
    font-size: 1.3em;
    font-style: italic;
    font-weight: 400;
  }
  h2::before,
  h2::after {
    content: '';
    flex: 1;
    border-top: 1px solid var(--line-strong);
  }
  .row {
    justify-content: center;
    font: var(--text-normal) var(--font-sans);
  }
</style>
