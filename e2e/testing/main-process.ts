import type { ElectronApplication } from '@playwright/test';

/**
 * Makes `evaluate` safe while the main process is busy. The inspector runs a call in the middle of
 * whatever the process is doing, and a plain result may be garbage collected before it is sent back.
 * A call that is made from a promise waits for the running code to end, and its result is kept.
 */
export function evaluatingInTurn(electron: ElectronApplication): ElectronApplication {
  type Evaluate = (work: object, argument?: unknown) => Promise<unknown>;
  const evaluate = electron.evaluate.bind(electron) as Evaluate;
  const inTurn: Evaluate = (work, argument) => {
    const deferred = `return Promise.resolve().then(() => (${String(work)})(modules, argument));`;
    return evaluate(new Function('modules', 'argument', deferred), argument);
  };
  electron.evaluate = inTurn as ElectronApplication['evaluate'];
  return electron;
}
