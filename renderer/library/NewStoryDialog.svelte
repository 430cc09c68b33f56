<script lang="ts">
  import { TEMPLATES } from '../../shared/edit/templates';
  import ChoiceDialog from '../common/ChoiceDialog.svelte';
  import { request } from '../state/bridge';

  const { onclose }: { onclose: () => void } = $props();
  const options = Object.entries(TEMPLATES).map(([id, template]) => ({ id, ...template }));
</script>

<ChoiceDialog
  title="What kind of story?"
  {options}
  onchoose={(id: string) => request('newStory', id)}
  {onclose}
/>
