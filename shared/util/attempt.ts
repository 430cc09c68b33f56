/** Returns the result of `work`, or `undefined` if it throws. Use it when the error does not matter. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
