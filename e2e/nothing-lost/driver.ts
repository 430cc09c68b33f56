import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import type { Payload, RequestName } from '../../shared/ipc/contract';
import type { Latest } from '../../shared/ipc/play';
import type { SaveSummary } from '../../shared/play/saves/named-saves';
import type { OpenFile } from '../../shared/ipc/write';
import type { ShownTurn } from '../../shared/play/transcript/shown-turn';
import { launchArguments } from '../testing/wayfork';
import { prepareMain } from './prepare-main';

const POLL_MS = 20;

export const canLimitWrites = spawnSync('prlimit', ['--version']).status === 0;

/** What the app has on screen. */
export type ShownScreen =
  | { type: 'library' }
  | { type: 'story'; latest: Latest; turns: ShownTurn[]; saves: SaveSummary[] }
  | { type: 'write'; files: OpenFile[] };

/** The real app on one profile, from launch to launch, driven through the page's own bridge. */
export class Driver {
  private electron: ElectronApplication;
  private page: Page;
  private pid: number;
  private exited: Promise<unknown>;
  private readonly stub: string;

  constructor(
    private readonly profile: string,
    private readonly dialogs: string,
    story: string,
  ) {
    mkdirSync(path.join(dialogs, 'answered'), { recursive: true });
    this.stub = path.join(dialogs, 'stub.cjs');
    const values = [dialogs, story].map((value) => JSON.stringify(value)).join();
    writeFileSync(this.stub, `(${prepareMain.toString()})(require, ${values});`);
    this.replyWith();
  }

  async launch() {
    this.electron = await _electron.launch({
      executablePath: process.env.WAYFORK_ELECTRON,
      args: ['-r', this.stub, ...launchArguments(this.profile)],
    });
    this.exited = once(this.electron.process(), 'exit');
    this.pid = await this.inMain(() => process.pid);
    this.page = await this.electron.firstWindow();
    await this.page.waitForFunction(
      () => window.wayfork && document.readyState === 'complete',
      null,
      { polling: 20 },
    );
  }

  async quit() {
    await this.electron.close();
  }

  async kill() {
    // On Windows, the process that Playwright starts is a shell around Electron's own.
    process.kill(this.pid, 'SIGKILL');
    await this.exited;
  }

  async killIfRunning() {
    if (this.page?.isClosed() === false) await this.kill().catch(() => 'It has just stopped.');
  }

  /** Has the kernel cut every write at this size, as a nearly full disk does. */
  limitWrites(bytes: number | 'unlimited') {
    execFileSync('prlimit', ['--pid', String(this.pid), `--fsize=${bytes}:`]);
  }

  /** Each question from now on gets the first of these that it offers. */
  replyWith(...replies: string[]) {
    const file = path.join(this.dialogs, 'replies.json');
    writeFileSync(`${file}.new`, JSON.stringify(replies));
    renameSync(`${file}.new`, file);
  }

  /** The replies given since this was last asked. */
  takeAnswers() {
    const folder = path.join(this.dialogs, 'answered');
    const answers = readdirSync(folder);
    for (const answer of answers) rmSync(path.join(folder, answer));
    return answers;
  }

  async request<Name extends RequestName>(name: Name, payload?: Payload<Name>) {
    const response = await this.page.evaluate(
      (sent) => window.wayfork.request(sent.name, sent.payload),
      { name, payload },
    );
    expect(response, `the ${name} request`).toMatchObject({ ok: true });
    return response.answer;
  }

  async type(text: string) {
    await this.request('command', { text, serial: null });
  }

  async look(): Promise<ShownScreen> {
    const game = await this.page.evaluate(async () => {
      const ask = async (name, payload) => (await window.wayfork.request(name, payload)).answer;
      await ask('ready');
      return { turns: await ask('turns', { from: 0, to: 1e6 }), saves: await ask('listSaves') };
    });
    return { ...(await this.inMain(() => globalThis.sent.screen)), ...game };
  }

  /** The titles of the notices since the launch. */
  notices(): Promise<string[]> {
    return this.inMain(() => globalThis.sent.notices);
  }

  /** Waits by the main process's clock, so its earlier timers have run however busy the machine. */
  async wait(ms: number) {
    const due = (await this.inMain(() => Date.now())) + ms;
    await sleep(ms);
    while ((await this.inMain(() => globalThis.sent.clock)) <= due) await sleep(POLL_MS);
  }

  /** Changes a file, and gives the app a moment to notice. It need not, so nothing rests on this. */
  async afterNoticing(change: () => void) {
    const before = await this.inMain(() => globalThis.sent.news);
    change();
    for (let tries = 0; tries < 25; tries++) {
      const { news, type } = await this.inMain(() => ({
        news: globalThis.sent.news,
        type: globalThis.sent.screen?.type,
      }));
      if (news !== before || type === 'library') return;
      await sleep(POLL_MS);
    }
  }

  /**
   * The inspector runs a call in the middle of whatever the process is doing, so `work` may only read.
   * A timer that it set might never fire. A call can also be lost, and is then repeated.
   */
  private async inMain(work) {
    try {
      return await this.electron.evaluate(work);
    } catch (error) {
      if (!error.message.includes('garbage collected')) throw error;
      return this.inMain(work);
    }
  }
}
