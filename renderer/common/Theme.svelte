<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Appearance } from '../../shared/saves/settings';

  const { appearance }: { appearance: Appearance } = $props();
  const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

  $effect.pre(() => {
    const { theme, typeface, lineWidth, textSize } = appearance;
    const { dataset, style } = document.documentElement;
    const system = systemIsDark.current ? 'dark' : 'light';
    Object.assign(dataset, { theme: theme === 'system' ? system : theme, typeface, lineWidth });
    style.setProperty('--story-size', `${textSize}px`);
  });
</script>
