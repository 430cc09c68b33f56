import type { ElectronApplication } from '@playwright/test';

type Evaluate = (work: object, argument?: unknown) => Promise<unknown>;

/**
 * Makes `evaluate` safe while the main process is busy. The inspector runs a call in the middle of
 * whatever the process is doing, so the call is made from a promise, which waits for that to end.
 * The inspector also holds the result weakly, and may lose it to garbage collection. So the process
 * keeps each call's result, and a lost one is asked for again without the work being repeated.
 */
export function evaluatingInTurn(electron: ElectronApplication): ElectronApplication {
  const evaluate = electron.evaluate.bind(electron) as Evaluate;
  let calls = 0;
  const inTurn: Evaluate = async (work, argument) => {
    const once = new Function(
      'modules',
      'argument',
      `return ((globalThis.evaluated ??= [])[${calls++}] ??=
        Promise.resolve().then(() => (${String(work)})(modules, argument)));`,
    );
    for (;;) {
      try {
        return await evaluate(once, argument);
      } catch (error) {
        if (!String(error).includes('promise was garbage collected')) throw error;
      }
    }
  };
  electron.evaluate = inTurn as ElectronApplication['evaluate'];
  return electron;
}
