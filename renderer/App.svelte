<script lang="ts">
  import AppearanceDialog from './common/AppearanceDialog.svelte';
  import Busy from './common/Busy.svelte';
  import DropZone from './common/DropZone.svelte';
  import Notices from './common/Notices.svelte';
  import Theme from './common/Theme.svelte';
  import Library from './library/Library.svelte';
  import Play from './play/Play.svelte';
  import { app } from './state/app.svelte';
</script>

<svelte:head>
  <title>{app.reading ? `${app.reading.story.title} – Wayfork` : 'Wayfork'}</title>
</svelte:head>

{#if app.appearance}
  <Theme appearance={app.appearance} />
  {#if app.panel === 'appearance'}
    <AppearanceDialog appearance={app.appearance} onclose={app.closePanel} />
  {/if}
{/if}

{#if app.reading}
  {#key app.reading}
    <Play reading={app.reading} />
  {/key}
{:else if app.entries}
  <Library entries={app.entries} />
{/if}

{#if app.opening !== null}
  <Busy file={app.opening} />
{/if}
<Notices />
<DropZone />
