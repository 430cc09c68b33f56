<script lang="ts">
  import Modal from './Modal.svelte';

  interface Props {
    title: string;
    options: Readonly<Record<string, { title: string; blurb: string }>>;
    onchoose: (id: string) => void;
    onclose: () => void;
  }

  const { title, options, onchoose, onclose }: Props = $props();

  /** More options than this would not fit the window's height, so they get two columns. */
  const MOST_IN_ONE_COLUMN = 5;

  function choose(id: string): void {
    onchoose(id);
    onclose();
  }
</script>

<Modal {title} {onclose} isWide={Object.keys(options).length > MOST_IN_ONE_COLUMN}>
  <ul>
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
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-2);
  }
  .button {
    display: grid;
    place-content: start;
    gap: 0;
    width: 100%;
    height: 100%;
    padding: var(--space-2) var(--space-3);
    font-weight: 400;
    text-align: start;
    white-space: normal;
  }
</style>
