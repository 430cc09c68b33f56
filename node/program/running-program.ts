import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { attempt } from '../../shared/util/attempt';

const IS_WINDOWS = process.platform === 'win32';
const KEPT_OF_ERRORS = 4000;
/** How long the processes that a program started may take to end after it. */
const GRACE_MS = 1000;
const POLL_MS = 5;

const ENVIRONMENT = {
  PYTHONUNBUFFERED: '1',
  PYTHONIOENCODING: 'utf-8',
  PYTHONDONTWRITEBYTECODE: '1',
  // Windows would otherwise take a student's python.bat for the command `python`.
  NoDefaultCurrentDirectoryInExePath: '1',
};

export interface Launch {
  /** A line for the shell, exactly as the user typed it. Nothing is ever added to it. */
  readonly command: string;
  readonly folder: string;
  readonly signal?: AbortSignal;
  /** The lines that get the program past its own questions, to the first page. */
  readonly answers?: readonly string[];
}

export type WaitEnd = 'done' | 'ended' | 'quiet' | 'late';

const running = new Set<RunningProgram>();
const killAll = (): void => running.forEach(({ kill }) => kill());

/** One run of a student's program, in a process group of its own so that its children end with it. */
export class RunningProgram {
  output = '';
  /** What it has printed since the last `type`. */
  reply = '';
  errors = '';
  /** Its exit status, or the signal that ended it, once all its output has been read. */
  status: number | string | null = null;
  hasHadInput = false;
  hasFlooded = false;
  hasLeftChildren = false;
  readonly startedAt = performance.now();
  private activeAt = this.startedAt;
  private wake = (): void => undefined;
  private readonly child: ChildProcessWithoutNullStreams;

  constructor(
    readonly launch: Launch,
    mostOutput: number,
  ) {
    launch.signal?.throwIfAborted();
    const env = { ...process.env, ...ENVIRONMENT, ELECTRON_RUN_AS_NODE: undefined };
    const options = { shell: true, detached: !IS_WINDOWS, windowsHide: true };
    const child = (this.child = spawn(launch.command, { ...options, cwd: launch.folder, env }));
    launch.signal?.addEventListener('abort', this.kill);
    if (running.add(this).size === 1) process.on('exit', killAll);
    const heard = (text: string): void => {
      this.activeAt = performance.now();
      this.hasFlooded = (mostOutput -= text.length) < 0;
      if (this.hasFlooded) this.kill();
      this.wake();
    };
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.output += text;
      this.reply += text;
      heard(text);
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.errors = (this.errors + text).slice(-KEPT_OF_ERRORS);
      heard(text);
    });
    // A program that has ended can read no more, which the test finds out from its output.
    child.stdin.on('error', () => undefined);
    this.type(launch.answers ?? []);
    child.on('error', ({ message }) => {
      [this.errors, this.status] = [message, 1];
      this.wake();
    });
    child.on('exit', (code, signal) => void this.settle(code ?? signal ?? 1));
  }

  /** If `isAll`, the program's input ends after these lines. */
  type(lines: readonly string[], isAll = false): void {
    [this.reply, this.activeAt] = ['', performance.now()];
    this.hasHadInput ||= lines.length > 0;
    this.child.stdin[isAll ? 'end' : 'write'](lines.map((line) => `${line}\n`).join(''));
  }

  /** Waits until `isDone`, or the program ends, is silent for `quietMs`, or has had `mostMs` in all. */
  async waitFor(isDone: () => boolean, quietMs: number, mostMs: number): Promise<WaitEnd> {
    const deadline = performance.now() + mostMs;
    for (let now = 0; ;) {
      this.launch.signal?.throwIfAborted();
      if (isDone() && !this.hasFlooded) return 'done';
      if (this.status !== null || this.hasFlooded) return 'ended';
      if (now >= deadline) return 'late';
      if (now >= this.activeAt + quietMs && this.child.exitCode === null) return 'quiet';
      const wait = Math.min(deadline, this.activeAt + quietMs) - performance.now();
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((wake) => {
        [this.wake, timer] = [wake, setTimeout(wake, Math.max(POLL_MS, wait))];
      });
      clearTimeout(timer);
      // If this thread was held up, output may be waiting. It is read before time is called.
      now = performance.now();
      await new Promise(setImmediate);
    }
  }

  /** Ends the program and all that it started. It is synchronous, so that it also works as Wayfork exits. */
  readonly kill = (): void => {
    const { pid, exitCode, stdout, stderr } = this.child;
    if (!running.delete(this)) return;
    if (running.size === 0) process.off('exit', killAll);
    this.launch.signal?.removeEventListener('abort', this.kill);
    if (!IS_WINDOWS) this.signalGroup('SIGKILL');
    else if (exitCode === null)
      spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    for (const stream of [stdout, stderr]) stream.destroy();
    this.wake();
  };

  /** Whether any process of the group was there to get the signal. */
  private signalGroup(signal: 'SIGKILL' | 0): boolean {
    const { pid } = this.child;
    return !IS_WINDOWS && pid !== undefined && !!attempt(() => process.kill(-pid, signal));
  }

  private async settle(status: number | string): Promise<void> {
    const { stdout, stderr } = this.child;
    const lingers = (): boolean => !stdout.closed || !stderr.closed || this.signalGroup(0);
    for (let left = GRACE_MS; left > 0 && running.has(this) && lingers(); left -= POLL_MS)
      await sleep(POLL_MS);
    // A program that was killed has no status of its own.
    if (running.has(this)) [this.hasLeftChildren, this.status] = [lingers(), status];
    this.kill();
    this.wake();
  }
}
