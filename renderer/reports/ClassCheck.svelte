<script lang="ts">
  import { tick } from 'svelte';
  import type { CheckState } from '../../shared/ipc/check';
  import TopBar from '../common/TopBar.svelte';
  import { request } from '../state/bridge';
  import CheckPage from './CheckPage.svelte';
  import ClassSet from './ClassSet.svelte';

  const { check, back }: { check: CheckState; back: string } = $props();
  const isDone = $derived(check.status === 'done');
  /** The name of the file whose report is open. A second check may put it in another row. */
  let chosen = $state<string | null>(null);
  let withRubric = $state(false);
  let scroller = $state<HTMLElement>();
  let placeInTable = 0;
  const found = $derived(check.rows.findIndex(({ file }) => file === chosen));

  async function choose(file: string): Promise<void> {
    placeInTable = scroller?.scrollTop ?? 0;
    chosen = file;
    await tick();
    scroller?.focus();
  }

  async function backToTable(): Promise<void> {
    const left = found;
    chosen = null;
    await tick();
    scroller?.scrollTo({ top: placeInTable });
    scroller?.querySelectorAll<HTMLElement>('tbody th button')[left]?.focus();
  }
</script>

<div class="screen">
  {#if chosen !== null && found >= 0}
    <TopBar title={chosen} back={check.title} onback={backToTable} />
  {:else}
    <TopBar title="Report on {check.title}" {back} onback={() => request('closeCheck')}>
      <label class="button quiet">
        <input type="checkbox" bind:checked={withRubric} /> Assignment rubric
      </label>
      <button
        class="button"
        disabled={check.rows.length === 0 || !isDone}
        onclick={() => request('exportCsv', { withRubric })}
      >
        Export CSV…
      </button>
    </TopBar>
  {/if}
  {#key found}
    <CheckPage {check} row={found >= 0 ? found : null} {withRubric} bind:scroller>
      {#if found < 0}<ClassSet {check} {withRubric} onchoose={choose} />{/if}
    </CheckPage>
  {/key}
</div>
