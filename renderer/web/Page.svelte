<script lang="ts">
  import { guardDoubleClicks } from '../state/double-click';
  import Appearance from '../common/Appearance.svelte';
  import Notices from '../common/Notices.svelte';
  import Play from '../play/Play.svelte';
  import { app } from '../state/app.svelte';
  import CoverScreen from './CoverScreen.svelte';

  let hasBegun = $state(location.hash === '#play');

  guardDoubleClicks();
</script>

<Appearance />
{#if app.reading?.story.published && !hasBegun}
  <CoverScreen reading={app.reading} onbegin={() => (hasBegun = true)} />
{:else if app.reading}
  <Play reading={app.reading} />
{/if}
<Notices />
