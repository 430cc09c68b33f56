<script lang="ts">
  const { text, pattern }: { text: string; pattern: RegExp | null } = $props();
  // The pattern captures, so every second piece is a match.
  const pieces = $derived(pattern ? text.split(pattern) : [text]);
</script>

{#each pieces as piece, at (at)}{#if at % 2 === 1}<mark>{piece}</mark>{:else}{piece}{/if}{/each}
