<!-- The report on one story, or on a class. -->
<script lang="ts">
  import type { CheckState } from '../../shared/ipc/check';
  import Check from './Check.svelte';
  import ClassCheck from './ClassCheck.svelte';

  const { check, back }: { check: CheckState; back: string } = $props();
  const Screen = $derived(check.isFolder ? ClassCheck : Check);
</script>

<Screen {check} {back} />
