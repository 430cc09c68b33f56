<script lang="ts">
  import { DIRECTIONS } from '../../../shared/story/directions';
  import { quoted } from '../../../shared/util/text/prose';
  import Modal from '../../common/Modal.svelte';
  import { getCanvas } from './tools';

  const { onclose }: { onclose: () => void } = $props();
  const { board, commands } = getCanvas();
  const page = board.current?.name ?? '';
  const hasCompass = board.graph?.kind === 'compass';
  let direction = $state<string>('north');
  let target = $state<string | null>(null);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const verb = hasCompass ? direction : undefined;
    void (target === null ? commands.addLinked(page, verb) : commands.link(page, target, verb));
    onclose();
  }
</script>

<Modal title="Link from {quoted(page)}" {onclose}>
  <form class="stack loose" onsubmit={submit}>
    {#if hasCompass}
      <label class="stack tight">
        Direction
        <select class="field" bind:value={direction}>
          {#each DIRECTIONS as each (each)}<option>{each}</option>{/each}
        </select>
      </label>
    {/if}
    <label class="stack tight">
      Leads to
      <select class="field" bind:value={target}>
        <option value={null}>A new {board.graph?.noun}</option>
        {#each board.editing.names.outline?.vertices ?? [] as { name } (name)}
          <option>{name}</option>
        {/each}
      </select>
    </label>
    <button class="button primary">Link</button>
  </form>
</Modal>
