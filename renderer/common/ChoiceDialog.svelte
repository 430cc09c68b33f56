<script lang="ts" generics="Id extends string">
  import Modal from './Modal.svelte';

  interface Props {
    title: string;
    options: readonly { id: Id; title: string; blurb: string }[];
    onchoose: (id: Id) => void;
    onclose: () => void;
  }

  const { title, options, onchoose, onclose }: Props = $props();

  function choose(id: Id): void {
    onchoose(id);
    onclose();
  }
</script>

<Modal {title} {onclose}>
  <ul class="stack">
    {#each options as option (option.id)}
      <li>
        <button class="button" onclick={() => choose(option.id)}>
          <strong>{option.title}</strong>
          <span class="soft">{option.blurb}</span>
        </button>
      </li>
    {/each}
  </ul>
</Modal>

<style>
  .button {
    display: grid;
    justify-content: start;
    gap: 0;
    width: 100%;
    padding: var(--space-2) var(--space-3);
    font-weight: 400;
    text-align: start;
    white-space: normal;
  }
</style>
