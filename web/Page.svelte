<script lang="ts">
  import AppearanceDialog from '../renderer/common/AppearanceDialog.svelte';
  import Notices from '../renderer/common/Notices.svelte';
  import Theme from '../renderer/common/Theme.svelte';
  import Play from '../renderer/play/Play.svelte';
  import { app } from '../renderer/state/app.svelte';
</script>

{#if app.appearance}
  <Theme appearance={app.appearance} />
  {#if app.panel === 'appearance'}
    <AppearanceDialog appearance={app.appearance} onclose={app.closePanel} />
  {/if}
{/if}
{#if app.reading}<Play reading={app.reading} />{/if}
<Notices />
