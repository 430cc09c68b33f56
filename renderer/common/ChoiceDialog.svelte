<script lang="ts">
  import Modal from './Modal.svelte';

  interface Props {
    title: string;
    options: Readonly<Record<string, { title: string; blurb: string }>>;
    onchoose: (id: string) => void;
    onclose: () => void;
  }

  const { title, options, onchoose, onclose }: Props = $props();

  function choose(id: string): void {
    onchoose(id);
    onclose();
  }
</script>

<Modal {title} {onclose}>
  <ul class="stack">
    {#each Object.entries(options) as [id, option] (id)}
      <li>
        <button class="button" onclick={() => choose(id)}>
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
