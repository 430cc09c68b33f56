<script lang="ts">
  import { countOf } from '../../../shared/util/text/prose';
  import type { EditorController } from './editing.svelte';

  const { editing }: { editing: EditorController } = $props();
  const { writing, vertex } = $derived(editing);
  const words = $derived(writing.analysis?.words);
  const index = $derived(vertex === null ? -1 : editing.names.vertices.indexOf(vertex));
  const here = $derived(words?.byVertex[index]);
</script>

<p class="inline spread small soft">
  {#if words && writing.outline}
    <span class="clipped">
      {here === undefined ? '' : `${countOf(here, 'word')} in ${vertex ?? ''}`}
    </span>
    <span class="whole">
      {countOf(words.total, 'word')} in {countOf(words.byVertex.length, writing.outline.noun)}
    </span>
  {/if}
</p>

<style>
  p {
    flex: none;
    order: 2;
    height: 1.625rem;
    padding: 0 var(--space-3);
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  .whole {
    flex: none;
  }
</style>
