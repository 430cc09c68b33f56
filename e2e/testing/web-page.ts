import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Locator, type Page } from '@playwright/test';
import axe from 'axe-core';
import { packageRoot } from '../../node/launch/folders';

/** Longer than any system allows a double tap. A busy machine can only lengthen it. */
const BETWEEN_TAPS_MS = 600;

/** Exports with the built command, and gives the page's path. */
export function exportPage(story: string, page: string) {
  const command = [path.join(packageRoot, 'dist/cli/wayfork.cjs'), 'convert', story, page];
  execFileSync(process.execPath, [...command, '--force'], { stdio: 'pipe' });
  return page;
}

/** An exported page in a browser, with the things that its reader does to it. */
export class WebPage {
  /** Errors, whatever the security policy blocked, and requests for anything but the page. */
  readonly faults: string[] = [];

  constructor(readonly page: Page) {
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    page.on('request', (request) => {
      const isOwn = request.isNavigationRequest() || request.url().startsWith('data:');
      if (!isOwn) this.faults.push(`asked for ${request.url()}`);
    });
  }

  get box() {
    return this.page.getByRole('textbox', { name: 'Command' });
  }

  get transcript() {
    return this.page.getByRole('region', { name: 'Transcript' });
  }

  get lastTurn() {
    return this.transcript.getByRole('article').last();
  }

  get alerts() {
    return this.page.getByRole('alert');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async open(file: string) {
    await this.page.goto(pathToFileURL(file).href);
    await this.passCover();
  }

  /** Waits for the story to show, pressing Begin or Continue if it opens on a cover screen. */
  async passCover() {
    const begin = this.button(/^(Begin|Continue)$/).and(this.page.locator('.sheet > *'));
    await begin.or(this.transcript).waitFor();
    if (await begin.isVisible()) await begin.press('Enter');
    await this.transcript.waitFor();
  }

  async type(...commands: string[]) {
    for (const command of commands) {
      await this.box.fill(command);
      await this.box.press('Enter');
    }
  }

  /** Chromium counts quick taps as one gesture, unlike Playwright's clicks, and the page drops the echoes. */
  async tap(control: Locator) {
    await control.tap();
    await this.page.waitForTimeout(BETWEEN_TAPS_MS);
  }

  /** Everything in the browser's storage. */
  stored() {
    return this.page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
  }

  async editSave(from: string, to: string) {
    const [[key, text]] = Object.entries(await this.stored());
    expect(text).toContain(from);
    const edited = text.replace(from, to);
    await this.page.evaluate((entry) => localStorage.setItem(...entry), [key, edited]);
    return edited;
  }

  async expectAccessible() {
    await this.page.evaluate(axe.source);
    const violations = await this.page.evaluate(async () => {
      const results = await window.axe.run({ preload: false, resultTypes: ['violations'] });
      return results.violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
    });
    expect(violations).toEqual([]);
  }

  /** Nothing sticks out sideways, and a finger can hit every button. */
  async expectFitsPhone() {
    const misfits = await this.page.evaluate(() =>
      [...document.querySelectorAll('html, header, main, aside, section, button, input')]
        .filter((element) => {
          const { left, right, width, height } = element.getBoundingClientRect();
          const isTarget = element.matches('button, input');
          const spills = element.scrollWidth > element.clientWidth + 1;
          return left < 0 || right > 360 || (isTarget ? Math.min(width, height) < 40 : spills);
        })
        .map((element) => element.outerHTML.slice(0, 120)),
    );
    expect(misfits).toEqual([]);
  }
}
