import { createContext, Script } from 'node:vm';

const call = new Script('work()');
const context = createContext();

/** Whether the work finished in time. If not it is stopped, even inside a regular expression. */
export function finishesWithin(ms: number, work: () => void): boolean {
  context.work = work;
  try {
    call.runInContext(context, { timeout: ms });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  }
}

/** Whether the work uses more than `ms` of processor time. A busy machine is not taken for a hang. */
export function hangs(ms: number, work: () => void): boolean {
  for (let allowed = ms; ; allowed *= 2) {
    const start = process.cpuUsage();
    if (finishesWithin(allowed, work)) return false;
    const { user, system } = process.cpuUsage(start);
    if ((user + system) / 1000 >= ms) return true;
  }
}
