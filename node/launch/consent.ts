import { createInterface } from 'node:readline';

export function isAtTerminal(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY && !isSwitchedOn('CI');
}

export function isSwitchedOn(variable: string): boolean {
  return !['', '0', 'false'].includes(process.env[variable] ?? '');
}

/** Asks at a terminal. Elsewhere nobody can answer, so the notice before it has to do. */
export async function confirm(question: string): Promise<boolean> {
  if (!isAtTerminal()) return true;
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((resolve) => {
    prompt.on('close', () => {
      resolve(false);
    });
    prompt.question(`${question} [y/N] `, (answer) => {
      resolve(/^y(es)?$/i.test(answer.trim()));
      prompt.close();
    });
  });
}
