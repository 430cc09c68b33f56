<script lang="ts">
  import { EXPORT_KINDS } from '../../shared/ipc/contract';
  import ChoiceDialog from '../common/ChoiceDialog.svelte';
  import { request } from '../state/bridge';

  const { onclose }: { onclose: () => void } = $props();

  const KINDS = {
    html: {
      title: 'Web page',
      blurb: 'One file that plays offline in any browser. Send it to a friend.',
    },
    txt: { title: 'Pipe text', blurb: 'A line for each page, with lettered options.' },
    json: { title: 'JSON', blurb: 'The format that can hold every kind of story.' },
    twee: { title: 'Twee 3', blurb: 'For Twine.' },
  };
  const options = EXPORT_KINDS.map((id) => ({ id, ...KINDS[id] }));
</script>

<ChoiceDialog
  title="Export as"
  {options}
  onchoose={(id: (typeof EXPORT_KINDS)[number]) => request('exportStory', id)}
  {onclose}
/>
