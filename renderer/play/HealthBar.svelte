<script lang="ts">
  import type { Fighter } from '../../shared/engine/game/view';

  const { name, fighter, isFoe }: { name: string; fighter: Fighter; isFoe?: boolean } = $props();
  const percent = $derived((100 * fighter.hp) / fighter.maxHp);
</script>

<div class="fighter stack tight">
  <p class="row spread">
    <span><strong>{name}</strong> <span class="soft">level {fighter.level}</span></span>
    <span class="health">{fighter.hp}/{fighter.maxHp} hp</span>
  </p>
  <div
    class="bar"
    role="meter"
    aria-label="{name}: health"
    aria-valuemin={0}
    aria-valuenow={fighter.hp}
    aria-valuemax={fighter.maxHp}
  >
    <div class="fill {isFoe ? 'danger-ink' : 'good-ink'}" style:width="{percent}%"></div>
  </div>
</div>

<style>
  .fighter {
    align-content: end;
  }
  p {
    align-items: baseline;
    gap: 0 var(--space-2);
  }
  .soft,
  .health {
    font-size: var(--text-small);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .bar {
    height: 0.5rem;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--line);
  }
  .fill {
    height: 100%;
    background: currentcolor;
  }
</style>
