import { once } from 'node:events';
import { createInterface } from 'node:readline';

const FALLBACK_WIDTH = 80;
const NARROWEST = 20;
const HISTORY_SIZE = 200;

export function terminalWidth(): number {
  const { isTTY, columns } = process.stdout;
  return Math.max(NARROWEST, (isTTY ? columns : Number(process.env.COLUMNS)) || FALLBACK_WIDTH);
}

/** Lines in and text out, with a prompt, history and Tab completion when a person is typing. */
export class Terminal {
  readonly isInteractive: boolean;
  complete: (line: string) => string[] = () => [];
  private readonly reader;
  private readonly lines;

  constructor(isForPeople: boolean) {
    this.isInteractive = isForPeople && process.stdin.isTTY && process.stdout.isTTY;
    this.reader = createInterface({
      input: process.stdin,
      output: this.isInteractive ? process.stdout : undefined,
      crlfDelay: Infinity,
      historySize: HISTORY_SIZE,
      completer: (line: string): [string[], string] => [this.complete(line), line],
    });
    this.lines = this.reader[Symbol.asyncIterator]();
  }

  async print(text: string): Promise<void> {
    if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
  }

  /** `null` once the input has ended. */
  async readLine(): Promise<string | null> {
    if (this.isInteractive) this.reader.prompt();
    const next = await this.lines.next();
    return next.done ? null : next.value;
  }

  close(): void {
    this.reader.close();
    // An open pipe would keep the process waiting after the game has ended.
    process.stdin.destroy();
  }
}
