<script lang="ts">
  import { guardDoubleClicks } from '../renderer/state/double-click';
  import Appearance from '../renderer/common/Appearance.svelte';
  import Notices from '../renderer/common/Notices.svelte';
  import Play from '../renderer/play/Play.svelte';
  import { app } from '../renderer/state/app.svelte';

  guardDoubleClicks();
</script>

<Appearance />
{#if app.reading}<Play reading={app.reading} />{/if}
<Notices />
