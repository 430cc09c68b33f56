<script lang="ts">
  import { wearLook } from '../common/wear-look';
  import CommandBox from '../play/command/CommandBox.svelte';
  import NextMoves from '../play/NextMoves.svelte';
  import Transcript from '../play/transcript/Transcript.svelte';
  import { request } from '../state/bridge';
  import type { Writing } from '../state/writing.svelte';
  import GameFacts from './GameFacts.svelte';

  const { writing, cursor }: { writing: Writing; cursor: string | null } = $props();
  const { preview: reading, previewState: state } = $derived(writing);
  const isStale = $derived(writing.analysis?.isReadable === false);
  const STALE = 'The text cannot be read just now, so this is the last version that could.';
  const stoppage = $derived(isStale ? STALE : state?.stoppage);
</script>

{#if reading && state}
  <div class="preview pane">
    <div class="row tight bar small">
      <button class="button" onclick={() => request('playFrom', null)}>From the start</button>
      <button
        class="button"
        disabled={cursor === null}
        title={cursor}
        onclick={() => request('playFrom', cursor)}
      >
        Play from here
      </button>
      <button
        class="button"
        disabled={!reading.latest.canUndo}
        onclick={() => reading.click('undo')}
      >
        Undo
      </button>
      <button class="button" disabled={isStale} onclick={() => request('keepTest')}>
        Keep as a test
      </button>
    </div>
    <div role="status">
      {#if stoppage}<p class="stoppage small wraps">{stoppage}</p>{/if}
      {#if state.remark}<p class="stoppage remark small wraps">{state.remark}</p>{/if}
    </div>
    <div class="stage pane" {@attach (stage: HTMLElement) => wearLook(stage, reading.story)}>
      <Transcript {reading} search={null}>
        <NextMoves {reading} onrestart={() => request('restart')} />
      </Transcript>
      <CommandBox {reading} isGuest />
    </div>
    <GameFacts view={reading.view} {state} />
  </div>
{:else if isStale}
  <p class="empty soft">
    The preview starts once the text can be read. Problems says what is in the way.
  </p>
{/if}

<style>
  .preview {
    --story-size: 15px;
    --story-margin: var(--space-4);
    --rewind-display: none;
  }
  .stage {
    background: var(--paper);
    color: var(--ink);
  }
  .bar {
    padding: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  .bar .button {
    min-height: 1.75rem;
    padding: 0 var(--space-2);
  }
  .stoppage {
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--warning);
    background: var(--panel);
  }
  .remark {
    border-color: var(--line-strong);
  }
  .empty {
    padding: var(--space-5);
  }
</style>
