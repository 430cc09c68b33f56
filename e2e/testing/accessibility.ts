import { expect } from '@playwright/test';
import axe from 'axe-core';
import type { Wayfork } from './wayfork';

/** A theme changes only colours, so the other rules are run in just one. */
const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };
const RULES_BY_THEME = { Light: {}, Sepia: COLOUR_RULES, Dark: COLOUR_RULES };

/** Runs axe-core on what is on screen, in each theme. */
export async function expectAccessible(app: Wayfork, screen: string) {
  if (!(await app.page.evaluate(() => 'axe' in window))) await app.page.evaluate(axe.source);
  for (const [theme, rules] of Object.entries(RULES_BY_THEME)) {
    await app.chooseFromMenu(theme);
    await expect(app.page.locator('html')).toHaveAttribute('data-theme', theme.toLowerCase());
    const violations = await app.page.evaluate(async (options) => {
      const results = await window.axe.run({
        ...options,
        // A frame holds an exported page, which has tests of its own.
        iframes: false,
        preload: false,
        resultTypes: ['violations'],
      });
      return results.violations.map(
        ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`,
      );
    }, rules);
    expect.soft(violations, `${screen}, ${theme}`).toEqual([]);
  }
}
