<!-- A surface that pans and zooms, by pointer, wheel and keyboard. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Point } from '../../../shared/util/geometry';
  import type { Camera } from './camera.svelte';

  interface Props {
    camera: Camera;
    describedBy: string;
    /** A click that was not a drag, at a point of the map. */
    onpick: (point: Point) => void;
    onhome: () => void;
    children: Snippet;
  }

  const { camera, describedBy, onpick, onhome, children }: Props = $props();

  const PAN_PIXELS = 60;
  const ZOOM = 1.25;
  const WHEEL_PER_DOUBLING = 400;
  const SHORTEST_DRAG = 4;
  const KEYS = new Map<string, () => void>([
    ['ArrowLeft', () => camera.pan(-PAN_PIXELS, 0)],
    ['ArrowRight', () => camera.pan(PAN_PIXELS, 0)],
    ['ArrowUp', () => camera.pan(0, -PAN_PIXELS)],
    ['ArrowDown', () => camera.pan(0, PAN_PIXELS)],
    ['+', () => camera.zoom(ZOOM)],
    ['=', () => camera.zoom(ZOOM)],
    ['-', () => camera.zoom(1 / ZOOM)],
    ['0', () => camera.fit()],
    ['Home', () => onhome()],
  ]);

  type On<E> = E & { currentTarget: HTMLElement };
  let grip: (Point & { hasMoved: boolean }) | null = $state(null);
  let isClick = false;

  function fromMiddle({ currentTarget, clientX, clientY }: On<MouseEvent>): Point {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }

  function onkeydown(event: KeyboardEvent): void {
    const action = KEYS.get(event.key);
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  function onwheel(event: On<WheelEvent>): void {
    event.preventDefault();
    camera.zoom(2 ** (-event.deltaY / WHEEL_PER_DOUBLING), fromMiddle(event));
  }

  function onpointerdown(event: On<PointerEvent>): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip = { x: event.clientX, y: event.clientY, hasMoved: false };
  }

  function onpointermove({ clientX: x, clientY: y }: PointerEvent): void {
    if (!grip || (!grip.hasMoved && Math.hypot(x - grip.x, y - grip.y) < SHORTEST_DRAG)) return;
    camera.pan(grip.x - x, grip.y - y);
    grip = { x, y, hasMoved: true };
  }

  function onpointerup(): void {
    isClick = grip?.hasMoved === false;
    grip = null;
  }

  function onclick(event: On<MouseEvent>): void {
    // The map may have moved under the second click of a double click.
    if (isClick && event.detail < 2) {
      const { x, y } = fromMiddle(event);
      onpick({ x: camera.x + x / camera.scale, y: camera.y + y / camera.scale });
    }
    isClick = false;
  }
</script>

<!-- The application role is what lets a screen reader pass the arrow keys through. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class={['viewport', { dragged: grip?.hasMoved }]}
  role="application"
  aria-label="Map. Arrow keys pan, plus and minus zoom, 0 fits, Home finds you."
  aria-describedby={describedBy}
  tabindex="0"
  bind:clientWidth={camera.width}
  bind:clientHeight={camera.height}
  {onkeydown}
  {onwheel}
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  {onclick}
  onpointercancel={() => (grip = null)}
>
  <div class="sheet" aria-hidden="true" style:transform={camera.transform}>
    {@render children()}
  </div>
</div>

<style>
  .viewport {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: clip;
    contain: strict;
    border-radius: var(--radius-small);
    background: var(--paper);
    outline-offset: -2px;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }

  .dragged {
    cursor: grabbing;
  }

  .sheet {
    position: absolute;
    transform-origin: 0 0;
    /* Chrome 114, which may play an exported page, would otherwise not zoom the text of an SVG. */
    text-rendering: geometricPrecision;
  }
</style>
