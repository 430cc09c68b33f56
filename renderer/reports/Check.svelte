<script lang="ts">
  import type { CheckState } from '../../shared/ipc/check';
  import TopBar from '../common/TopBar.svelte';
  import { request } from '../state/bridge';
  import Checklist from '../write/checklist/Checklist.svelte';
  import CheckPage from './CheckPage.svelte';

  const { check, back }: { check: CheckState; back: string } = $props();
</script>

<div class="screen">
  <TopBar title="Report on {check.title}" {back} onback={() => request('closeCheck')} />
  <CheckPage {check} row={check.rows.length > 0 ? 0 : null} withRubric={false}>
    <Checklist version={check.status} />
  </CheckPage>
</div>
