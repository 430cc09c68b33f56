<!-- The reader's appearance settings: applied to the page, and offered for changing. -->
<script lang="ts">
  import { app } from '../state/app.svelte';
  import AppearanceDialog from './AppearanceDialog.svelte';
  import Theme from './Theme.svelte';
</script>

{#if app.appearance}
  <Theme appearance={app.appearance} />
  {#if app.panel === 'appearance'}
    <AppearanceDialog appearance={app.appearance} onclose={app.closePanel} />
  {/if}
{/if}
