import { tick } from 'svelte';

const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

/** The element that has the focus, even inside a text editor's shadow root. */
export const focusedElement = (): Element | null =>
  document.activeElement?.shadowRoot?.activeElement ?? document.activeElement;

/**
 * Keeps the keys that are pressed while the screen is catching up, and then plays them in order.
 * The first words of a new page would otherwise go to the canvas, where Backspace deletes a page.
 */
export class TypeAhead {
  private readonly held: KeyboardEvent[] = [];
  private waits = 0;

  constructor(private readonly onHeld: (areHeld: boolean) => void) {}

  hold(event: KeyboardEvent): void {
    // A copied key cannot paste or compose, so keys are not held from a field that can take them now.
    const isInField =
      document.activeElement?.closest('.story-card') ?? focusedElement()?.matches(':read-write');
    // Only a real key press reaches the menu, where Save is.
    const isSave = (event.ctrlKey || event.metaKey) && event.key === 's';
    if (!event.isTrusted || isSave || MODIFIERS.includes(event.key)) return;
    if (this.held.length === 0 && (this.waits === 0 || isInField)) return;
    if (this.held.push(event) === 1) this.onHeld(true);
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  async during(work: Promise<unknown>): Promise<void> {
    this.waits++;
    await work.finally(() => this.waits--).finally(() => void this.replay());
  }

  private async replay(): Promise<void> {
    await tick();
    const event = this.waits === 0 && this.held.shift();
    if (!event) return;
    // The edit that the last key makes is queued before this timer fires.
    if (this.held.length === 0) setTimeout(() => this.onHeld(this.held.length > 0));
    const target = focusedElement();
    const isText = /^.$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    // A copied key runs the page's handlers, but the browser neither types nor submits for it.
    if (target?.dispatchEvent(new KeyboardEvent('keydown', event))) {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else types into any field.
      if (isText) document.execCommand('insertText', false, event.key);
      else if (event.key === 'Enter') target.closest('form')?.requestSubmit();
    }
    await this.replay();
  }
}
