import { createInterface } from 'node:readline';

export function isAtTerminal(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY && !isSwitchedOn('CI');
}

export function isSwitchedOn(variable: string): boolean {
  return !['', '0', 'false'].includes(process.env[variable] ?? '');
}

/** Asks a yes-or-no question. With no terminal nobody can answer, and the answer is taken as yes. */
export async function confirm(question: string): Promise<boolean> {
  if (!isAtTerminal()) return true;
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((resolve) => {
    prompt.on('close', () => resolve(false));
    prompt.question(`${question} [y/N] `, (answer) => {
      resolve(/^y(es)?$/i.test(answer.trim()));
      prompt.close();
    });
  });
}
