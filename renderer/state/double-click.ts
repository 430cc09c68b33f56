/** From press to press. A hand that means every click is slower than this. */
const TWITCH_MS = 250;
/** The time that most systems allow a double click. */
const DOUBLE_CLICK_MS = 500;

interface Press {
  readonly at: number;
  readonly button: Element | null;
  /** A list may give the same button to the next thing in it. */
  readonly label: string | null | undefined;
  madeMove: boolean;
}

/** The last press that was let through. */
let last: Press | undefined;
let isDropping = false;

/** Marks the click being handled as one that must not act twice, as a zoom or a step may. */
export function noteMove(): void {
  if (last) last.madeMove = true;
}

/**
 * The system counts on through any run of clicks, so its count alone would deaden Fight for someone
 * who clicks steadily. Time is measured from the last press that acted, for the same reason.
 */
function isEcho(press: Press, count: number): boolean {
  if (count < 2 || !last?.button) return false;
  const gap = press.at - last.at;
  const isSameButton = press.button === last.button && press.label === last.label;
  return isSameButton ? last.madeMove && gap < TWITCH_MS : count === 2 || gap < DOUBLE_CLICK_MS;
}

function drop(event: MouseEvent): void {
  // A click made with the keyboard has no count.
  if (!isDropping || event.detail < 2) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function judge(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest('button') : null;
  const press = { at: event.timeStamp, button, label: button?.textContent, madeMove: false };
  isDropping = isEcho(press, event.detail);
  if (!isDropping) last = press;
  drop(event);
}

/** A double click on a button makes one move, and spares whatever its first click brought up. */
export function guardDoubleClicks(): void {
  addEventListener('mousedown', judge, true);
  addEventListener('click', drop, true);
  addEventListener('dblclick', drop, true);
}
