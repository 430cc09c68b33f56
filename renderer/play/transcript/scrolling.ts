const PAGE_SHARE = 0.85;

function turnIn(scroller: HTMLElement, index: number): HTMLElement | null {
  return scroller.querySelector(`[data-turn="${index}"]`);
}

/** Scrolls to the end, but never past the first line of the new text. `first` is the turn at the top. */
export function showNewText(scroller: HTMLElement, firstNew: number, first: number): void {
  const turn = turnIn(scroller, firstNew);
  if (turn) scroller.scrollTop = firstNew === first ? 0 : turn.offsetTop;
}

/** Centres a match. `scrollIntoView` would also scroll a page that holds ours in a frame. */
export function showFound(scroller: HTMLElement, index: number): void {
  const mark = turnIn(scroller, index)?.querySelector('mark');
  if (!mark) return;
  const below = mark.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  scroller.scrollTop += below - (scroller.clientHeight - mark.offsetHeight) / 2;
}

export function scrollByPages(scroller: HTMLElement, pages: number): void {
  scroller.scrollTop += pages * scroller.clientHeight * PAGE_SHARE;
}

/** Page Up and Page Down move the text even while the command box has the focus. */
export function turnPage(scroller: HTMLElement, event: KeyboardEvent): void {
  const direction = Number(event.key === 'PageDown') - Number(event.key === 'PageUp');
  if (direction === 0 || event.defaultPrevented || document.querySelector('dialog[open]')) return;
  event.preventDefault();
  scrollByPages(scroller, direction);
}
