/** Two presses closer together than this are taken to be an accident. */
const TWITCH_MS = 250;
/** The time that most systems allow a double click. */
const DOUBLE_CLICK_MS = 500;

const CONTROLS = 'button, .button, summary, [role=link], [role=option]';

interface Press {
  readonly at: number;
  readonly control: Element | null;
  /** The control's text, since a list may reuse one button for its next item. */
  readonly label: string | null | undefined;
  /** How soon the same control may act again within one run of clicks, if it may at all. */
  repeatsAfterMs?: number;
}

/** The last press that was let through. */
let last: Press | undefined;
let isDropping = false;

/** Lets the control being clicked act on every click, however quick, as a zoom or a step should. */
export function allowRepeats(): void {
  if (last) last.repeatsAfterMs = 0;
}

/** Lets the control being clicked make another move, though not on a quick double click. */
export function noteMove(): void {
  if (last) last.repeatsAfterMs = TWITCH_MS;
}

/**
 * Whether to ignore a press. The system's click count keeps rising for someone who clicks Fight
 * steadily, so the time since the last press that acted is checked too.
 */
function isEcho(press: Press, count: number): boolean {
  // Away from any control, a double click selects a word.
  if (count < 2 || !last || !(last.control ?? press.control)) return false;
  const gap = press.at - last.at;
  const isSame = press.control === last.control && press.label === last.label;
  if (isSame && last.repeatsAfterMs !== undefined) return gap < last.repeatsAfterMs;
  return count === 2 || gap < DOUBLE_CLICK_MS;
}

function drop(event: MouseEvent): void {
  // A click made with the keyboard has no count.
  if (!isDropping || event.detail < 2) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function judge(event: MouseEvent): void {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  const press = { at: event.timeStamp, control, label: control?.textContent };
  isDropping = isEcho(press, event.detail);
  if (!isDropping) last = press;
  drop(event);
}

/** A double click on any control acts once, and spares whatever its first click brought up. */
export function guardDoubleClicks(): void {
  addEventListener('mousedown', judge, true);
  addEventListener('click', drop, true);
  addEventListener('dblclick', drop, true);
}
