<script lang="ts">
  const { file }: { file: string } = $props();
</script>

<p role="status">Opening {file}…</p>

<style>
  p {
    position: fixed;
    z-index: 2;
    top: 40%;
    left: 50%;
    padding: var(--space-4) var(--space-5);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    transform: translateX(-50%);
    /* Most files open before it shows. */
    animation: appear 150ms 200ms backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
