import type { Paint } from './shape';

/** Runs `draw` with the light theme's colours, which suit paper whatever the theme on screen. */
export function withLightPaint<T>(draw: (paint: Paint) => T): T {
  const probe = document.createElement('div');
  probe.dataset.theme = 'light';
  document.body.append(probe);
  try {
    const style = getComputedStyle(probe);
    return draw((colour) => style.getPropertyValue(`--${colour}`).trim());
  } finally {
    probe.remove();
  }
}
