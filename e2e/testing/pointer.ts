import type { Locator, Page } from '@playwright/test';

/**
 * A mouse that clicks on one spot, through Chromium's own input. Each click is dated `gap`
 * milliseconds after the last, so that a busy machine cannot change the pace.
 */
export async function restOn(page: Page, control: Locator, gap: number) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now();
  let clicks = 0;
  return async (on = { x, y, width, height }) => {
    const press = {
      x: on.x + on.width / 2,
      y: on.y + on.height / 2,
      button: 'left' as const,
      timestamp: (start + clicks * gap) / 1000,
      clickCount: Math.min(++clicks, 3),
    };
    await devtools.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...press });
    await devtools.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...press });
  };
}
