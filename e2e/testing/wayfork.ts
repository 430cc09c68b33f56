import { once } from 'node:events';
import path from 'node:path';
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import { packageRoot } from '../../node/launch/folders';
import { sandboxFlags } from '../../node/launch/sandbox';
import { evaluatingInTurn } from './main-process';

export const bundled = (name: string) => path.join(packageRoot, 'stories', name);

/** Under Xvfb there is none, and imitating one takes a sixth of the tests' time. */
export const WITHOUT_GPU =
  process.platform === 'linux' ? ['--disable-gpu', '--disable-software-rasterizer'] : [];

export function launchArguments(profile: string, file?: string) {
  return [packageRoot, ...sandboxFlags(), `--user-data-dir=${profile}`, ...(file ? [file] : [])];
}

/** The real app, with the things that a player does to it. */
export class Wayfork {
  /** Errors in the page, and anything that the content security policy blocked. */
  readonly errors: string[] = [];

  private constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
  ) {
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  static async launch(profile: string, file?: string) {
    const electron = await _electron.launch({
      executablePath: process.env.WAYFORK_ELECTRON,
      args: [...launchArguments(profile, file), ...WITHOUT_GPU],
      colorScheme: null,
    });
    const app = new Wayfork(evaluatingInTurn(electron), await electron.firstWindow());
    await app.page.getByRole('main').waitFor();
    return app;
  }

  get box() {
    return this.page.getByRole('textbox', { name: 'Command' });
  }

  get transcript() {
    return this.page.getByRole('region', { name: 'Transcript' });
  }

  get turns() {
    return this.transcript.getByRole('article');
  }

  get lastTurn() {
    return this.turns.last();
  }

  get choices() {
    return this.page.getByRole('group', { name: 'Choices' }).getByRole('button');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  region(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** Does something, and waits until the screen shows what came of it. */
  async turn(act: () => Promise<unknown>) {
    const heard = await this.page.locator('[aria-live] p').elementHandle();
    await act();
    await this.page.waitForFunction((element) => !element?.isConnected, heard);
  }

  async type(...commands: string[]) {
    for (const command of commands) {
      await this.box.fill(command);
      await this.turn(() => this.box.press('Enter'));
    }
  }

  async click(name: string | RegExp) {
    await this.turn(() => this.button(name).first().click());
  }

  /** Whether the menu has an enabled item with this label. */
  isInMenu(label: string, isChosen = false) {
    return this.electron.evaluate(
      ({ Menu }, [wanted, clicks]) => {
        const items = [...(Menu.getApplicationMenu()?.items ?? [])];
        for (const { submenu } of items) items.push(...(submenu?.items ?? []));
        const item = items.find((each) => !each.submenu && each.label.replace('&', '') === wanted);
        if (item?.enabled && clicks) item.click();
        return Boolean(item?.enabled);
      },
      [label, isChosen] as const,
    );
  }

  /** Waits for the item, since the menu follows a moment behind the screen. */
  async chooseFromMenu(label: string) {
    const message = `an enabled menu item called ${label}`;
    await expect.poll(() => this.isInMenu(label, true), { message }).toBe(true);
  }

  /** Drops a file from the desktop, as Chromium's own input would. */
  async drop(file: string) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
    }
  }

  async resize(width: number, height: number) {
    // On Windows, the frame takes some of the width.
    const inside = await this.electron.evaluate(
      ({ BrowserWindow }, size) => {
        const [window] = BrowserWindow.getAllWindows();
        if (!window) throw new Error('There is no window.');
        const frame = window.getBounds().width - window.getContentBounds().width;
        window.setSize(size.width, size.height);
        return size.width - frame;
      },
      { width, height },
    );
    await this.page.waitForFunction((wanted) => innerWidth === wanted, inside);
  }

  async kill() {
    const exited = once(this.electron.process(), 'exit');
    // On Windows, the process that Playwright started is only a shell around Electron.
    process.kill(await this.electron.evaluate(() => process.pid), 'SIGKILL');
    await exited;
  }

  /** Gives up any unsaved writing, since the app would ask about it. */
  async close() {
    await this.electron.evaluate(({ dialog }) => {
      dialog.showMessageBox = () => Promise.resolve({ response: 1, checkboxChecked: false });
    });
    await this.electron.close();
  }
}
