import type { Attachment } from 'svelte/attachments';
import { focusQuietly } from '../../common/focus';

/** Focusing the box raises an on-screen keyboard, so a finger has to ask for that itself. */
let usesTouch = matchMedia('(pointer: coarse)').matches;

function isBusyElsewhere(): boolean {
  const isSelecting = getSelection()?.isCollapsed === false;
  return isSelecting || document.activeElement instanceof HTMLInputElement || isDialogOpen();
}

function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** Takes the focus when nothing has it, as when the button that had it is gone. */
export function takeLostFocus(box: HTMLInputElement): void {
  const active = document.activeElement;
  const isLost = active === document.body || active?.matches(':disabled');
  if (isLost && !usesTouch && !isBusyElsewhere()) focusQuietly(box);
}

/** Keeps the command box at hand, without ever costing the reader a selection. */
export const keepFocus: Attachment<HTMLInputElement> = (box) => {
  const afterClick = ({ detail, target }: MouseEvent): void => {
    // A click made with the keyboard has no count, and leaves the focus where its user put it.
    const isOnMap = target instanceof Element && target.closest('[data-keeps-focus]') !== null;
    if (detail > 0 && !isOnMap && !usesTouch && !isBusyElsewhere()) focusQuietly(box);
  };
  const beforeTyping = (event: KeyboardEvent): void => {
    const isText = /^(\S|Dead|Process)$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    const isFree = !event.defaultPrevented && !(event.target instanceof HTMLInputElement);
    if (isText && isFree && !isDialogOpen()) focusQuietly(box);
  };
  if (!usesTouch) focusQuietly(box);
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('pointerdown', (event) => (usesTouch = event.pointerType !== 'mouse'), {
    signal,
  });
  addEventListener('click', afterClick, { signal });
  addEventListener('keydown', beforeTyping, { signal });
  return () => listening.abort();
};
