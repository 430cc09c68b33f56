/** What the work gives, or `undefined` if it throws. For when the reason does not matter. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
