<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleHelp from '@lucide/svelte/icons/circle-help';
  import X from '@lucide/svelte/icons/x';
  import type { Reachable } from '../../shared/explorer/exploration';

  const ICONS = { yes: Check, no: X, unknown: CircleHelp };
  const INKS = { yes: 'good-ink', no: 'danger-ink', unknown: 'warning-ink' };
  const OF_AN_ENDING = { yes: 'Can be reached', no: 'Cannot be reached', unknown: 'Unknown' };

  const { answer, label = OF_AN_ENDING[answer] }: { answer: Reachable; label?: string } = $props();
  const Icon = $derived(ICONS[answer]);
</script>

<span class="inline tight {INKS[answer]}"><Icon size={16} /> {label}</span>

<style>
  span {
    display: inline-flex;
    font-weight: 500;
    vertical-align: top;
    white-space: nowrap;
  }
</style>
