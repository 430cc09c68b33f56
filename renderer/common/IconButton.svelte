<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    icon: Component<{ size: number }>;
    label: string;
    /** Shows the label beside the icon, in a window that is wide enough. */
    named?: boolean;
    pressed?: boolean;
    disabled?: boolean;
    onclick: () => void;
  }

  const { icon: Icon, label, named, pressed, disabled, onclick }: Props = $props();
</script>

<button
  type="button"
  class="button quiet tight"
  aria-label={label}
  aria-pressed={pressed}
  title={label}
  {disabled}
  {onclick}
>
  <Icon size={18} />
  {#if named}<span class="name small">{label}</span>{/if}
</button>

<style>
  @media (max-width: 1079px) {
    .name {
      display: none;
    }
  }
</style>
