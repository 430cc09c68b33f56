<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import X from '@lucide/svelte/icons/x';
  import { LIMITS } from '../../../shared/util/limits';
  import { countOf } from '../../../shared/util/text/prose';
  import { focusQuietly } from '../../common/focus';
  import IconButton from '../../common/IconButton.svelte';
  import { app } from '../../state/app.svelte';
  import { request } from '../../state/bridge';
  import { allowRepeats } from '../../state/double-click';
  import type { ReaderState } from '../../state/reading.svelte';
  import type { TranscriptSearch } from '../../../shared/play/transcript/find';

  let { reading, search = $bindable() }: { reading: ReaderState; search: TranscriptSearch | null } =
    $props();
  let query = $state('');
  let found = $state.raw<readonly number[]>([]);
  let position = $state(0);
  const disabled = $derived(found.length < 2);
  const tally = $derived(`${position + 1} of ${countOf(found.length, 'turn')}`);

  async function goTo(wanted: number): Promise<void> {
    position = found.length === 0 ? 0 : (wanted + found.length) % found.length;
    const turn = found[position] ?? null;
    if (turn !== null) await reading.showTurn(turn);
    search = { query, turn };
  }

  async function find(asked: string): Promise<void> {
    const turns = (await request('find', asked)) ?? [];
    if (asked !== query) return;
    found = turns;
    await goTo(turns.length - 1);
  }

  function stepBy(matches: number): void {
    allowRepeats();
    void goTo(position + matches);
  }

  function step(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.isComposing)
      void goTo(position + (event.shiftKey ? 1 : -1));
  }

  $effect(() => void find(query));
  $effect(() => () => (search = null));
</script>

<div class="bar strip inline tight" role="search">
  <input
    class="field"
    aria-label="Find in the transcript"
    placeholder="Find in the transcript"
    maxlength={LIMITS.commandLength}
    bind:value={query}
    onkeydown={step}
    {@attach focusQuietly}
  />
  <p class="small soft" role="status">
    {found.length > 0 ? tally : query.trim() && 'Not found'}
  </p>
  <IconButton icon={ChevronUp} label="Earlier match" {disabled} onclick={() => stepBy(-1)} />
  <IconButton icon={ChevronDown} label="Later match" {disabled} onclick={() => stepBy(1)} />
  <IconButton icon={X} label="Close find" onclick={app.closePanel} />
</div>

<style>
  .bar {
    padding: var(--space-2) var(--space-3);
  }
  input {
    flex: 1;
    text-overflow: ellipsis;
  }
  p {
    margin: 0 var(--space-2);
    white-space: nowrap;
  }
</style>
