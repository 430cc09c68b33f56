<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    icon: Component<{ size: number }>;
    label: string;
    pressed?: boolean;
    disabled?: boolean;
    onclick: () => void;
  }

  const { icon: Icon, label, pressed, disabled, onclick }: Props = $props();
</script>

<button
  type="button"
  class="button quiet"
  aria-label={label}
  aria-pressed={pressed}
  title={label}
  {disabled}
  {onclick}
>
  <Icon size={18} />
</button>
