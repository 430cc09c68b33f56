<script lang="ts">
  import { guardDoubleClicks } from '../renderer/common/double-click';
  import Look from '../renderer/common/Look.svelte';
  import Notices from '../renderer/common/Notices.svelte';
  import Play from '../renderer/play/Play.svelte';
  import { app } from '../renderer/state/app.svelte';

  $effect(guardDoubleClicks);
</script>

<Look />
{#if app.reading}<Play reading={app.reading} />{/if}
<Notices />
