<script lang="ts">
  import type { Fighter } from '../../shared/engine/game/view';

  const { name, fighter, isFoe }: { name: string; fighter: Fighter; isFoe?: boolean } = $props();
</script>

<div class="fighter stack tight">
  <p class="row">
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
    <div class={['fill', { foe: isFoe }]} style:width="{(100 * fighter.hp) / fighter.maxHp}%"></div>
  </div>
</div>

<style>
  .fighter {
    align-content: end;
  }
  p {
    align-items: baseline;
    justify-content: space-between;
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
    background: var(--good);
  }
  .foe {
    background: var(--danger);
  }
</style>
