import { spawn, type ChildProcess } from 'node:child_process';
import { appEnvironment } from '../../../node/launch/open-app';

/** The running app under development. Closing its window ends this process too. */
export class DevApp {
  #child: ChildProcess | undefined;
  #isRestarting = false;

  constructor(
    private readonly executable: string,
    private readonly args: string[],
  ) {}

  start(): void {
    this.#isRestarting = false;
    this.#child = spawn(this.executable, this.args, {
      env: appEnvironment(),
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    });
    this.#child.on('exit', (status) => {
      if (this.#isRestarting) this.start();
      else process.exit(status ?? 1);
    });
  }

  restart(): void {
    if (!this.#child || this.#isRestarting) return;
    this.#isRestarting = true;
    // A main process that threw while loading waits behind a dialog and ignores gentler signals.
    this.#child.kill('SIGKILL');
  }

  reload(): void {
    // A message can only be lost to an app that is exiting, which has nothing to reload.
    this.#child?.send('reload', () => undefined);
  }
}
