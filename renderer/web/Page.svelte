<script lang="ts">
  import { guardDoubleClicks } from '../state/double-click';
  import Appearance from '../common/Appearance.svelte';
  import Notices from '../common/Notices.svelte';
  import Play from '../play/Play.svelte';
  import { app } from '../state/app.svelte';

  guardDoubleClicks();
</script>

<Appearance />
{#if app.reading}<Play reading={app.reading} />{/if}
<Notices />
