<script lang="ts">
  import type { ShownThing, View } from '../../shared/engine/game/view';
  import type { PreviewState } from '../../shared/ipc/write';
  import { countOf } from '../../shared/util/text/prose';

  const { view, state }: { view: View; state: PreviewState } = $props();

  const namesOf = (things: readonly ShownThing[]): string =>
    things
      .map(({ name, within }) => (within ? `${name} ${within.how} ${within.name}` : name))
      .join(', ') || 'nothing';

  function describe({ level, hp, maxHp, damage, potions }: NonNullable<View['hero']>): string {
    const blow = [...new Set(damage)].join(' to ');
    return `level ${level}, ${hp}/${maxHp} hp, ${blow} damage, ${countOf(potions, 'potion')}`;
  }

  const facts = $derived(
    Object.entries({
      At: view.at,
      Carrying: view.hasItems && namesOf(view.inventory),
      Here: view.isDark ? 'too dark to see' : view.hasItems && namesOf(view.here),
      Scenery: view.scenery.length > 0 && namesOf(view.scenery),
      Hero: view.hero && describe(view.hero),
      'Flags and counters': state.variables.map(([name, value]) => `${name} = ${value}`).join(', '),
      Things: state.things.join(', '),
    }).filter(([, value]) => value),
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section class="scrolls small" aria-label="State of the game" tabindex="0">
  <dl class="wraps">
    {#each facts as [name, value] (name)}
      <dt class="soft">{name}</dt>
      <dd>{value}</dd>
    {/each}
  </dl>
</section>

<style>
  section {
    max-height: 22%;
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 var(--space-3);
  }
</style>
