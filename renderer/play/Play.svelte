<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Confirm from '../common/Confirm.svelte';
  import Modal from '../common/Modal.svelte';
  import ProblemList from '../common/ProblemList.svelte';
  import { app } from '../state/app.svelte';
  import { request } from '../state/bridge';
  import type { ReaderState } from '../state/reading.svelte';
  import Announcer from './Announcer.svelte';
  import CommandBox from './command/CommandBox.svelte';
  import LiveMap from './LiveMap.svelte';
  import NextMoves from './NextMoves.svelte';
  import SavesDialog from './SavesDialog.svelte';
  import SidePanel from './side/SidePanel.svelte';
  import PlayToolbar from './PlayToolbar.svelte';
  import FindBar from './transcript/FindBar.svelte';
  import type { TranscriptSearch } from '../../shared/play/transcript/find';
  import Transcript from './transcript/Transcript.svelte';

  const { reading }: { reading: ReaderState } = $props();
  const isRoomy = new MediaQuery('min-width: 860px');
  const isPhone = new MediaQuery('max-width: 599px');
  const isLow = new MediaQuery('max-height: 599px');
  const isMapOpen = $derived(app.panel === 'map');
  const hasSmallMap = $derived(isRoomy.current && !isMapOpen && !reading.hides('map'));
  const KEPT = 'This game is kept in Saves, and Undo brings it back.';
  // A path is a tall list, and a low window has no height to share.
  const isMapBeside = $derived(
    isMapOpen && !isPhone.current && (isLow.current || reading.view.exits === null),
  );
  let search = $state.raw<TranscriptSearch | null>(null);

  // Playing on ends a search, which would hold the transcript at an old turn.
  $effect(() => {
    if (reading.latest.turns.length > 0 && untrack(() => app.panel) === 'find') app.closePanel();
  });

  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key === 'Escape' && (isMapOpen || app.panel === 'find')) app.closePanel();
  }
</script>

<svelte:window onkeydown={closeOnEscape} />

<div class="play screen">
  <PlayToolbar {reading} />
  <main class={['pane', { beside: isMapBeside }]}>
    {#if app.panel === 'find'}
      <FindBar {reading} bind:search />
    {:else if isMapOpen}
      <section class="map" aria-label="Map" data-keeps-focus>
        <LiveMap {reading} compact={false} />
      </section>
    {/if}
    <Transcript {reading} {search}>
      <NextMoves {reading} onrestart={() => app.toggle('restart')} />
    </Transcript>
    {#if reading.hasCommandBox}<CommandBox {reading} />{/if}
    <Announcer {reading} />
  </main>
  {#if isRoomy.current || !isMapOpen}<SidePanel {reading} hasMap={hasSmallMap} />{/if}
</div>

{#if app.panel === 'saves'}
  <SavesDialog onclose={app.closePanel} />
{:else if app.panel === 'problems'}
  {const { problems, problemCount } = $derived(reading.story)}
  <Modal title="Problems in this story" isWide onclose={app.closePanel}>
    {#if problemCount === 0}
      <p>None were found in its text. Only Check looks for traps and for endings out of reach.</p>
    {:else}
      <p class="soft">The rest of the story still plays, and it reloads when its file is saved.</p>
      <ProblemList {problems} total={problemCount} />
    {/if}
  </Modal>
{:else if app.panel === 'spoilers'}
  <Confirm
    title="This will spoil the story"
    text="The report names every ending, and shows how to reach it. Your game stays as it is."
    action="Show the report"
    onconfirm={() => request('check', 'this')}
    onclose={app.closePanel}
  />
{:else if app.panel === 'restart'}
  <Confirm
    title="Start again?"
    text="The story goes back to its beginning. {reading.latest.canUndo ? KEPT : ''}"
    action="Start again"
    onconfirm={() => request('restart')}
    onclose={app.closePanel}
  />
{/if}

<style>
  .play {
    grid-template-columns: minmax(0, 1fr) auto;
  }
  main {
    position: relative;
  }
  .map {
    flex: 3.5 1 0;
    min-height: 0;
    border-bottom: 1px solid var(--line);
  }
  .beside {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 4fr) minmax(0, 3fr);
  }
  .beside .map {
    grid-area: 1 / 2 / 3;
    border-bottom: 0;
    border-left: 1px solid var(--line);
  }
  @media (max-width: 599px) {
    .play {
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    }
  }
</style>
