<script lang="ts">
  import type { StoryInfo } from '../../shared/ipc/play';
  import Modal from '../common/Modal.svelte';
  import ProblemList from '../common/ProblemList.svelte';

  const { story, onclose }: { story: StoryInfo; onclose: () => void } = $props();
</script>

<Modal title="Problems in this story" isWide {onclose}>
  {#if story.problemCount === 0}
    <p>None were found.</p>
  {:else}
    <p class="soft">The rest of the story still plays, and it reloads when its file is saved.</p>
    <ProblemList problems={story.problems} total={story.problemCount} />
  {/if}
</Modal>
