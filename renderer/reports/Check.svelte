<script lang="ts">
  import type { CheckState } from '../../shared/ipc/check';
  import type { ChecklistState } from '../../shared/ipc/checklist';
  import TopBar from '../common/TopBar.svelte';
  import { request } from '../state/bridge';
  import Checklist from '../write/checklist/Checklist.svelte';
  import CheckPage from './CheckPage.svelte';

  const { check, back }: { check: CheckState; back: string } = $props();
  let list = $state.raw<ChecklistState>();
  /** The list comes first only if the story had a scheme already, so that it never moves while in use. */
  let isForAssignment = $state<boolean>();

  $effect(() => {
    if (list) isForAssignment ??= list.choice !== 'none';
  });
</script>

{#snippet checklist()}<Checklist version={check.status} bind:list />{/snippet}

<div class="screen">
  <TopBar title="Report on {check.title}" {back} onback={() => request('closeCheck')} />
  <CheckPage
    {check}
    row={check.rows.length > 0 ? 0 : null}
    withRubric={false}
    children={isForAssignment ? checklist : undefined}
    footer={isForAssignment ? undefined : checklist}
  />
</div>
