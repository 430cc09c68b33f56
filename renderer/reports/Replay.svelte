<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import { clamp } from '../../shared/util/geometry';
  import type { Payload } from '../../shared/ipc/contract';
  import type { ShownTurn } from '../../shared/play/transcript/shown-turn';
  import IconButton from '../common/IconButton.svelte';
  import Modal from '../common/Modal.svelte';
  import TurnView from '../play/transcript/TurnView.svelte';
  import { request } from '../state/bridge';
  import { allowRepeats } from '../state/double-click';

  const { of, title, onclose }: { of: Payload<'replay'>; title: string; onclose: () => void } =
    $props();
  let turns = $state.raw<readonly ShownTurn[]>([]);
  let step = $state(0);
  const last = $derived(Math.max(0, turns.length - 1));
  const remark = $derived(
    of.list === 'traps' && step === last && last > 0 ? ': the trapping move' : '',
  );

  function goTo(wanted: number): void {
    allowRepeats();
    step = clamp(wanted, 0, last);
  }

  function onkeydown({ key }: KeyboardEvent): void {
    goTo(step + Number(key === 'ArrowRight') - Number(key === 'ArrowLeft'));
  }

  // A story that has changed has no replay, and the report behind says so.
  $effect(
    () => void request('replay', of).then((played) => (played ? (turns = played) : onclose())),
  );
</script>

<svelte:window {onkeydown} />

<Modal {title} isWide {onclose}>
  <div class="row">
    <button class="button primary" onclick={() => goTo(step + 1)}>Next</button>
    <button class="button" onclick={() => goTo(step - 1)}>Back</button>
    <IconButton icon={ChevronFirst} label="First step" onclick={() => goTo(0)} />
    <IconButton icon={ChevronLast} label="Last step" onclick={() => goTo(last)} />
    <p class="soft">{step === 0 ? 'The opening' : `Step ${step} of ${last}`}{remark}</p>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <section aria-label="This step" aria-live="polite" tabindex="0">
    {#each turns.slice(step, step + 1) as turn (turn)}
      <TurnView {turn} />
    {/each}
  </section>
</Modal>

<style>
  section {
    height: min(22rem, 50vh);
    overflow-y: auto;
    border-top: 1px solid var(--line);
    font: 1rem / var(--story-leading) var(--story-font);
  }
</style>
