import type { Page } from '@playwright/test';
import type { Bridge } from '../shared/ipc';

export type Stimulus = { readonly type: string } | { readonly click: string };

/**
 * Milliseconds from a command or a click until its text and its map are laid out, timed inside the
 * page. Painting is left out, since waiting for a frame would hide any difference below 16 ms.
 */
export async function timeToLayout(page: Page, stimulus: Stimulus): Promise<number> {
  return page.evaluate(async (given) => {
    const { wayfork } = window as unknown as { wayfork: Bridge<File> };
    const box = document.querySelector<HTMLInputElement>('[aria-label=Command]');
    if (box && 'type' in given) {
      box.value = given.type;
      box.dispatchEvent(new Event('input', { bubbles: true }));
    }
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));

    const before = document.querySelector('[aria-live] p');
    const shown = new Promise<void>((resolve) => {
      new MutationObserver((_changes, observer) => {
        if (document.querySelector('[aria-live] p') === before) return;
        observer.disconnect();
        resolve();
      }).observe(document.body, { childList: true, subtree: true });
    });
    const start = performance.now();
    if ('click' in given) document.querySelector<HTMLElement>(given.click)?.click();
    else box?.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
    await shown;
    // Answers come in order, so the map has arrived once this has.
    await wayfork.request('turns', { from: 0, to: 0 });
    document.body.getBoundingClientRect();
    return performance.now() - start;
  }, stimulus);
}
