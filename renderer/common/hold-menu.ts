import { offers, request } from '../state/bridge';

let dialogs = 0;

function count(change: number): void {
  dialogs += change;
  if (offers('setDialogOpen')) void request('setDialogOpen', dialogs > 0);
}

/** Attached to a modal dialog, which makes the page behind it inert but not the native menu. */
export function holdMenu(): () => void {
  count(1);
  return () => count(-1);
}
