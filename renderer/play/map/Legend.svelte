<script lang="ts">
  import Gem from '@lucide/svelte/icons/gem';
  import Swords from '@lucide/svelte/icons/swords';
  import type { Exit, PlaceChart } from '../../../shared/map/chart';
  import ExitSign from './ExitSign.svelte';
  import LinkLine from './LinkLine.svelte';
  import type { Line } from './marks';

  const { chart, lines }: { chart: PlaceChart; lines: readonly Line[] } = $props();

  const EXITS: readonly (readonly [Exit['state'], string])[] = [
    ['untried', 'Not yet tried'],
    ['blocked', 'Blocked'],
    ['loop', 'Loops back'],
    ['beyond', 'Off this map'],
    ['ending', 'Ended the game'],
  ];
  const PLAIN: Omit<Line, 'key' | 'ends'> = {
    style: 'plain',
    path: 'M0 0h36',
    leap: null,
    arrow: null,
    badges: [],
    labels: [],
  };
  const TIP = { x: 36, y: 0, angle: 180 };
  const LINES: readonly (readonly [string, (line: Line) => boolean, Partial<Line>])[] = [
    [
      'Up, down',
      ({ badges }) => badges.length > 0,
      {
        style: 'level',
        badges: [
          { x: 8, y: 0, way: 'up' },
          { x: 28, y: 0, way: 'down' },
        ],
      },
    ],
    [
      'Walked one way',
      ({ arrow }) => arrow?.isOneWay === false,
      { arrow: { ...TIP, isOneWay: false } },
    ],
    ['No way back', ({ arrow }) => arrow?.isOneWay === true, { arrow: { ...TIP, isOneWay: true } }],
    ['Bends', ({ style }) => style === 'bent', { style: 'bent', path: 'M4 6h18q8 0 8-8v-6' }],
    ['By a word', ({ style }) => style === 'word', { style: 'word' }],
    [
      'Joins the same letter',
      ({ leap }) => leap !== null,
      { path: 'M4 0h16', labels: [{ x: 24, y: 0, text: 'A', lean: 0 }] },
    ],
  ];

  // Only the signs that are on this map.
  const exits = $derived(
    EXITS.filter(([state]) => chart.places.some((p) => p.exits.some((e) => e.state === state))),
  );
  const links = $derived(LINES.filter(([, isExample]) => lines.some(isExample)));
</script>

<ul aria-label="Legend">
  <li><span class="here"></span>You are here</li>
  {#each exits as [state, meaning] (state)}
    <li>
      <svg width="19" height="18" viewBox="0 -9 19 18" aria-hidden="true">
        <ExitSign stub={{ x: 1, y: 0, angle: 0, way: 'east', state }} />
      </svg>
      {meaning}
    </li>
  {/each}
  {#each links as [meaning, , sample] (meaning)}
    <li>
      <svg width="38" height="18" viewBox="-1 -9 38 18" aria-hidden="true">
        <LinkLine line={{ ...PLAIN, ...sample }} layer="line" />
        <LinkLine line={{ ...PLAIN, ...sample }} layer="signs" />
      </svg>
      {meaning}
    </li>
  {/each}
  {#if chart.places.some(({ items }) => items.length > 0)}
    <li><Gem size={14} color="var(--warning)" aria-hidden="true" />Things</li>
  {/if}
  {#if chart.places.some(({ monster }) => monster !== null)}
    <li><Swords size={14} color="var(--danger)" aria-hidden="true" />Monster</li>
  {/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    margin: 0;
    padding: 0;
    color: var(--ink-soft);
    font-size: 0.75rem;
    list-style: none;
  }

  li {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }

  .here {
    width: 18px;
    height: 12px;
    border-radius: 3px;
    background: var(--accent);
  }
</style>
