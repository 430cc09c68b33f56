<script lang="ts">
  import { boundsOf, CARD, cardAt, grown } from './space';
  import { getCanvas } from './tools';

  // Svelte Flow's own overview has a component for each node. This one is a single path.
  const { board, view } = getCanvas();
  const { width, height } = CARD;
  const cards = $derived([...board.settled.values()]);
  const bounds = $derived(boundsOf(cards.map(cardAt)));
  const frame = $derived(grown(bounds, height));
  const path = $derived(
    cards.map(({ x, y }) => `M${x} ${y}h${width}v${height}h-${width}z`).join(''),
  );
  const both = $derived(boundsOf([bounds, view.area]));

  function steer(event: PointerEvent & { currentTarget: SVGSVGElement }): void {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const toCanvas = event.currentTarget.getScreenCTM()?.inverse();
    view.centreOn(new DOMPoint(event.clientX, event.clientY).matrixTransform(toCanvas));
  }
</script>

{#if both.width > view.area.width + 1 || both.height > view.area.height + 1}
  <svg
    class="card overview"
    viewBox="{frame.x} {frame.y} {frame.width} {frame.height}"
    aria-hidden="true"
    onpointerdown={steer}
    onpointermove={steer}
  >
    <path d={path} fill="var(--line-strong)" />
    <rect {...view.area} />
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    inset: auto var(--space-2) var(--space-2) auto;
    width: min(9rem, 22%);
    aspect-ratio: 4 / 3;
    cursor: pointer;
    will-change: transform;
  }
  rect {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
</style>
