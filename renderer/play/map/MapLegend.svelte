<script lang="ts">
  import Gem from '@lucide/svelte/icons/gem';
  import Swords from '@lucide/svelte/icons/swords';
  import type { PlaceChart } from '../../../shared/play/map/chart';
  import { EXIT_WORDS } from './describe-place';
  import DoorSign from './DoorSign.svelte';
  import ExitSign from './ExitSign.svelte';
  import LinkLine from './LinkLine.svelte';
  import { UNMARKED, type Drawing, type MapLine } from './lines';

  const { chart, lines }: { chart: PlaceChart; lines: readonly MapLine[] } = $props();

  const PLAIN: Drawing = { ...UNMARKED, style: 'plain', path: 'M0 0h28' };
  const TIP = { x: 28, y: 0, angle: 180 };
  const STAIRS = [
    { x: 6, y: 0, way: 'up' },
    { x: 22, y: 0, way: 'down' },
  ] as const;
  const tagged = (text: string): Partial<Drawing> => ({
    path: 'M0 0h14',
    labels: [{ x: 20, y: 0, text, lean: 0 }],
  });
  /** Each kind of line: its meaning, how to tell that a line is of that kind, and a sample. */
  const LINES: readonly (readonly [string, (line: MapLine) => boolean, Partial<Drawing>])[] = [
    ['Up, down', ({ badges }) => badges.length > 0, { style: 'level', badges: STAIRS }],
    [
      'Walked one way',
      ({ arrow }) => arrow?.isOneWay === false,
      { arrow: { ...TIP, isOneWay: false } },
    ],
    ['No way back', ({ arrow }) => arrow?.isOneWay === true, { arrow: { ...TIP, isOneWay: true } }],
    ['Bends', ({ style }) => style === 'bent', { style: 'bent', path: 'M0 6h18q8 0 8-8v-6' }],
    ['By a word', ({ style }) => style === 'word', { style: 'word' }],
    ['To that number', ({ style }) => style === 'maze', { style: 'maze', ...tagged('3') }],
    ['Paired', ({ leap, style }) => leap !== null && style !== 'maze', tagged('A')],
  ];

  // Only the signs that are on this map.
  const exits = $derived(
    EXIT_WORDS.filter(([state]) =>
      chart.places.some((p) => p.exits.some((e) => e.state === state)),
    ),
  );
  const links = $derived(LINES.filter(([, isExample]) => lines.some(isExample)));
</script>

<ul class="row soft" aria-label="Legend">
  <li class="inline"><span class="here"></span>You are here</li>
  {#each exits as [state, meaning] (state)}
    <li class="inline">
      <svg width="19" height="18" viewBox="0 -9 19 18" aria-hidden="true">
        <ExitSign stub={{ x: 1, y: 0, angle: 0, way: 'east', state }} />
      </svg>
      {meaning}
    </li>
  {/each}
  {#each links as [meaning, , sample] (meaning)}
    <li class="inline">
      <svg width="34" height="18" viewBox="-3 -9 34 18" aria-hidden="true">
        <LinkLine line={{ ...PLAIN, ...sample }} layer="line" />
        <LinkLine line={{ ...PLAIN, ...sample }} layer="signs" />
      </svg>
      {meaning}
    </li>
  {/each}
  {#if [...chart.connections, ...chart.places.flatMap((p) => p.exits)].some(({ door }) => door)}
    <li class="inline">
      <svg width="10" height="18" viewBox="-5 -11 10 22" aria-hidden="true">
        <DoorSign x={0} y={0} angle={0} />
      </svg>
      Door
    </li>
  {/if}
  {#if chart.places.some(({ items }) => items.length > 0)}
    <li class="inline"><Gem size={14} color="var(--warning)" aria-hidden="true" />Things</li>
  {/if}
  {#if chart.places.some(({ monster }) => monster !== null)}
    <li class="inline"><Swords size={14} color="var(--danger)" aria-hidden="true" />Monster</li>
  {/if}
</ul>

<style>
  ul {
    gap: 0 0.6rem;
    font-size: 0.75rem;
  }

  li {
    gap: 2px;
  }

  .here {
    width: 18px;
    height: 12px;
    border-radius: 3px;
    background: var(--accent);
  }
</style>
