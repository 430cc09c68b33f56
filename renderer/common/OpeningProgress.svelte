<script lang="ts">
  import type { OpeningStatus } from '../../shared/ipc/contract';
  import { request } from '../state/bridge';

  const { opening }: { opening: OpeningStatus } = $props();
</script>

<section class="card inline loose" aria-label="Opening a story">
  <label class="grow">
    <span role="status">Opening {opening.file}…</span>
    {#if opening.share === null}<progress></progress>{:else}<progress value={opening.share}
      ></progress>{/if}
  </label>
  <button class="button" onclick={() => request('cancelOpening')}>Cancel</button>
</section>

<style>
  section {
    position: fixed;
    z-index: 2;
    top: 40%;
    left: 50%;
    width: min(26rem, 100vw - 2rem);
    padding: var(--space-4) var(--space-5);
    box-shadow: var(--shadow);
    transform: translateX(-50%);
  }
  progress {
    display: block;
    margin-top: var(--space-1);
  }
</style>
