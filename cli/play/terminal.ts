import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { plainProse } from '../../node/terminal-output';

const FALLBACK_WIDTH = 80;
const NARROWEST = 20;
const WIDEST = 10_000;
const HISTORY_SIZE = 200;

export function terminalWidth(): number {
  const { isTTY, columns } = process.stdout;
  const width = isTTY ? columns : parseInt(process.env.COLUMNS ?? '');
  return width > 0 ? Math.min(Math.max(NARROWEST, width), WIDEST) : FALLBACK_WIDTH;
}

/** Lines in and text out, with a prompt, history and Tab completion when a person is typing. */
export class Terminal {
  readonly isInteractive: boolean;
  complete: (line: string) => string[] = () => [];
  private readonly reader;
  private readonly lines;
  private isClosed = false;

  constructor(isForPeople: boolean) {
    this.isInteractive = isForPeople && process.stdin.isTTY && process.stdout.isTTY;
    this.reader = createInterface({
      input: process.stdin,
      output: this.isInteractive ? process.stdout : undefined,
      crlfDelay: Infinity,
      historySize: HISTORY_SIZE,
      completer: (line: string): [string[], string] => [this.complete(line).map(plainProse), line],
    });
    this.lines = this.reader[Symbol.asyncIterator]();
    this.reader.on('close', () => (this.isClosed = true));
  }

  async print(text: string): Promise<void> {
    if (!process.stdout.write(`${plainProse(text)}\n`)) await once(process.stdout, 'drain');
  }

  /** Gives `null` once the input has ended. */
  async readLine(): Promise<string | null> {
    // Lines typed ahead of Ctrl+D are still to be read, but a closed reader cannot prompt.
    const prompts = this.isInteractive && !this.isClosed;
    if (prompts) this.reader.prompt();
    const next = await this.lines.next();
    if (!next.done) return next.value;
    // End the line, or the shell's prompt would follow ours on it.
    if (prompts) await this.print('');
    return null;
  }

  close(): void {
    this.reader.close();
    // An open pipe would keep the process waiting after the game has ended.
    process.stdin.destroy();
  }
}
