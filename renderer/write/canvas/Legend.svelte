<script lang="ts">
  import type { NodeMark } from '../../../shared/edit/graph/graph';
  import Modal from '../../common/Modal.svelte';
  import Mark from './Mark.svelte';
  import { MARKS } from './marks';
  import { getCanvas, OTHER_KEYS, toolsOf } from './tools';

  const { onclose }: { onclose: () => void } = $props();
  const tools = toolsOf(getCanvas()).flat();
</script>

<Modal title="Legend and keys" isWide {onclose}>
  <div class="row loose small">
    <dl>
      {#each Object.keys(MARKS) as NodeMark[] as mark (mark)}
        <dt><Mark {mark} /></dt>
        <dd>{MARKS[mark].meaning}</dd>
      {/each}
      <dt><b>Dashed line</b></dt>
      <dd>Open only while its “if” holds</dd>
      <dt><b>Bar across a line</b></dt>
      <dd>Goes through the door that its label names</dd>
      <dt><mark>Lit</mark></dt>
      <dd>The way to the selected ending</dd>
    </dl>
    <dl>
      {#each [...OTHER_KEYS, ...tools.filter(({ keys }) => keys)] as { keys, label } (keys)}
        <dt><kbd>{keys}</kbd></dt>
        <dd>{label}</dd>
      {/each}
    </dl>
  </div>
  <!-- The library's own credit is a link to the web, which the app cannot open. -->
  <p class="small soft">The canvas is built on Svelte Flow, by xyflow.</p>
</Modal>

<style>
  div {
    align-items: start;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-2);
  }
</style>
