import { expect } from '@playwright/test';
import axe from 'axe-core';
import type { Wayfork } from './wayfork';

/** Runs axe-core on what is on screen, in each theme. */
export async function expectAccessible(app: Wayfork, screen: string) {
  if (!(await app.page.evaluate(() => 'axe' in window))) await app.page.evaluate(axe.source);
  for (const theme of ['Light', 'Sepia', 'Dark']) {
    await app.chooseFromMenu(theme);
    await expect(app.page.locator('html')).toHaveAttribute('data-theme', theme.toLowerCase());
    const violations = await app.page.evaluate(async () => {
      const results = await window.axe.run({ preload: false, resultTypes: ['violations'] });
      return results.violations.map(
        ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`,
      );
    });
    expect.soft(violations, `${screen}, ${theme}`).toEqual([]);
  }
}
