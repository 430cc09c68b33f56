import Scan from '@lucide/svelte/icons/scan';
import ZoomIn from '@lucide/svelte/icons/zoom-in';
import ZoomOut from '@lucide/svelte/icons/zoom-out';
import { allowRepeats } from '../../state/double-click';
import type { Camera } from './camera.svelte';

const ZOOM = 1.4;

export function zoomTools(
  camera: Camera,
): { label: string; icon: typeof Scan; onclick: () => void }[] {
  const zoomBy = (factor: number) => (): void => {
    allowRepeats();
    camera.zoom(factor);
  };
  return [
    { label: 'Zoom out', icon: ZoomOut, onclick: zoomBy(1 / ZOOM) },
    { label: 'Zoom in', icon: ZoomIn, onclick: zoomBy(ZOOM) },
    { label: 'Fit the whole map', icon: Scan, onclick: () => camera.fit() },
  ];
}
