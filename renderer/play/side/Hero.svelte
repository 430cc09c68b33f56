<script lang="ts">
  import type { View } from '../../../shared/game/view';
  import type { Reading } from '../../state/reading.svelte';
  import HealthBar from '../HealthBar.svelte';
  import KeyButton from '../KeyButton.svelte';

  const { reading, hero }: { reading: Reading; hero: NonNullable<View['hero']> } = $props();
  const [least, most] = $derived(hero.damage);
</script>

<HealthBar name="You" fighter={hero} />
<p>
  <span>Damage <strong>{least === most ? least : `${least} to ${most}`}</strong></span>
  <span>Potions <strong>{hero.potions}</strong></span>
</p>
{#if reading.view.controls !== 'keys' && hero.potions > 0}
  <KeyButton {reading} label="Drink a potion" command="drink" disabled={hero.hp === hero.maxHp} />
{/if}

<style>
  p {
    display: flex;
    justify-content: space-between;
  }
</style>
