<script lang="ts">
  import ChoiceDialog from '../common/ChoiceDialog.svelte';
  import { request } from '../state/bridge';

  const { file, titles }: { file: string; titles: readonly string[] } = $props();
  const options = $derived(
    Object.fromEntries(
      titles.map((title, at) => [at, { title, blurb: `Story ${at + 1} of ${file}` }]),
    ),
  );
  let isPicked = false;

  function pick(id: string): void {
    isPicked = true;
    void request('pickStory', Number(id));
  }
</script>

<ChoiceDialog
  title="Which story?"
  {options}
  onchoose={pick}
  onclose={() => isPicked || request('cancelOpening')}
/>
