import type { Page } from '@playwright/test';

export type Stimulus = { readonly type: string } | { readonly click: string };

/**
 * Milliseconds from a command or a click until its text is laid out, timed inside the
 * page. Painting is left out, since waiting for a frame would hide any difference below 16 ms.
 */
export async function timeToLayout(page: Page, stimulus: Stimulus): Promise<number> {
  return page.evaluate(async (given) => {
    const box = document.querySelector<HTMLInputElement>('[aria-label=Command]');
    if (box && 'type' in given) {
      box.value = given.type;
      box.dispatchEvent(new Event('input', { bubbles: true }));
    }
    // Lets the map of the turn before be drawn, as it is between a person's commands.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 60)));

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
    document.body.getBoundingClientRect();
    return performance.now() - start;
  }, stimulus);
}
