<script lang="ts">
  import type { ShownThing, View } from '../../shared/engine/game/view';
  import type { PreviewState } from '../../shared/ipc/write';
  import { countOf } from '../../shared/util/text/prose';
  import { request } from '../state/bridge';
  import Picker, { type PickerOption } from './card/Picker.svelte';

  const { view, state: game }: { view: View; state: PreviewState } = $props();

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
      Things: game.things.join(', '),
    }).filter(([, value]) => value),
  );

  /** The name of the variable that is being changed. */
  let changing = $state<string | null>(null);

  function press(event: KeyboardEvent & { currentTarget: HTMLInputElement }, name: string): void {
    const { key, isComposing, currentTarget: field } = event;
    if (isComposing || (key !== 'Enter' && key !== 'Escape')) return;
    // The focus goes back to the variable's button, which this key must not press again.
    event.preventDefault();
    if (key === 'Enter' && field.value !== field.dataset.was)
      void request('intervene', { name, value: field.value.trim() });
    field.parentElement?.querySelector('button')?.focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section class="scrolls small" aria-label="State of the game" tabindex="0">
  <dl class="wraps">
    {#each facts as [name, value] (name)}
      <dt class="soft">{name}</dt>
      <dd>{value}</dd>
    {/each}
    {#if game.variables.length > 0}
      <dt class="soft">Values</dt>
      <dd class="row">
        {#each game.variables as [name, value] (name)}
          <span>
            <button class="link" title="Change this value" onclick={() => (changing = name)}>
              {name} = {changing === name ? '' : value}
            </button>
            {#if changing === name}
              <input
                class="field"
                aria-label="New value of {name}"
                spellcheck="false"
                {value}
                data-was={value}
                onkeydown={(event) => press(event, name)}
                onblur={() => queueMicrotask(() => changing === name && (changing = null))}
                {@attach (field: HTMLInputElement) => {
                  field.focus();
                  field.select();
                }}
              />
            {/if}
          </span>
        {/each}
      </dd>
    {/if}
    {#if game.gifts.length > 0}
      <dt class="soft">Try</dt>
      <dd>
        <Picker
          label="Give a thing"
          options={game.gifts.map((value) => ({ value }))}
          onpick={({ value }: PickerOption) => request('intervene', { name: value, value: null })}
        />
      </dd>
    {/if}
  </dl>
</section>

<style>
  section {
    flex: none;
    max-height: 22%;
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 0 var(--space-3);
  }
  .row {
    gap: 0 var(--space-3);
  }
  dd :global(input) {
    width: 8rem;
    min-height: 1.5rem;
    padding: 0 var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    background: var(--raised);
  }
</style>
