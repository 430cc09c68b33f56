/**
 * Moves the focus without disturbing a page that holds ours in a frame: the focus is not taken from
 * that page, and it is not scrolled.
 */
export function focusQuietly(element: HTMLElement): void {
  if (window === window.top || document.hasFocus()) element.focus({ preventScroll: true });
}
